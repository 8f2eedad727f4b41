import type { OpenDeck } from '../decks/open';
import { cardsIn, type Deck } from '../engine/deck';
import { type Action } from '../engine/game';
import { makeRandom } from '../engine/random';
import { accept, refuse, type Result } from '../engine/result';
import { sizeFor, type Size } from '../engine/size';
import { profileFlag } from '../messages/flags';
import { cannotShow, tooShort } from '../messages/game';
import { cannotLearn } from '../messages/lesson';
import * as notices from '../messages/notices';
import { DAILY_SIZE } from '../modes/daily';
import { dealGame, firstBoardOf, modeAfter, soloSetup } from '../modes/deal';
import { seated } from '../records/person';
import { peopleIn, seatingOf, type Seating } from '../records/seating';
import { isDate } from '../records/dates';
import type { Mode } from '../records/mode';
import { playerView, type PlayerView } from '../records/player-view';
import { isDailyAttempt, sizeOf, type FinishedRecord, type GameRecord } from '../records/record';
import type { Setup } from '../records/setup';
import type { Output } from '../stdio/output';
import { canBeReadBack } from '../storage/format';
import { removedElsewhere } from '../storage/profiles';
import type { Save } from '../storage/saves';
import type { Store } from '../storage/store';
import type { Charset } from '../text/glyphs';
import { Albums } from './albums';
import { ComputerSeat } from './computer-seat';
import { CurrentGame } from './current-game';
import { DeckLibrary } from './deck-library';
import { History } from './history';
import { Lessons } from './lessons';
import { Photos, type Dealer, type PhotoChange } from './photos';
import { drawSeed } from './seeds';
import type { World } from './world';

/** Older ones stay on disk, and are offered once these are finished. */
const SAVES_OFFERED = 9;

/** What the session has to know about the front end that it serves. */
export interface FrontEnd {
  readonly kind: 'full-screen' | 'dialogue' | 'spoken';
  readonly charset: Charset;
  /** A person is at the keyboard, and not a script. */
  readonly interactive: boolean;
}

/** Chooses the columns for a board whose player gave only a count. */
export type ChooseShape = (view: PlayerView) => number;

/** A larger board, or other seating, such as the computer's next level. */
export interface NextGame {
  readonly size?: Size;
  readonly seating?: Seating;
  readonly deck?: Deck;
  readonly mode?: Mode;
  readonly tries?: readonly number[];
}

/** A game that is over. */
export interface Ending {
  readonly record: FinishedRecord;
  /** The most cards that its deck can fill. */
  readonly mostCards: number;
}

export type Change =
  | PhotoChange
  | { readonly type: 'game-started' }
  | { readonly type: 'game-changed'; readonly before: PlayerView; readonly ending: Ending | null }
  /** Something about a seat of a game over the network. `news` is for the others. */
  | { readonly type: 'table-changed'; readonly seat: number; readonly news: string | null }
  | { readonly type: 'notice'; readonly text: string };

export type Listener = (change: Change) => void;

/** Owns the game: it deals, decides who may move, runs the clock and the computer, and tells every change. */
export class Session {
  readonly albums: Albums;
  readonly decks: DeckLibrary;
  readonly history: History;
  readonly lessons: Lessons;
  readonly photos: Photos;
  readonly computer: ComputerSeat = new ComputerSeat(this);
  /** Takes the place of the short seeds that are easy to read out, and to guess. */
  drawSecretSeed: (() => string) | null = null;
  private current: CurrentGame | null = null;
  private readonly listeners = new Set<Listener>();
  /** The listeners who have the board in view. */
  private readonly watchers = new Set<Listener>();
  /** Notices that came while nobody listened. */
  private readonly unheard: string[] = [];

  constructor(
    readonly store: Store,
    readonly world: World,
    readonly frontEnd: FrontEnd,
  ) {
    store.onWarning = this.notify;
    this.albums = new Albums(store, frontEnd.kind === 'full-screen');
    this.decks = new DeckLibrary(store, this.albums, this.notify);
    this.history = new History(store, world, this.notify);
    this.photos = new Photos({
      world,
      albums: this.albums,
      areDrawn: frontEnd.kind === 'full-screen',
      mayCache: () => store.canSave,
      tell: (change) => this.tell(change),
      notify: this.notify,
    });
    this.lessons = new Lessons(store, world, this.decks, this.photos, this.notify);
  }

  get game(): CurrentGame | null {
    return this.current;
  }

  /** What a command needs at its end to reach this session's games. */
  get profileFlag(): string {
    const { player, isFirst } = this.store.profile;
    return profileFlag(isFirst ? null : player.name, this.frontEnd.charset, process.platform);
  }

  /** What to say on leaving a game that is kept. */
  get savedLine(): string {
    const { player, isRemoved } = this.store.profile;
    return isRemoved ? removedElsewhere(player) : notices.gameSaved(this.profileFlag);
  }

  /** A session for the same front end that shares nothing else with this one. */
  withStore(store: Store): Session {
    return new Session(store, this.world, this.frontEnd);
  }

  /** Null unless the game is over. */
  get ending(): Ending | null {
    const record = this.current?.finished;
    return record ? { record, mostCards: this.decks.mostCardsFor(record) } : null;
  }

  listen(listener: Listener): void {
    this.listeners.add(listener);
    for (const text of this.unheard.splice(0)) listener({ type: 'notice', text });
  }

  unlisten(listener: Listener): void {
    this.setWatching(listener, false);
    this.listeners.delete(listener);
  }

  /** The clock runs, and the computer plays, only while somebody has the board in view. */
  setWatching(listener: Listener, watches: boolean): void {
    const wasWatched = this.watchers.size > 0;
    this.watchers[watches ? 'add' : 'delete'](listener);
    if (wasWatched !== this.watchers.size > 0) this.keepTime();
  }

  tell(change: Change): void {
    for (const listener of this.listeners) listener(change);
  }

  readonly notify = (text: string): void => {
    if (this.listeners.size > 0) this.tell({ type: 'notice', text });
    else this.unheard.push(text);
  };

  /** A move by the player in a seat. It counts only in that player's turn. */
  act(seat: number, action: Action): void {
    if (this.current?.view.turn === seat) this.change((game) => game.act(action));
  }

  /** Deals the next board of a run, once one is cleared. */
  dealNextBoard(chooseShape: ChooseShape = (view) => view.size.columns): void {
    this.change((game) => game.dealNextBoard(chooseShape));
  }

  /** Ends the game with the score that it has, if its mode counts that. */
  endEarly(): void {
    this.change((game) => game.endEarly());
  }

  /** Why this game cannot be dealt, or null if it can. */
  objectionTo(setup: Pick<Setup, 'mode' | 'deck' | 'size'>): string | null {
    return (
      cannotShow(setup.deck, this.frontEnd.charset) ?? tooShort(setup.deck, firstBoardOf(setup))
    );
  }

  /** Why this deck cannot be taught, or null if it can. */
  objectionToLesson({ deck }: OpenDeck): string | null {
    return cannotLearn(deck) ?? cannotShow(deck, this.frontEnd.charset);
  }

  /** Deals a game, waits for its photos if it has any, and starts it. */
  async deal(setup: Setup, chooseShape?: ChooseShape): Promise<Result<CurrentGame>> {
    const dealt = await this.dealRecord(setup);
    return dealt.ok ? accept(this.start(setup, chooseShape, dealt.value)) : dealt;
  }

  /** Starts a game. For today's deal, an attempt that was left unfinished goes on instead. */
  start(setup: Setup, chooseShape?: ChooseShape, dealt = this.dealer()(setup)): CurrentGame {
    const seen = dealt.seed !== null && this.store.hasSeen(dealt);
    const attempt = seen ? this.dailyAttemptFor(dealt) : undefined;
    if (attempt && this.frontEnd.interactive && this.canShow(attempt)) {
      const resumed = this.open(this.photos.forGame(attempt.record), attempt);
      this.notify(notices.dailyResumed(playerView(attempt.record), playerView(dealt)));
      return resumed;
    }

    if (attempt) this.notify(notices.dailyLeft(this.profileFlag));
    if (!seen && this.usesUpDaily(dealt)) this.notify(notices.usesUpDaily(dealt.seed ?? ''));
    const reshape = setup.anyShape && dealt.daily === null ? chooseShape : undefined;
    const record = this.photos.forGame(dealt);
    const columns = reshape?.(playerView(record)) ?? dealt.columns;
    return this.open({ ...record, columns, isUnranked: dealt.isUnranked || seen }, null);
  }

  /** Starts a game that is neither saved nor counted. */
  startUnrecorded(dealt: GameRecord, chooseShape?: ChooseShape): CurrentGame {
    const record = this.photos.forGame(dealt);
    const columns = chooseShape?.(playerView(record)) ?? record.columns;
    return this.open({ ...record, columns }, null, null);
  }

  /**
   * Another game like the current one, with new cards, and with what `NextGame` changes. After a
   * finished game the start passes on. An unfinished one is thrown away, unless it is a daily attempt.
   */
  async restart(
    { size, seating: other, deck: given, mode: otherMode, tries }: NextGame = {},
    chooseShape?: ChooseShape,
  ): Promise<Result<CurrentGame>> {
    const { current } = this;
    if (!current) return refuse(notices.NOTHING_TO_RESUME);
    const { record } = current;
    const { reveal, players, starter, tries: sameTries = [1] } = record.game.rules;
    const deck = given ?? (await this.decks.deckOf(record));
    const mode = otherMode ?? modeAfter(record.mode);
    const wanted: Setup = {
      ...soloSetup(deck),
      mode,
      size: size ?? (cardsIn(deck) < record.faces.length ? sizeFor(cardsIn(deck)) : sizeOf(record)),
      anyShape: size !== undefined,
      list: record.list,
      seating: other ?? seatingOf(record.opponent?.level ?? players, reveal),
      people: record.people,
      tries: tries ?? sameTries,
      starter: other ? 0 : current.finished ? (starter + 1) % players : starter,
    };
    const setup = mode.adapt(wanted, this.world.today());
    const objection = this.objectionTo(setup);
    if (objection) return refuse(objection);
    const dealt = await this.dealRecord(setup);
    if (!dealt.ok) return dealt;
    if (current.isUnderWay && !isDailyAttempt(record)) current.discard();
    return accept(this.start(setup, chooseShape, dealt.value));
  }

  /** The unfinished games, the one played last first. */
  savedGames(): PlayerView[] {
    this.current?.pause();
    const records =
      this.current?.isWorthKeeping && !this.store.canSave ? [this.current.record] : [];
    for (const { record } of this.store.saves()) {
      if (!records.some(({ id }) => id === record.id)) records.push(record);
      if (records.length === SAVES_OFFERED) break;
    }
    return records.map((record) => playerView(record));
  }

  /** Reads the game anew, since another window may have played on since it was offered. */
  resume(id: string): Result<CurrentGame> {
    const { current } = this;
    if (current?.record.id === id && !this.store.canSave) {
      this.photos.forGame(current.record);
      this.tell({ type: 'game-started' });
      return accept(current);
    }
    const save = this.findSave((record) => record.id === id);
    if (!save) return refuse(notices.ENDED_ELSEWHERE);
    const objection = cannotShow(save.record, this.frontEnd.charset);
    if (objection) return refuse(objection);
    return accept(this.open(this.photos.forGame(save.record), save));
  }

  /** Null if there is none. `rulesGiven`: the player asked for rules, which it cannot take on. */
  resumeLatest(rulesGiven: boolean): Result<CurrentGame> | null {
    const [latest] = this.savedGames();
    if (latest && rulesGiven) this.notify(notices.KEEPS_ITS_RULES);
    return latest ? this.resume(latest.id) : null;
  }

  /** Saves the clock, tries again what could not be written, and waits for the disk. */
  async pause(): Promise<void> {
    this.current?.pause();
    await this.lessons.noteDue();
    await this.store.flush();
  }

  /** The reader of stored games is the judge, so that no game is played and then found damaged. */
  private async dealRecord(setup: Setup): Promise<Result<GameRecord>> {
    const dealt = await this.photos.deal(setup, this.dealer());
    return !dealt.ok || canBeReadBack(dealt.value) ? dealt : refuse(notices.CANNOT_BE_STORED);
  }

  /** Draws the seeds for one game, so that it can be dealt again without a photo that fails. */
  dealer(): Dealer {
    const { world } = this;
    const seeds = {
      id: world.noise(),
      dealSeed: this.drawSecretSeed?.() ?? drawSeed(makeRandom(world.noise())),
      opponentSeed: world.noise(),
    };
    return (setup) => {
      const people = seated(setup.people, peopleIn(setup.seating), this.store.family());
      return dealGame({ ...setup, people }, seeds, world.today());
    };
  }

  private open(
    record: GameRecord,
    save: Save | null,
    store: Store | null = this.store,
  ): CurrentGame {
    this.current?.runClock(false);
    this.current?.pause();
    const people = seated(record.people, record.people.length, this.store.family());
    const around = { world: this.world, store, notify: this.notify };
    const game = new CurrentGame(around, { ...record, people }, save);
    this.current = game;
    this.keepTime();
    this.tell({ type: 'game-started' });
    return game;
  }

  /** `make` gives false if nothing has changed. */
  private change(make: (game: CurrentGame) => boolean): void {
    const [game, before] = [this.current, this.current?.view];
    if (!game || !before || !make(game)) return;
    this.keepTime();
    this.tell({ type: 'game-changed', before, ending: this.ending });
  }

  private keepTime(): void {
    const isWatched = this.watchers.size > 0;
    this.current?.runClock(isWatched);
    // A dialogue has the computer pick when its reader is ready.
    if (isWatched && this.frontEnd.kind === 'full-screen') this.computer.pickSoon();
    else this.computer.hold();
  }

  private findSave(matches: (record: GameRecord) => boolean): Save | undefined {
    for (const save of this.store.saves()) if (matches(save.record)) return save;
    return undefined;
  }

  private canShow({ record }: Save): boolean {
    return cannotShow(record, this.frontEnd.charset) === null;
  }

  /** The unfinished attempt whose cards this game would show. */
  private dailyAttemptFor({ seed, faces }: GameRecord): Save | undefined {
    if (seed !== this.world.today() || faces.length !== DAILY_SIZE.cards) return undefined;
    return this.findSave((record) => record.daily === seed && isDailyAttempt(record));
  }

  /** Whether this game shows the cards of a daily deal that is still to play, without being it. */
  private usesUpDaily({ seed, faces, daily }: GameRecord): boolean {
    const isDailySeed = isDate(seed) && seed >= this.world.today();
    return this.store.canSave && isDailySeed && faces.length === DAILY_SIZE.cards && daily === null;
  }
}

/** A listener for wherever there is no full screen to show notices on. */
export const warnOfNotices =
  (output: Output): Listener =>
  (change) => {
    if (change.type === 'notice') output.warn(change.text);
  };
