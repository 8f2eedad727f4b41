// What a screen can ask of the world, as plain data.
import type { Action } from '../../engine/game';
import type { ListOptions } from '../../records/list-source';
import type { LessonOptions, LessonStyle } from '../../records/progress';
import type { FinishedRecord, GameRecord } from '../../records/record';
import type { Settings } from '../../records/settings';
import type { Choices } from '../../records/setup';
import type { NextGame } from '../../session/session';
import type { TableRequest } from '../table';

export type Effect =
  | { readonly type: 'start'; readonly choices: Choices; readonly remember: boolean }
  | { readonly type: 'start-daily'; readonly choices: Choices }
  | { readonly type: 'restart'; readonly change?: NextGame }
  | { readonly type: 'resume'; readonly id: string }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'open-table'; readonly choices: Choices }
  | { readonly type: 'ask-table'; readonly request: TableRequest }
  | { readonly type: 'close-table' }
  | { readonly type: 'load-saves' }
  | { readonly type: 'load-overview' }
  | { readonly type: 'load-standing'; readonly record: FinishedRecord }
  | { readonly type: 'load-reviewed-photos'; readonly record: GameRecord }
  | { readonly type: 'load-lists' }
  | { readonly type: 'note-due' }
  /** A typed path counts `from` a folder. Without one, it is taken exactly as it is. */
  | { readonly type: 'open-path'; readonly path: string; readonly from: string | null }
  /** Without options, it is read with those that are remembered. */
  | { readonly type: 'preview'; readonly path: string; readonly options?: ListOptions }
  | { readonly type: 'open-list'; readonly path: string; readonly options: ListOptions }
  | { readonly type: 'load-style'; readonly key: string }
  | { readonly type: 'change-style'; readonly key: string; readonly change: Partial<LessonStyle> }
  | { readonly type: 'load-progress'; readonly key: string; readonly reverse: boolean }
  | { readonly type: 'start-lesson'; readonly key: string; readonly options: LessonOptions }
  /** A choice from 0, a written answer, or null for "I do not know". */
  | { readonly type: 'answer'; readonly given: number | string | null }
  | { readonly type: 'overrule' }
  | { readonly type: 'undo' }
  | { readonly type: 'deal-lesson-game' }
  | { readonly type: 'end-lesson-game' }
  | { readonly type: 'sum-up-lesson' }
  | { readonly type: 'save-settings'; readonly change: Partial<Settings> }
  | { readonly type: 'load-profiles' }
  | { readonly type: 'switch-profile'; readonly profile: string | null; readonly anyway: boolean }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'redraw' }
  | { readonly type: 'suspend' }
  /** Exits, unless something would be lost. */
  | { readonly type: 'quit' }
  | { readonly type: 'exit'; readonly status: number };

const IN_BACKGROUND: readonly Effect['type'][] = [
  'load-overview',
  'load-standing',
  'load-progress',
  'note-due',
];

/** These only fill in figures, so the player goes on while they run. Input waits for the others. */
export const runsInBackground = ({ type }: Effect): boolean => IN_BACKGROUND.includes(type);
