import type { Overview } from '../../../records/overview';
import type { Family } from '../../../records/person';
import type { PlayerView } from '../../../records/player-view';
import { withFamily, type Choices, type DeckInfo } from '../../../records/setup';
import type { Effect } from '../../effects/effect';
import type { Extent } from '../../scene/geometry';
import { ask, type Context, type Step } from '../../screen';

export interface State {
  readonly typed: string;
  /** Every count of cards is on offer, and not only the usual ones. */
  readonly allSizes: boolean;
  /** Which saved game is on offer. */
  readonly save: number;
  /** Whether Escape has a game to go back to. */
  readonly aboveGame: boolean;
  /** These fill in after the first frame. */
  readonly saves: readonly PlayerView[];
  readonly lists: readonly DeckInfo[];
  readonly family: Family | null;
  readonly overview: Overview | null;
  /** A few photos of each folder that has been chosen, by the deck's key. */
  readonly samples: Readonly<Record<string, readonly string[]>>;
}

export const choose = (choices: Choices): Step<never> => ({ shared: { choices } });

/** The choices, with the seats filled. */
export const seatedChoices = ({ family }: State, { choices }: Context): Choices =>
  family ? withFamily(choices, family) : choices;

export const askSample = ({ key, isAlbum }: DeckInfo): Effect[] =>
  isAlbum ? [ask('sample', key)] : [];

export const withoutEntry = (state: State): State => ({ ...state, typed: '' });

/** From 1 to 3. A larger window gets larger things. */
export const scaleOf = ({ width, height }: Extent): number =>
  width >= 130 && height >= 54 ? 3 : width >= 90 && height >= 38 ? 2 : 1;
