import { today } from '../dealer';
import { isOver, isSolo, missOf, reduce, type Game } from '../engine/game';
import {
  computerMove,
  computerStalled,
  countsForBest,
  isComputersTurn,
  isTwin,
  type Round,
} from '../engine/round';
import type { Store } from '../storage/store';
import { GLYPHS, type Charset } from '../text/glyphs';
import * as words from '../words/game';
import { dailyResult } from '../words/review';
import { parseLocations } from './answers';
import { boardLines } from './board';
import type { Talk } from './talk';

/** One game, from its first board to its last line. */
export class Match {
  /** When the clock last caught up. It starts at the first pick. */
  private since: number | null;

  constructor(
    private round: Round,
    private readonly talk: Talk,
    private readonly store: Store,
    private readonly charset: Charset,
  ) {
    this.since = round.game.picks.length > 0 ? performance.now() : null;
  }

  /** False if the input ends first. */
  async play(): Promise<boolean> {
    // A resumed game may stand where a miss was waiting for Enter.
    if (missOf(this.game).length > 0 && !(await this.showGuess())) return false;
    while (!isOver(this.game)) {
      this.showTable();
      const { guesses } = this.game;
      while (this.game.guesses === guesses) {
        if (isComputersTurn(this.round)) this.turnTo(computerMove(this.round));
        else if (!(await this.askForCards())) return false;
      }
      if (!(await this.showGuess()) && !isOver(this.game)) return false;
    }
    this.showEnd();
    return true;
  }

  private get game(): Game {
    return this.round.game;
  }

  private showBoard(): void {
    this.talk.say(...boardLines(this.round, this.talk.width));
  }

  private showTable(): void {
    this.showBoard();
    const { first, rules } = this.game;
    if (!isSolo(this.game))
      this.talk.say(`${words.scoreList(this.round)}. ${words.whoseTurn(this.round)}.`);
    if (first !== null && rules.reveal === 'both') {
      this.ask();
      this.talk.say(`Your first location is ${first + 1}. Enter the second.`);
    }
  }

  private ask(): void {
    const range = `in the range [1, ${this.round.faces.length}]`;
    if (this.game.rules.reveal === 'each') this.talk.say(`Enter a location ${range}:`);
    else {
      this.talk.say(
        'Enter two distinct locations on the board that you want revealed.',
        `i.e two integers ${range}`,
      );
    }
  }

  private async askForCards(): Promise<boolean> {
    // The two locations of a blind guess may come one a line, under one question.
    if (this.game.rules.reveal === 'each' || this.game.first === null) this.ask();
    const line = await this.talk.listen();
    if (line === null) return false;
    const cards = parseLocations(line, this.game);
    if (cards.ok) {
      for (const card of cards.value) this.turnTo(reduce(this.game, { type: 'pick', card }));
    } else {
      this.talk.say(cards.error);
      this.keep(reduce(this.game, { type: 'withdraw' }));
    }
    return true;
  }

  private turnTo(game: Game): void {
    const player = this.game.turn;
    this.keep(game);
    const card = game.picks.at(-1);
    if (card === undefined || game.rules.reveal === 'both') return;
    this.talk.say(words.turnsLine(this.round, player, card));
    if (computerStalled(this.round)) this.talk.say(words.STALLED);
  }

  /** Saves before anything is shown, so that no card can be seen for free. */
  private keep(game: Game): void {
    if (game === this.game) return;
    const now = performance.now();
    const elapsedMs = this.round.elapsedMs + Math.round(now - (this.since ?? now));
    this.since = now;
    this.round = { ...this.round, game, elapsedMs };
    if (isOver(game)) this.store.finish({ ...this.round, date: today() });
    else if (game.picks.length === 0) this.store.discard(this.round);
    else this.store.save(this.round);
  }

  private async showGuess(): Promise<boolean> {
    this.showBoard();
    const { last } = this.game;
    if (last?.outcome === 'match' && !isTwin(this.round, last.cards[0])) {
      this.talk.say(`A match: ${words.pairText(this.round, last.cards)}`);
    }
    this.talk.say('Press enter to continue');
    if ((await this.talk.listen()) === null) return false;
    if (!isOver(this.game)) this.keep(reduce(this.game, { type: 'turn-back' }));
    this.talk.clear();
    return true;
  }

  private showEnd(): void {
    const { round, talk } = this;
    this.showBoard();
    if (!isSolo(this.game)) talk.say(`${words.scoreList(round)}.`);
    talk.say(...words.endLines(round));
    const best = countsForBest(round) ? this.store.best(round, today()) : null;
    if (best) talk.say(words.bestLine(round, best));
    if (round.daily) talk.say('', ...dailyResult(round, GLYPHS[this.charset]));
  }
}
