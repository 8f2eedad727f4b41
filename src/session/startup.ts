// What the command line has settled, for either front end.
import type { OpenDeck } from '../decks/open';
import type { ListSource } from '../records/list-source';
import type { Mode } from '../records/mode';
import type { LessonOptions } from '../records/progress';
import type { Choices } from '../records/setup';

export interface Startup {
  /** Ask `who` is playing, `ask` for a size, `deal` the choices, `resume` the game that was left last, `learn` the deck, or `host` a table. */
  readonly start: 'who' | 'ask' | 'deal' | 'resume' | 'learn' | 'host';
  readonly mode: Mode;
  readonly choices: Choices;
  readonly opened: OpenDeck;
  readonly lesson: LessonOptions;
  readonly toPreview: UncheckedDeck | null;
}

/** A list or an album that the full screen shows to the player before it goes on. */
export interface UncheckedDeck extends ListSource {
  readonly isAlbum: boolean;
}
