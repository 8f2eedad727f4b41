import type { Deck } from '../engine/deck';
import { isOver, winnersOf } from '../engine/game';
import { makeRandom } from '../engine/random';
import { accept, refuse, type Result } from '../engine/result';
import type { Size } from '../engine/size';
import { cannotShow, tooShort } from '../messages/game';
import { cannotLearn } from '../messages/lesson';
import * as notices from '../messages/notices';
import { isDate } from '../records/dates';
import { playerView, type PlayerView } from '../records/player-view';
import { isDailyAttempt, sizeOf, type GameRecord } from '../records/record';
import { DAILY_SIZE, dealGame, soloSetup, type Setup } from '../records/setup';
import type { Save } from '../storage/saves';
import type { Store } from '../storage/store';
import type { Charset } from '../text/glyphs';
import { CurrentGame } from './current-game';
import { DeckLibrary } from './deck-library';
import { History } from './history';
import { drawSeed } from './seeds';
import type { World } from './world';

/** Older ones stay on disk, and come forward as these are finished. */
const SAVES_OFFERED = 9;

/** What the session has to know about the front end that it serves. */
export interface FrontEnd {
  readonly charset: Charset;
  /** A person is at the keyboard, and not a script. */
  readonly interactive: boolean;
}

/** Chooses the columns for a board whose player gave only a count. */
export type ChooseShape = (view: PlayerView) => number;

/** All that surrounds a game: dealing, the daily deal, resuming and rematches. Both front ends call it. */
export class Session {
  readonly decks: DeckLibrary;
  readonly history: History;
  private current: CurrentGame | null = null;
  /** The wins of each player in the rematches before this game. */
  private earlierWins: readonly number[] = [];
  private readonly notices: string[] = [];

  constructor(
    readonly store: Store,
    readonly world: World,
    readonly frontEnd: FrontEnd,
  ) {
    this.decks = new DeckLibrary(store);
    this.history = new History(store, world);
  }

  get game(): CurrentGame | null {
    return this.current;
  }

  /** The wins of each player, over this game and the ones that it is a rematch of. */
  get series(): number[] {
    const game = this.current?.record.game;
    const winners = game && isOver(game) ? winnersOf(game) : [];
    return Array.from(
      { length: game?.rules.players ?? 0 },
      (_, player) =>
        (this.earlierWins[player] ?? 0) + Number(winners.length === 1 && winners[0] === player),
    );
  }

  /** What the player has yet to be told. */
  takeNotices(): string[] {
    return [...this.store.takeWarnings(), ...this.notices.splice(0)];
  }

  /** Why this game cannot be dealt, or null if it can. */
  objectionTo({ deck, size }: Pick<Setup, 'deck' | 'size'>): string | null {
    return cannotShow(deck, this.frontEnd.charset) ?? tooShort(deck, size);
  }

  /** Why this deck cannot be taught, or null if it can. */
  objectionToLesson(deck: Deck): string | null {
    return cannotLearn(deck) ?? cannotShow(deck, this.frontEnd.charset);
  }

  /** Deals a game. For today's deal, an attempt that was left unfinished goes on instead. */
  start(setup: Setup, chooseShape?: ChooseShape): CurrentGame {
    const { world } = this;
    this.current?.saveMoves();
    const chance = {
      id: world.noise(),
      dealSeed: drawSeed(makeRandom(world.noise())),
      opponentSeed: world.noise(),
    };
    const dealt = dealGame(setup, chance, world.today());
    const seen = dealt.seed !== null && this.store.hasSeen(dealt);
    const attempt = seen ? this.dailyAttemptFor(dealt) : undefined;
    if (attempt && this.frontEnd.interactive && this.canShow(attempt)) {
      const resumed = this.open(attempt.record, attempt);
      this.notices.push(notices.dailyResumed(playerView(attempt.record), playerView(dealt)));
      return resumed;
    }

    if (attempt) this.notices.push(notices.DAILY_LEFT);
    if (!seen && this.usesUpDaily(dealt)) this.notices.push(notices.usesUpDaily(dealt.seed ?? ''));
    const reshape = setup.anyShape && dealt.daily === null ? chooseShape : undefined;
    const columns = reshape?.(playerView(dealt)) ?? dealt.columns;
    return this.open({ ...dealt, columns, practice: dealt.practice || seen }, null);
  }

  /** Starts a game that is neither saved nor counted. */
  startUnrecorded(record: GameRecord, chooseShape?: ChooseShape): CurrentGame {
    const columns = chooseShape?.(playerView(record)) ?? record.columns;
    return this.open({ ...record, columns }, null, null);
  }

  /**
   * Another game like the current one, with new cards, and at another size if one is given. After a
   * finished game the start passes on. An unfinished one is thrown away, unless it is a daily attempt.
   */
  async restart(size?: Size, chooseShape?: ChooseShape): Promise<Result<CurrentGame>> {
    const { current, series } = this;
    if (!current) return refuse(notices.NOTHING_TO_RESUME);
    const { record } = current;
    const { reveal, players, starter } = record.game.rules;
    const setup: Setup = {
      ...soloSetup(await this.decks.deckOf(record)),
      size: size ?? sizeOf(record),
      anyShape: size !== undefined,
      reveal,
      list: record.list,
      seats: record.opponent?.level ?? players,
      names: record.names,
      starter: current.finished ? (starter + 1) % players : starter,
    };
    const objection = this.objectionTo(setup);
    if (objection) return refuse(objection);
    if (current.isUnderWay && !isDailyAttempt(record)) current.discard();
    const game = this.start(setup, chooseShape);
    this.earlierWins = series;
    return accept(game);
  }

  /** The unfinished games, the one played last first. */
  savedGames(): PlayerView[] {
    this.current?.saveMoves();
    const records =
      this.current?.isWorthKeeping && !this.store.canSave ? [this.current.record] : [];
    for (const { record } of this.store.saves()) {
      if (!records.some(({ id }) => id === record.id)) records.push(record);
      if (records.length === SAVES_OFFERED) break;
    }
    return records.map(playerView);
  }

  /** Reads the game anew, since another window may have played on since it was offered. */
  resume(id: string): Result<CurrentGame> {
    const { current } = this;
    const isCurrent = current?.record.id === id;
    if (isCurrent && !this.store.canSave) return accept(current);
    const save = this.findSave((record) => record.id === id);
    if (!save) return refuse(notices.ENDED_ELSEWHERE);
    const objection = cannotShow(save.record, this.frontEnd.charset);
    if (objection) return refuse(objection);
    const { earlierWins } = this;
    const game = this.open(save.record, save);
    if (isCurrent) this.earlierWins = earlierWins;
    return accept(game);
  }

  /** Null if there is none. `rulesGiven`: the player asked for rules, which it cannot take on. */
  resumeLatest(rulesGiven: boolean): Result<CurrentGame> | null {
    const [latest] = this.savedGames();
    if (latest && rulesGiven) this.notices.push(notices.KEEPS_ITS_RULES);
    return latest ? this.resume(latest.id) : null;
  }

  /** Saves the clock, and resolves once everything is safely on the disk. */
  async pause(): Promise<void> {
    this.current?.pause();
    await this.store.idle();
  }

  private open(
    record: GameRecord,
    save: Save | null,
    store: Store | null = this.store,
  ): CurrentGame {
    this.current?.pause();
    this.earlierWins = [];
    const notify = (notice: string) => void this.notices.push(notice);
    this.current = new CurrentGame({ world: this.world, store, notify }, record, save);
    return this.current;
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
