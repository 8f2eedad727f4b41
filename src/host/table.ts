// The seats of a game over the network: who is there, when it starts, and when it is played again.
import { randomBytes } from 'node:crypto';
import type { Action } from '../engine/game';
import type { Result } from '../engine/result';
import { MAX_NAME_LENGTH, type Setup } from '../records/setup';
import type { ChooseShape, Session } from '../session/session';
import { clean } from '../text/clean';
import { limited } from '../text/typing';
import { columnsFor } from '../tui/screens/board/layout';
import type { PlayerAtTable, TableRequest } from '../tui/table';

export const HOST = 0;
/** The next player's picks wait this long after a miss, so that everyone has seen it. */
const MISS_STAYS_MS = 1500;
const PICKS_IN_A_GUESS = 2;

/** The board has to fit the window that most guests have. */
const chooseShape: ChooseShape = (view) => columnsFor(view, { width: 80, height: 24 });

const emptySeat: PlayerAtTable = { name: null, isPresent: false, cursor: 0, wantsRematch: false };

export class Table {
  readonly players: PlayerAtTable[];
  hasStarted = false;
  private isDealing = false;
  /** Where each guest came from, to give the seat back to the right one. */
  private readonly addresses = new Map<number, string>();
  /** The actions that wait while a miss stays up. Null at other times. */
  private held: Action[] | null = null;
  private isClosed = false;

  constructor(
    private readonly session: Session,
    private readonly setup: Setup,
    seats: number,
  ) {
    this.players = Array.from({ length: seats }, () => emptySeat);
    this.change(HOST, { name: this.defaultName(HOST), isPresent: true });
    // A guest who has seen a few cards could try all the short seeds.
    session.drawSecretSeed = () => randomBytes(16).toString('hex');
  }

  defaultName(seat: number): string {
    return this.setup.names[seat] || `Player ${seat + 1}`;
  }

  /** The seat for someone who has the code, or null if all are taken. */
  join(address: string): number | null {
    const free = this.players.flatMap(({ isPresent }, seat) => (isPresent ? [] : [seat]));
    const seat = free.find((one) => this.addresses.get(one) === address) ?? free[0];
    if (seat === undefined) return null;
    this.addresses.set(seat, address);
    this.change(
      seat,
      { isPresent: true },
      this.hasStarted ? `${this.nameOf(seat)} is back.` : null,
    );
    return seat;
  }

  leave(seat: number): void {
    if (this.isClosed) return;
    if (!this.hasStarted && !this.isDealing) return this.change(seat, emptySeat);
    this.change(
      seat,
      { isPresent: false, wantsRematch: false },
      `${this.nameOf(seat)} has left. The same line gets the seat back.`,
    );
  }

  request(seat: number, request: TableRequest): void {
    if (this.isClosed) return;
    if (request.type === 'act') this.act(seat, request.action);
    if (request.type === 'point') this.change(seat, { cursor: request.card });
    if (request.type === 'name' && !this.hasStarted) this.name(seat, request.name);
    if (request.type === 'rematch' && this.session.game?.finished) this.askForRematch(seat);
  }

  close(): void {
    this.isClosed = true;
    this.session.drawSecretSeed = null;
  }

  private name(seat: number, typed: string): void {
    const name = limited(clean(typed), MAX_NAME_LENGTH) || this.defaultName(seat);
    const isTaken = this.players.some((other, at) => at !== seat && other.name === name);
    this.change(seat, {
      name: isTaken ? `${limited(name, MAX_NAME_LENGTH - 2)} ${seat + 1}` : name,
    });
    const names = this.players.flatMap((player) => player.name ?? []);
    if (names.length === this.players.length)
      void this.deal(() =>
        this.session.deal({ ...this.setup, seats: names.length, names }, chooseShape),
      );
  }

  private askForRematch(seat: number): void {
    this.change(seat, { wantsRematch: true });
    if (this.players.every(({ wantsRematch }) => wantsRematch))
      void this.deal(() => this.session.restart({}, chooseShape));
  }

  private async deal(deal: () => Promise<Result<unknown>>): Promise<void> {
    if (this.isDealing) return;
    this.isDealing = true;
    const dealt = await deal();
    this.isDealing = false;
    this.hasStarted ||= dealt.ok;
    for (const seat of this.players.keys()) this.change(seat, { cursor: 0, wantsRematch: false });
    if (!dealt.ok) this.session.notify(dealt.error);
  }

  private act(seat: number, action: Action): void {
    const { session } = this;
    const before = session.game?.view;
    if (!this.hasStarted || before?.turn !== seat) return;
    if (this.held) {
      if (this.held.length < PICKS_IN_A_GUESS) this.held.push(action);
      return;
    }
    session.act(seat, action);
    const after = session.game?.view;
    if (!after || after.guesses === before.guesses || after.last?.outcome !== 'miss') return;
    this.held = [];
    session.world.after(MISS_STAYS_MS, () => {
      const held = this.held ?? [];
      this.held = null;
      for (const next of held) this.request(after.turn, { type: 'act', action: next });
    });
  }

  private nameOf(seat: number): string {
    return this.players[seat]?.name ?? this.defaultName(seat);
  }

  private change(seat: number, change: Partial<PlayerAtTable>, news: string | null = null): void {
    this.players[seat] = { ...emptySeat, ...this.players[seat], ...change };
    // Whoever made the change gets their frame first.
    setImmediate(() => this.session.tell({ type: 'table-changed', seat, news }));
  }
}
