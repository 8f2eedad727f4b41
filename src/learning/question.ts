import type { Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';
import { COMMA, formsOf, SEMICOLON, splitOutside, type Form } from './forms';
import { gradeTyped, type Grade } from './grade';
import { tidy } from './spelling';

export interface Question {
  readonly word: string;
  /** One of them is right. With none, the answer is to be written. */
  readonly answers: readonly string[];
}

const MOST_ANSWERS = 6;
/** How many rows are sampled to learn how a list writes its answers. */
const SAMPLE = 200;

/** Two faces that share one of these are too alike to be offered together. */
const meaningsOf = (face: string) =>
  formsOf(face).map(({ text }) => tidy(text).replace(/^to /, ''));

const partsIn = (face: string) => splitOutside(face, COMMA).length;

const BETWEEN_SENSES = new RegExp(`${SEMICOLON.source}|${COMMA.source}`);

/** Gives a test for the rows that answer a question: `to begin, to commence` does for `to begin`. */
function answering(word: string): (row: Pair) => boolean {
  const [sense = word] = splitOutside(word, BETWEEN_SENSES);
  return ([front, back]) =>
    front === word ||
    (front.includes(sense) &&
      gradeTyped(
        word,
        formsOf(front, (parts) => partsIn(back) === parts),
      ) === 'right');
}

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
    const isRightToo = answering(word);
    for (const source of [preferred, this.list]) {
      for (const row of shuffled(source, this.random)) {
        if (answers.length === MOST_ANSWERS) break;
        const [, other] = row;
        const meanings = meaningsOf(other);
        if (isRightToo(row) || meanings.some((meaning) => taken.has(meaning))) continue;
        answers.push(other);
        for (const meaning of meanings) taken.add(meaning);
      }
    }
    return { word, answers: answers.length > 1 ? [...shuffled(answers, this.random)] : [] };
  }

  /** `accepted` are the answers that are right besides the list's own. */
  grade(
    word: string,
    typed: string,
    accepted: readonly string[],
    pronunciation: string | null,
  ): Grade {
    const rows = this.list.filter(answering(word));
    const forms = rows.flatMap((row) => this.formsOfAnswer(row));
    // Typing いぬ for 犬 shows half the knowledge, so it is Almost. For an answer in Latin letters it is wrong.
    if (pronunciation && !rows.some(([, back]) => /[a-z]/i.test(back)))
      forms.push(...formsOf(pronunciation).map(({ text }) => ({ text, isSure: false })));
    forms.push(...accepted.map((text) => ({ text, isSure: true })));
    return gradeTyped(typed, forms, this.answersBut(word));
  }

  /** The row whose answer was typed: the one that was asked, or else another that fits its question. */
  rowAnswered(asked: Pair, typed: string): Pair {
    const isIt = (row: Pair) => gradeTyped(typed, this.formsOfAnswer(row)) === 'right';
    return isIt(asked) ? asked : (this.list.filter(answering(asked[0])).find(isIt) ?? asked);
  }

  private formsOfAnswer([front, back]: Pair): Form[] {
    return formsOf(back, (parts) => partsIn(front) === parts || this.isUsual(parts));
  }

  /** Synonyms come in any number. Where most answers have the same number of parts, each part has its job. */
  private isUsual(parts: number): boolean {
    const sample = this.list.slice(0, SAMPLE);
    const alike = sample.filter(([, back]) => partsIn(back) === parts).length;
    return alike > 0.8 * sample.length && (alike >= 3 || parts >= 3);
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
