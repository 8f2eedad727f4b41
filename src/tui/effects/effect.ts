// What a screen can ask of the world, as plain data.
import type { Action } from '../../engine/game';
import type { ListOptions } from '../../records/list-source';
import type { Mode } from '../../records/mode';
import type { LessonOptions, LessonStyle } from '../../records/progress';
import type { Settings } from '../../records/settings';
import type { Choices } from '../../records/setup';
import type { Person } from '../../records/person';
import type { PlayerChange } from '../../session/players';
import type { NextGame } from '../../session/session';
import type { TableRequest } from '../table';
import type { Query } from './queries';

export type Effect =
  | Query
  | {
      readonly type: 'start';
      readonly mode: Mode;
      readonly choices: Choices;
      readonly remember: boolean;
    }
  | { readonly type: 'restart'; readonly change?: NextGame }
  | { readonly type: 'resume'; readonly id: string }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'next-board' }
  | { readonly type: 'end-early' }
  | { readonly type: 'open-table'; readonly choices: Choices }
  | { readonly type: 'ask-table'; readonly request: TableRequest }
  | { readonly type: 'close-table' }
  | { readonly type: 'open-list'; readonly path: string; readonly options: ListOptions }
  | { readonly type: 'take-off-home'; readonly path: string }
  | {
      readonly type: 'choose-photos';
      readonly path: string;
      readonly folders: Readonly<Record<string, boolean>>;
      readonly isShared: boolean;
    }
  | {
      readonly type: 'hide-photo';
      readonly path: string;
      readonly way: string;
      readonly isHidden: boolean;
    }
  /** Or brings it back, if it is hidden. */
  | { readonly type: 'hide-dealt-photo'; readonly face: string }
  | { readonly type: 'change-style'; readonly key: string; readonly change: Partial<LessonStyle> }
  | { readonly type: 'start-lesson'; readonly key: string; readonly options: LessonOptions }
  /** A choice from 0, a written answer, or null for "I do not know". */
  | { readonly type: 'answer'; readonly given: number | string | null }
  | { readonly type: 'overrule' }
  | { readonly type: 'undo' }
  | { readonly type: 'deal-lesson-game' }
  | { readonly type: 'end-lesson-game' }
  | { readonly type: 'save-settings'; readonly change: Partial<Settings> }
  /** Without a `lineUp`, they get their last choices. */
  | {
      readonly type: 'switch-player';
      readonly id: string;
      readonly lineUp: readonly Person[];
      readonly anyway: boolean;
    }
  | { readonly type: 'save-player'; readonly change: PlayerChange }
  | { readonly type: 'change-tries'; readonly id: string; readonly tries: number }
  | { readonly type: 'remove-player'; readonly id: string }
  | { readonly type: 'bring-back'; readonly id: string }
  | { readonly type: 'copy'; readonly text: string }
  | { readonly type: 'redraw' }
  | { readonly type: 'suspend' }
  /** Exits, unless something would be lost. */
  | { readonly type: 'quit' }
  | { readonly type: 'exit'; readonly status: number };
