// What the command line has settled, for either front end.
import type { OpenDeck } from '../decks/open';
import type { ListSource } from '../records/list-source';
import type { Setup } from '../records/setup';

export interface LessonRequest {
  readonly newWords: number;
  readonly quiz: boolean;
  readonly seed: string | null;
}

export interface Opening {
  /** `ask` for a size, `deal` the setup, `resume` the game that was left last, or `learn` the deck. */
  readonly start: 'ask' | 'deal' | 'resume' | 'learn';
  readonly setup: Setup;
  readonly opened: OpenDeck;
  /** Flags chose something about the game, so the choices of last time play no part. */
  readonly byFlags: boolean;
  readonly lesson: LessonRequest;
  /** A list whose reading is in doubt, for the full screen to show before it goes on. */
  readonly doubtful: ListSource | null;
  /** What there is to say about how the word list was read. */
  readonly deckNotice: string | null;
}
