// Everything that can happen to a screen, apart from input.
import type { Verdict } from '../learning/verdict';
import type { LessonOptions } from '../records/progress';
import type { DeckInfo } from '../records/setup';
import type { Change } from '../session/session';
import type { UncheckedDeck } from '../session/startup';
import type { Effect } from './effects/effect';
import type { QueryReply } from './effects/queries';

export type Message =
  | Change
  | QueryReply
  // What comes of other effects.
  | { readonly type: 'refused'; readonly reason: string }
  | { readonly type: 'table-closed' }
  | { readonly type: 'players-chosen' }
  | { readonly type: 'visitor-named'; readonly name: string; readonly tries: number }
  /** Somebody was added, changed, removed or brought back. */
  | { readonly type: 'player-changed'; readonly id: string }
  /** Something would be lost, and `anyway` goes on regardless. */
  | {
      readonly type: 'would-lose';
      readonly what: string;
      readonly verb: string;
      readonly anyway: Effect;
    }
  /** The list or album has to be accepted before this effect can be carried out. */
  | { readonly type: 'list-unchecked'; readonly deck: UncheckedDeck; readonly effect: Effect }
  | { readonly type: 'deck-opened'; readonly deck: DeckInfo }
  | { readonly type: 'lesson-started'; readonly deck: DeckInfo; readonly options: LessonOptions }
  | { readonly type: 'answered'; readonly verdict: Verdict }
  /** The screen was opened, or the one above it was closed. */
  | { readonly type: 'shown' }
  | { readonly type: 'tick' };
