import type { OpenDeck } from '../decks/open';
import { learnablePairs, type Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import { addDays } from '../records/dates';
import { progressOf, type Progress, type WordProgress } from '../records/progress';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import { AnswerLog, getOrMake, type AskedWord } from './answer-log';
import { correctionsIn, formerPaths, listIds } from './same-list';
import { progressOfWord } from './schedule';

const ITEMS_IN_A_SLICE = 5000;

/** Somebody who learns one list in one direction on one day, with the log of all their answers. */
export class Learner {
  /** How many answers are dated after tomorrow, by a clock that was wrong. They are set aside. */
  fromTheFuture = 0;
  private readonly pairs: readonly Pair[];
  private readonly listId: string;
  /** No answer in this direction changes these. */
  private otherWay: string[] | undefined;
  private readonly corrected = new Map<string, AskedWord[]>();

  private constructor(
    private readonly store: Store,
    private readonly today: string,
    readonly opened: OpenDeck,
    readonly reverse: boolean,
    private readonly log: AnswerLog,
  ) {
    this.pairs = learnablePairs(opened.deck).map((pair) => this.asAsked(pair));
    [this.listId] = listIds(opened, reverse);
    this.findEarlierSpellings();
  }

  static async load(store: Store, today: string, opened: OpenDeck, reverse: boolean) {
    const [log, tomorrow] = [new AnswerLog(), addDays(today, 1)];
    let fromTheFuture = 0;
    await forEachInSlices(store.answers(), ITEMS_IN_A_SLICE, (answer) => {
      if (answer.date > tomorrow) fromTheFuture += 1;
      else log.add(answer);
    });
    return Object.assign(new Learner(store, today, opened, reverse, log), { fromTheFuture });
  }

  async progress(): Promise<Progress> {
    const words: WordProgress[] = [];
    await forEachInSlices(this.pairs, ITEMS_IN_A_SLICE, (pair) =>
      words.push(progressOfWord(pair, this.spellingsOf(pair))),
    );
    this.otherWay ??= this.datesOtherWay();
    return progressOf(this.opened.deck.name, words, this.otherWay, this.today);
  }

  /** What the learner has said is right for a word, and what a built-in deck allows. */
  acceptedFor(pair: Pair): string[] {
    return this.spellingsOf(pair)
      .flatMap(({ days }) => days.flatMap(({ answers }) => answers))
      .flatMap(({ accepted }) => accepted ?? [])
      .concat(this.opened.deck.alsoRight?.get(pair[0]) ?? []);
  }

  record(given: Omit<Answer, 'date'>): void {
    const answer = { date: this.today, ...given, list: this.listId };
    this.store.addAnswer(answer);
    this.log.add(answer);
  }

  private asAsked(pair: Pair): Pair {
    return this.reverse ? [pair[1], pair[0]] : pair;
  }

  /** When the words fall due that have been asked the other way round, unless this way asks them too. */
  private datesOtherWay(): string[] {
    const { store, today, opened, reverse, log } = this;
    const other = new Learner(store, today, opened, !reverse, log);
    const own = new Set(this.pairs.map((pair) => log.find(pair)).filter(Boolean));
    return other.pairs
      .filter((pair) => other.spellingsOf(pair).length > 0 && !own.has(log.find(pair)))
      .flatMap((pair) => progressOfWord(pair, other.spellingsOf(pair)).due ?? []);
  }

  private findEarlierSpellings(): void {
    const { opened, reverse } = this;
    const paths = formerPaths(
      opened,
      this.store.settings().lists.map(({ path }) => path),
    );
    const former = paths.flatMap((path) => listIds(opened, reverse, path));
    const ids = { own: listIds(opened, reverse), former };
    for (const { pair, word } of correctionsIn(this.pairs, this.log, ids))
      getOrMake(this.corrected, pair.join('\n'), () => []).push(word);
    // A workbook's word may have been learnt without its format: as `0.5`, where it is now `50%`.
    for (const { shown, stored } of this.opened.list?.formatted ?? []) {
      const word = this.log.find(this.asAsked(stored));
      if (!word || word === this.log.find(this.asAsked(shown))) continue;
      const words = getOrMake(this.corrected, this.asAsked(shown).join('\n'), () => []);
      if (!words.includes(word)) words.unshift(word);
    }
  }

  private spellingsOf(pair: Pair): readonly AskedWord[] {
    const [own, earlier = []] = [this.log.find(pair), this.corrected.get(pair.join('\n'))];
    return own ? [...earlier, own] : earlier;
  }
}
