import { sizeFor } from '../../../engine/size';
import type { Overview } from '../../../records/overview';
import type { PlayerView } from '../../../records/player-view';
import { PRESET_CARDS } from '../../../records/setup';
import type { DeckChoice, Plan } from '../../plan';

export type RowName =
  'size' | 'players' | 'cards' | 'lists' | 'turning' | 'motion' | 'saved' | 'actions';

export interface State {
  readonly plan: Plan;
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
  readonly lists: readonly DeckChoice[];
  readonly due: ReadonlyMap<string, number>;
  readonly overview: Overview | null;
}

/** The usual sizes that a deck can fill, and all of a deck that ends between two of them. */
export function sizesFor({ cards: most }: DeckChoice): number[] {
  const usual = PRESET_CARDS.filter((cards) => cards <= most);
  return usual.includes(most) || usual.length === PRESET_CARDS.length ? usual : [...usual, most];
}

export const withSetup = (plan: Plan, change: Partial<Plan['setup']>): Plan => ({
  ...plan,
  setup: { ...plan.setup, ...change },
});

export const withCards = (plan: Plan, cards: number): Plan =>
  withSetup(plan, { size: sizeFor(cards), anyShape: true, deal: null });

/** The board shrinks to what the deck can fill. */
export const withDeck = (plan: Plan, deck: DeckChoice): Plan =>
  plan.setup.size.cards > deck.cards ? withCards({ ...plan, deck }, deck.cards) : { ...plan, deck };
