import type { Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';
import { alternativesOf } from './alternatives';
import { gradeTyped, type Grade } from './grade';

export interface Question {
  readonly word: string;
  /** One of them is right. With none, the answer is to be written. */
  readonly answers: readonly string[];
}

const MOST_ANSWERS = 6;

/** Two faces that share one of these are too alike to be offered together. */
const meaningsOf = (face: string) => alternativesOf(face).map((form) => form.replace(/^to /, ''));

/** Knows what is right for each word of a list, and so what is wrong. */
export class Examiner {
  /** All the faces that the list pairs with each face, which is given in lower case. */
  private readonly partners = new Map<string, Pair[]>();

  constructor(
    private readonly list: readonly Pair[],
    private readonly random: Random,
  ) {
    for (const pair of list) for (const face of pair) this.addPair(face.toLowerCase(), pair);
  }

  /** Wrong answers come first from `preferred`. Where the list has none to offer, it is asked in writing. */
  choices([word, answer]: Pair, preferred: readonly Pair[] = []): Question {
    const taken = new Set(this.pairsWith(word).flat().flatMap(meaningsOf));
    const answers = [answer];
    for (const source of [preferred, this.list]) {
      for (const [, other] of shuffled(source, this.random)) {
        if (answers.length === MOST_ANSWERS) break;
        const meanings = meaningsOf(other);
        if (meanings.some((meaning) => taken.has(meaning))) continue;
        answers.push(other);
        for (const meaning of meanings) taken.add(meaning);
      }
    }
    return { word, answers: answers.length > 1 ? [...shuffled(answers, this.random)] : [] };
  }

  grade(word: string, typed: string): Grade {
    const rows = this.pairsWith(word).filter(([front]) => front === word);
    return gradeTyped(
      typed,
      rows.map(([, back]) => back),
      this.answersBut(word),
    );
  }

  private *answersBut(word: string): Generator<string> {
    for (const [front, back] of this.list) if (front !== word) yield back;
  }

  private pairsWith(face: string): readonly Pair[] {
    return this.partners.get(face.toLowerCase()) ?? [];
  }

  private addPair(face: string, pair: Pair): void {
    const pairs = this.partners.get(face);
    if (pairs) pairs.push(pair);
    else this.partners.set(face, [pair]);
  }
}
