import type { Action } from '../engine/game';
import { COMPUTER, computerChoice } from '../records/record';
import type { CurrentGame } from './current-game';
import type { World } from './world';

const PAUSE_MS = 900;
/** A miss stays up longer, so that the player can learn it. */
const PAUSE_AFTER_MISS_MS = 1200;

/** The card that the computer is about to turn, and when. */
export interface ComingPick {
  readonly card: number;
  readonly at: number;
}

/** What the computer needs of the session. */
interface Playing {
  readonly game: CurrentGame | null;
  readonly world: World;
  act(seat: number, action: Action): void;
}

/** Plays the computer's turns, with the same actions as any other seat. */
export class ComputerSeat {
  comingPick: ComingPick | null = null;
  private cancel?: () => void;

  constructor(private readonly session: Playing) {}

  pickNow(): void {
    const { session } = this;
    const card = session.game && computerChoice(session.game.record);
    if (card !== null) session.act(COMPUTER, { type: 'pick', card });
  }

  /** Starts the pause before its next pick anew, if it is its turn. */
  pickSoon(): void {
    this.hold();
    const { game, world } = this.session;
    const card = game && computerChoice(game.record);
    if (card === null) return;
    const pause = game?.view.last?.outcome === 'miss' ? PAUSE_AFTER_MISS_MS : PAUSE_MS;
    this.comingPick = { card, at: world.now() + pause };
    this.cancel = world.after(pause, () => this.pickNow());
  }

  hold(): void {
    this.cancel?.();
    this.comingPick = null;
  }
}
