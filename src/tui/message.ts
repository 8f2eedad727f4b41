// Everything that can happen to a screen, apart from the press of one of its keys.
import type { Preview } from '../decks/preview';
import type { Result } from '../engine/result';
import type { Verdict } from '../learning/verdict';
import type { ListOptions } from '../records/list-source';
import type { Overview } from '../records/overview';
import type { PlayerView } from '../records/player-view';
import type { LessonOptions, LessonStyle, Progress } from '../records/progress';
import type { DeckInfo } from '../records/setup';
import type { Best } from '../records/stats';
import type { Folder } from '../session/folders';
import type { Change } from '../session/session';
import type { Effect } from './effects/effect';
import type { OpenScreen } from './screen';

export type Message =
  | Change
  // The replies to effects.
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'table-opened'; readonly screen: OpenScreen | null }
  | { readonly type: 'table-closed' }
  | { readonly type: 'quit-would-lose'; readonly what: string }
  | { readonly type: 'profiles'; readonly names: readonly string[] }
  | { readonly type: 'switch-would-lose'; readonly what: string; readonly profile: string | null }
  | { readonly type: 'saves'; readonly saves: readonly PlayerView[] }
  | { readonly type: 'overview'; readonly overview: Overview }
  | {
      readonly type: 'standing';
      readonly id: string;
      readonly best: Best | null;
      readonly streak: number;
    }
  /** The game under review, now that its photos are known. */
  | { readonly type: 'reviewed-game'; readonly view: PlayerView }
  | { readonly type: 'lists'; readonly lists: readonly DeckInfo[] }
  | { readonly type: 'folder'; readonly folder: Folder }
  | { readonly type: 'file'; readonly path: string }
  | { readonly type: 'preview'; readonly options: ListOptions; readonly preview: Result<Preview> }
  /** The list has to be accepted before this effect can be carried out. */
  | { readonly type: 'list-unchecked'; readonly path: string; readonly effect: Effect }
  | { readonly type: 'deck-opened'; readonly deck: DeckInfo }
  | { readonly type: 'style'; readonly key: string; readonly style: LessonStyle }
  | {
      readonly type: 'progress';
      readonly key: string;
      readonly reverse: boolean;
      readonly options: ListOptions;
      readonly progress: Progress;
    }
  | { readonly type: 'unlearnable'; readonly key: string; readonly reason: string }
  | { readonly type: 'lesson-started'; readonly deck: DeckInfo; readonly options: LessonOptions }
  | { readonly type: 'answered'; readonly verdict: Verdict }
  | { readonly type: 'lesson-summed-up'; readonly progress: Progress; readonly unsaved: number }
  /** The screen was opened, or the one above it was closed. */
  | { readonly type: 'shown' }
  | { readonly type: 'tick' };
