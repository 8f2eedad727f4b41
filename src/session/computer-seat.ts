import { COMPUTER, computerChoice } from '../records/record';
import type { Session } from './session';

const PAUSE_MS = 900;
/** A miss stays up longer, so that the player can learn it. */
const PAUSE_AFTER_MISS_MS = 1200;

/** The card that the computer is about to turn, and when. */
export interface ComingPick {
  readonly card: number;
  readonly at: number;
}

/** Plays the computer's turns, with the same actions as any other seat. */
export class ComputerSeat {
  comingPick: ComingPick | null = null;
  private cancel?: () => void;

  constructor(private readonly session: Session) {}

  pickNow(): void {
    const { session } = this;
    const card = session.game && computerChoice(session.game.record);
    if (card !== null) session.act(COMPUTER, { type: 'pick', card, afresh: true });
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
