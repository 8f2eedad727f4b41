// The seats of a game over the network: who is there, when it starts, and when it is played again.
import { randomBytes } from 'node:crypto';
import { cardsIn, type Deck } from '../engine/deck';
import type { Action } from '../engine/game';
import { refuse, type Result } from '../engine/result';
import { sizeFor } from '../engine/size';
import { seated, type Person } from '../records/person';
import { MAX_NAME_LENGTH, type Setup } from '../records/setup';
import type { ChooseShape, Session } from '../session/session';
import { clean } from '../text/clean';
import { limited } from '../text/typing';
import { columnsFor } from '../tui/screens/board/layout';
import type { PlayerAtTable, TableRequest } from '../tui/table';
import type { TablePhotos } from './table-photos';

export const HOST = 0;
/** The next player's picks wait this long after a miss, so that everyone has seen it. */
const MISS_STAYS_MS = 1500;
const PICKS_IN_A_GUESS = 2;
/** The cause can name the host's files, so guests get only this. */
const NOT_DEALT = 'The cards could not be dealt. The host has been told why.';

/** The board has to fit the window that most guests have. */
const chooseShape: ChooseShape = (view) => columnsFor(view, { width: 80, height: 24 });

const isPick = ({ type }: Action) => type === 'pick';

const emptySeat = { name: null, isPresent: false, cursor: 0, wantsRematch: false };

export class Table {
  readonly players: PlayerAtTable[];
  /** Their names are only proposals. Every guest is a visitor, whatever name they give. */
  private readonly people: readonly Person[];
  hasStarted = false;
  private isDealing = false;
  /** The actions that wait while a miss stays up. Null at other times. */
  private held: Action[] | null = null;
  private isClosed = false;
  private isStartHeld = false;
  /** A swap of a photo that is still under way. */
  private swapping = Promise.resolve();

  constructor(
    private readonly session: Session,
    private readonly setup: Setup,
    seats: number,
    /** Called when the first game cannot be dealt, so that nobody waits for it. */
    private readonly sendGuestsAway: (line: string) => void,
    readonly photos: TablePhotos | null = null,
  ) {
    const [family, [host, ...guests]] = [session.store.family(), setup.people];
    // A host without a name of their own is not taken for a visitor when they give one.
    const own = host?.id === null && !family.own.name ? { ...family.own, name: host.name } : host;
    this.people = seated(own ? [own, ...guests] : [], seats, family);
    this.players = this.people.map(({ colour }) => ({ ...emptySeat, colour }));
    this.change(HOST, { name: this.people[HOST]?.name || null, isPresent: true });
    // A guest who has seen a few cards could try all the short seeds.
    session.drawSecretSeed = () => randomBytes(16).toString('hex');
  }

  defaultName(seat: number): string {
    return this.people[seat]?.name || `Player ${seat + 1}`;
  }

  /** The guest's seat that the game needs most: the one to move, if it is empty. */
  get missedSeat(): number {
    const seats = [this.session.game?.view.turn ?? HOST, ...this.players.keys()];
    return seats.find((seat) => this.players[seat]?.isPresent === false) ?? HOST + 1;
  }

  join(seat: number): void {
    const news = this.hasStarted ? `${this.nameOf(seat)} is back.` : null;
    this.change(seat, { isPresent: true }, news);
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
    if (request.type === 'swap-photo' && seat === HOST)
      this.swapping = this.swapping.then(() => this.swap(request.place));
    if (request.type === 'hold' && seat === HOST) {
      this.isStartHeld = request.isHeld;
      this.startIfFull();
    }
    if (request.type === 'rematch' && this.session.game?.finished) this.askForRematch(seat);
  }

  close(): void {
    this.isClosed = true;
    this.session.drawSecretSeed = null;
  }

  private async swap(place: number): Promise<void> {
    if (this.hasStarted || this.isDealing) return;
    const swapped = await this.photos?.swap(place);
    if (swapped?.ok === false) this.session.notify(swapped.error);
    this.change(HOST, {});
  }

  private name(seat: number, typed: string): void {
    const name = limited(clean(typed), MAX_NAME_LENGTH) || this.defaultName(seat);
    const isTaken = this.players.some((other, at) => at !== seat && other.name === name);
    this.change(seat, {
      name: isTaken ? `${limited(name, MAX_NAME_LENGTH - 2)} ${seat + 1}` : name,
    });
    this.startIfFull();
  }

  private startIfFull(): void {
    const people = this.people.map((person, seat) => ({ ...person, name: this.nameOf(seat) }));
    if (this.players.every(({ name }) => name !== null) && !this.isStartHeld && !this.hasStarted)
      void this.deal((deck = this.setup.deck) => {
        const size =
          cardsIn(deck) < this.setup.size.cards ? sizeFor(cardsIn(deck)) : this.setup.size;
        return this.session.deal({ ...this.setup, deck, size, people }, chooseShape);
      });
  }

  private askForRematch(seat: number): void {
    this.change(seat, { wantsRematch: true });
    if (this.players.every(({ wantsRematch }) => wantsRematch))
      void this.deal((deck) => this.session.restart({ deck }, chooseShape));
  }

  private async deal(deal: (deckOfPhotos?: Deck) => Promise<Result<unknown>>): Promise<void> {
    if (this.isDealing) return;
    this.isDealing = true;
    // A photo that is being swapped must not stay.
    await this.swapping;
    const objection = this.photos?.objection;
    const dealt = objection ? refuse(objection) : await deal(this.photos?.deck);
    this.isDealing = false;
    this.hasStarted ||= dealt.ok;
    for (const [seat, { isPresent }] of this.players.entries())
      this.change(
        seat,
        isPresent || this.hasStarted ? { cursor: 0, wantsRematch: false } : emptySeat,
      );
    if (dealt.ok) return;
    this.session.notify(dealt.error);
    if (this.hasStarted) this.change(HOST, {}, NOT_DEALT);
    else this.sendGuestsAway(`${NOT_DEALT} The same line lets you try again.`);
  }

  private act(seat: number, action: Action): void {
    const { session } = this;
    const before = session.game?.view;
    if (!this.hasStarted || before?.turn !== seat) return;
    if (this.held) {
      if (this.held.filter(isPick).length < PICKS_IN_A_GUESS) this.held.push(action);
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
    this.players[seat] = { ...(this.players[seat] as PlayerAtTable), ...change };
    // Whoever made the change gets their frame first.
    setImmediate(() => this.session.tell({ type: 'table-changed', seat, news }));
  }
}
