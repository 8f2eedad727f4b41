// Everything that can happen to a screen, apart from the press of one of its keys.
import type { OpenDeck } from '../decks/open';
import type { Preview } from '../decks/preview';
import type { Result } from '../engine/result';
import type { LessonView, Verdict } from '../learning/lesson';
import type { ListSource } from '../records/list-source';
import type { Overview } from '../records/overview';
import type { PlayerView } from '../records/player-view';
import type { Progress } from '../records/progress';
import type { FinishedRecord } from '../records/record';
import type { Best } from '../records/stats';
import type { Folder } from '../session/folders';
import type { DeckChoice } from './plan';

/** A game that is over, with the wins of each player in this series of rematches. */
export interface Ending {
  readonly record: FinishedRecord;
  readonly series: readonly number[];
  /** The most cards that its deck can fill. */
  readonly mostCards: number;
}

export interface LessonState {
  readonly view: LessonView;
  /** Known once the lesson is done. */
  readonly progress: Progress | null;
}

/** What an effect answers with. */
export type Answer =
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'game-started'; readonly view: PlayerView }
  | { readonly type: 'game-changed'; readonly view: PlayerView; readonly ending: Ending | null }
  | { readonly type: 'saves'; readonly saves: readonly PlayerView[] }
  | { readonly type: 'overview'; readonly overview: Overview }
  | { readonly type: 'best'; readonly id: string; readonly best: Best | null }
  | { readonly type: 'lists'; readonly lists: readonly DeckChoice[] }
  | { readonly type: 'due'; readonly key: string; readonly words: number }
  | { readonly type: 'folder'; readonly folder: Folder }
  | { readonly type: 'file'; readonly path: string }
  | { readonly type: 'preview'; readonly source: ListSource; readonly preview: Result<Preview> }
  | { readonly type: 'deck-opened'; readonly opened: OpenDeck }
  | { readonly type: 'progress'; readonly deck: DeckChoice; readonly progress: Progress }
  | { readonly type: 'lesson-started'; readonly deck: DeckChoice; readonly lesson: LessonState }
  | {
      readonly type: 'lesson-changed';
      readonly lesson: LessonState;
      readonly verdict: Verdict | null;
    }
  | { readonly type: 'lesson-game'; readonly view: PlayerView };

export type Message =
  | Answer
  /** The screen was opened, or the one above it was closed. */
  | { readonly type: 'shown' }
  | { readonly type: 'tick' }
  /** Typed or pasted. */
  | { readonly type: 'text'; readonly text: string; readonly pasted: boolean }
  /** A click on something that the view has named. */
  | { readonly type: 'select'; readonly name: string; readonly index: number }
  | { readonly type: 'wheel'; readonly down: 1 | -1 }
  | { readonly type: 'named'; readonly names: readonly string[] };
