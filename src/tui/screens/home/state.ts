import type { Overview } from '../../../records/overview';
import type { PlayerView } from '../../../records/player-view';
import { PRESET_CARDS, type Choices, type DeckInfo } from '../../../records/setup';
import type { Step } from '../../screen';

export type RowName =
  'size' | 'players' | 'cards' | 'lists' | 'turning' | 'motion' | 'saved' | 'actions';

export interface State {
  readonly row: RowName;
  readonly typed: string;
  readonly error: string | null;
  /** Which saved game is on offer, and which button has the focus. */
  readonly save: number;
  readonly action: number;
  /** Whether Escape has a game to go back to. */
  readonly aboveGame: boolean;
  /** These fill in after the first frame. */
  readonly saves: readonly PlayerView[];
  readonly lists: readonly DeckInfo[];
  readonly overview: Overview | null;
}

/** The usual sizes that a deck can fill, and all of a deck that ends between two of them. */
export function sizesFor({ cards: most }: DeckInfo): number[] {
  const usual = PRESET_CARDS.filter((cards) => cards <= most);
  return usual.includes(most) || usual.length === PRESET_CARDS.length ? usual : [...usual, most];
}

export const choose = (choices: Choices): Step<never> => ({ shared: { choices } });
