// What a screen can ask of the world, as plain data.
import type { Action } from '../../engine/game';
import type { Size } from '../../engine/size';
import type { ListSource } from '../../records/list-source';
import type { FinishedRecord } from '../../records/record';
import type { LessonRequest } from '../../session/opening';
import type { DeckChoice, Plan } from '../plan';

export type Effect =
  | { readonly type: 'start'; readonly plan: Plan; readonly remember: boolean }
  | { readonly type: 'start-daily' }
  | { readonly type: 'restart'; readonly size?: Size }
  | { readonly type: 'resume'; readonly id: string }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'play-computer' }
  | { readonly type: 'load-saves' }
  | { readonly type: 'load-overview' }
  | { readonly type: 'load-best'; readonly record: FinishedRecord }
  | { readonly type: 'load-lists' }
  | { readonly type: 'count-due'; readonly deck: DeckChoice }
  | { readonly type: 'open-path'; readonly typed: string; readonly folder: string }
  | { readonly type: 'preview'; readonly source: ListSource }
  | { readonly type: 'open-list'; readonly source: ListSource }
  | { readonly type: 'load-progress'; readonly deck: DeckChoice }
  | {
      readonly type: 'start-lesson';
      readonly deck: DeckChoice;
      readonly wish?: Partial<LessonRequest>;
    }
  | { readonly type: 'answer'; readonly index: number | null }
  | { readonly type: 'deal-lesson-game' }
  | { readonly type: 'end-lesson-game' }
  | { readonly type: 'set-motion'; readonly on: boolean }
  | { readonly type: 'share'; readonly lines: readonly string[] }
  | { readonly type: 'redraw' }
  | { readonly type: 'suspend' }
  | { readonly type: 'exit'; readonly status: number };

/** These only fill in figures, so the player goes on while they run. Input waits for the others. */
export const runsInBackground = ({ type }: Effect): boolean =>
  type === 'load-overview' || type === 'load-best' || type === 'count-due';
