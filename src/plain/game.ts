import { today } from '../dealer';
import { isOver, isSolo, missOf, reduce, type Game } from '../engine/game';
import {
  computerMove,
  computerStalled,
  countsForBest,
  isComputersTurn,
  isTwin,
  type GameRecord,
} from '../records/record';
import type { Store } from '../storage/store';
import { GLYPHS, type Charset } from '../text/glyphs';
import * as words from '../messages/game';
import { dailyResult } from '../messages/review';
import { parseLocations } from './answers';
import { boardLines } from './board';
import type { LineIO } from './line-io';

/** One game, from its first board to its last line. */
export class GameDialogue {
  /** When the clock last caught up. It starts at the first pick. */
  private since: number | null;

  constructor(
    private record: GameRecord,
    private readonly io: LineIO,
    private readonly store: Store,
    private readonly charset: Charset,
  ) {
    this.since = record.game.picks.length > 0 ? performance.now() : null;
  }

  /** False if the input ends first. */
  async play(): Promise<boolean> {
    // A resumed game may stand where a miss was waiting for Enter.
    if (missOf(this.game).length > 0 && !(await this.showGuess())) return false;
    while (!isOver(this.game)) {
      this.showTable();
      const { guesses } = this.game;
      while (this.game.guesses === guesses) {
        if (isComputersTurn(this.record)) this.turnTo(computerMove(this.record));
        else if (!(await this.askForCards())) return false;
      }
      if (!(await this.showGuess()) && !isOver(this.game)) return false;
    }
    this.showEnd();
    return true;
  }

  private get game(): Game {
    return this.record.game;
  }

  private showBoard(): void {
    this.io.say(...boardLines(this.record, this.io.width));
  }

  private showTable(): void {
    this.showBoard();
    const { first, rules } = this.game;
    if (!isSolo(this.game))
      this.io.say(`${words.scoreList(this.record)}. ${words.whoseTurn(this.record)}.`);
    if (first !== null && rules.reveal === 'both') {
      this.ask();
      this.io.say(`Your first location is ${first + 1}. Enter the second.`);
    }
  }

  private ask(): void {
    const range = `in the range [1, ${this.record.faces.length}]`;
    if (this.game.rules.reveal === 'each') this.io.say(`Enter a location ${range}:`);
    else {
      this.io.say(
        'Enter two distinct locations on the board that you want revealed.',
        `i.e two integers ${range}`,
      );
    }
  }

  private async askForCards(): Promise<boolean> {
    // The two locations of a blind guess may come one a line, under one question.
    if (this.game.rules.reveal === 'each' || this.game.first === null) this.ask();
    const line = await this.io.listen();
    if (line === null) return false;
    const cards = parseLocations(line, this.game);
    if (cards.ok) {
      for (const card of cards.value) this.turnTo(reduce(this.game, { type: 'pick', card }));
    } else {
      this.io.say(cards.error);
      this.keep(reduce(this.game, { type: 'withdraw' }));
    }
    return true;
  }

  private turnTo(game: Game): void {
    const player = this.game.turn;
    this.keep(game);
    const card = game.picks.at(-1);
    if (card === undefined || game.rules.reveal === 'both') return;
    this.io.say(words.turnsLine(this.record, player, card));
    if (computerStalled(this.record)) this.io.say(words.STALLED);
  }

  /** Saves before anything is shown, so that no card can be seen for free. */
  private keep(game: Game): void {
    if (game === this.game) return;
    const now = performance.now();
    const elapsedMs = this.record.elapsedMs + Math.round(now - (this.since ?? now));
    this.since = now;
    this.record = { ...this.record, game, elapsedMs };
    if (isOver(game)) this.store.finish({ ...this.record, date: today() });
    else if (game.picks.length === 0) this.store.discard(this.record);
    else this.store.save(this.record);
  }

  private async showGuess(): Promise<boolean> {
    this.showBoard();
    const { last } = this.game;
    if (last?.outcome === 'match' && !isTwin(this.record, last.cards[0])) {
      this.io.say(`A match: ${words.pairText(this.record, last.cards)}`);
    }
    this.io.say('Press enter to continue');
    if ((await this.io.listen()) === null) return false;
    if (!isOver(this.game)) this.keep(reduce(this.game, { type: 'turn-back' }));
    this.io.clear();
    return true;
  }

  private showEnd(): void {
    const { record, io } = this;
    this.showBoard();
    if (!isSolo(this.game)) io.say(`${words.scoreList(record)}.`);
    io.say(...words.endLines(record));
    const best = countsForBest(record) ? this.store.best(record, today()) : null;
    if (best) io.say(words.bestLine(record, best));
    if (record.daily) io.say('', ...dailyResult(record, GLYPHS[this.charset]));
  }
}
