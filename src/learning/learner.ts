import { createHash } from 'node:crypto';
import type { OpenDeck } from '../decks/open';
import { learnablePairs, type Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import { addDays } from '../records/dates';
import { progressOf, type Progress, type WordProgress } from '../records/progress';
import { forEachInSlices } from '../stdio/slices';
import type { Store } from '../storage/store';
import { AnswerLog, getOrMake, type AskedWord } from './answer-log';
import { earlierSpellings } from './corrections';
import { progressOfWord } from './schedule';

const ITEMS_IN_A_SLICE = 5000;

/** Somebody who learns one list in one direction on one day, with the log of all their answers. */
export class Learner {
  /** How many answers are dated after tomorrow, by a clock that was wrong. They are set aside. */
  fromTheFuture = 0;
  private readonly log = new AnswerLog();
  private readonly pairs: readonly Pair[];
  private readonly listId: string;
  private readonly corrected = new Map<string, AskedWord[]>();

  private constructor(
    private readonly store: Store,
    private readonly today: string,
    readonly opened: OpenDeck,
    readonly reverse: boolean,
  ) {
    const { deck, list, source } = opened;
    this.pairs = learnablePairs(deck).map((pair) => this.asAsked(pair));
    // Other columns or another sheet of the same file make another list.
    const parts = [source?.path ?? deck.name, list?.reading.columns, list?.reading.sheet];
    const hash = createHash('sha256').update([...parts, reverse].join('\n'));
    this.listId = hash.digest('hex').slice(0, 8);
  }

  static async load(store: Store, today: string, opened: OpenDeck, reverse: boolean) {
    const learner = new Learner(store, today, opened, reverse);
    const tomorrow = addDays(today, 1);
    await forEachInSlices(store.answers(), ITEMS_IN_A_SLICE, (answer) => {
      if (answer.date > tomorrow) learner.fromTheFuture += 1;
      else learner.log.add(answer);
    });
    learner.findEarlierSpellings();
    return learner;
  }

  async progress(): Promise<Progress> {
    const words: WordProgress[] = [];
    await forEachInSlices(this.pairs, ITEMS_IN_A_SLICE, (pair) =>
      words.push(progressOfWord(pair, this.spellingsOf(pair))),
    );
    return progressOf(this.opened.deck.name, words, this.today);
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

  private findEarlierSpellings(): void {
    for (const [pair, words] of earlierSpellings(this.log, this.pairs, this.listId))
      this.corrected.set(pair.join('\n'), words);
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
