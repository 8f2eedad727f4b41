// What a mode shows on the full screen.
import { winnersOf } from '../../engine/game';
import { leadOver, type Mode } from '../../records/mode';
import type { Overview } from '../../records/overview';
import type { PlayerView } from '../../records/player-view';
import { COMPUTER, scoreOf } from '../../records/record';
import { fairOffer, type FairOffer } from '../../records/series';
import type { Choices } from '../../records/setup';
import type { Standing } from '../../records/standing';
import type { Ending } from '../../session/session';
import type { Glyphs } from '../../text/glyphs';
import type { Topic } from '../kit/help';
import type { Parts } from '../kit/part';
import type { Line } from '../scene/scene';
import type { Context } from '../screen';

export interface ModeLook {
  /** Its name on the home screen, and the key that starts it there. */
  readonly title: string;
  readonly key: string;
  /** How the player stands in it, in a few words for its tile there. */
  readonly standing: (overview: Overview, choices: Choices, glyphs: Glyphs) => string;
  readonly help: Topic;
  /** What it adds at the right of the status bar. In a narrow window only the first and the last stay. */
  figures(view: PlayerView, glyphs: Glyphs): Line[];
  /** The result, above its buttons. */
  result(outcome: Outcome, context: Context): Parts;
  /** What the button for another game says. */
  again(outcome: Outcome): string;
  /** How many showers of confetti it earns. */
  showers(outcome: Outcome): number;
}

/** A game that is over, as its result knows it. */
export interface Outcome extends Ending {
  /** Whose terminal this is, in a game over the network. */
  readonly seat: number | null;
  /** Null until the history has been read. */
  readonly standing: Standing | null;
  /** When the result appears. Until then the last board can be seen. Infinity while it is put away. */
  readonly resultAt: number;
}

/** Whether someone at the keyboard has won the challenge, or else the game. */
export function isWonByPerson({ record, seat }: Outcome): boolean {
  if (record.beat !== null) return leadOver(record.mode, scoreOf(record).score, record.beat) > 0;
  const [winner, ...others] = winnersOf(record.game);
  return (
    others.length === 0 && winner === (seat ?? winner) && !(record.opponent && winner === COMPUTER)
  );
}

/** A table keeps the tries that it was opened with. */
export const offerIn = ({ record, seat, standing }: Outcome): FairOffer | null =>
  seat === null && standing ? fairOffer(record, standing.series) : null;

export const figure = (name: string, value: string | number): Line => [
  { text: `${name} `, tone: 'quiet' },
  { text: String(value), tone: 'strong' },
];

export const NO_BEST = 'no best yet';

export const bestOfRun =
  (mode: Mode): ModeLook['standing'] =>
  ({ runs }) => {
    const best = runs.get(mode)?.best;
    return best ? `best ${best.score}` : NO_BEST;
  };

/** Which board of a run this is, and the score so far. */
export const runFigures = ({ board, boards, score }: PlayerView): Line[] => [
  [...figure('Board', board + 1), { text: ` of ${boards}`, tone: 'quiet' }],
  figure('Score', score),
];
