import { fairPairs, makeDeck, type Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';
import { sizeFor } from '../engine/size';
import { dealGame, soloSetup } from '../modes/deal';
import type { Answer } from '../records/answer';
import type { GameRecord } from '../records/record';
import type { Grade } from './grade';
import { Examiner, type Question } from './question';
import { canOverrule, type Verdict } from './verdict';

const BATCH_SIZE = 6;

export type LessonStep =
  | { readonly kind: 'check'; readonly question: Question; readonly again: boolean }
  | {
      readonly kind: 'meet';
      readonly words: readonly Pair[];
      readonly pronunciations: readonly (string | null)[];
    }
  | { readonly kind: 'play' }
  | { readonly kind: 'done' };

/** A lesson as the learner knows it, without the right answer. */
export interface LessonView {
  readonly deck: string;
  readonly practice: boolean;
  readonly step: LessonStep;
  readonly total: number;
  /** The words that have been asked, and those of them that have been right once. */
  readonly asked: number;
  readonly finished: number;
  readonly missed: readonly Pair[];
  /** The verdict that `undo` would take back. */
  readonly last: Verdict | null;
}

export interface LessonMaterial {
  readonly deck: string;
  /** The whole list, from which wrong answers are drawn, and the part that earlier lessons have asked. */
  readonly list: readonly Pair[];
  readonly metBefore: readonly Pair[];
  readonly words: readonly Pair[];
  /** Leaves out meeting the missed words and playing with them. */
  readonly quiz: boolean;
  readonly write: boolean;
  readonly practice: boolean;
  readonly random: Random;
  readonly pronunciationOf: (word: Pair) => string | null;
  /** The answers that are right for a word besides the list's own. */
  readonly acceptedFor: (word: Pair) => readonly string[];
  readonly log: (answer: Omit<Answer, 'date'>) => void;
}

/** All that an answer changes, so that `undo` only has to go back to the one before. */
interface Position {
  readonly step: LessonStep;
  /** In the order in which they are asked. */
  readonly words: readonly Pair[];
  readonly asked: number;
  readonly finished: number;
  /** Where the batch that is being checked ends, among the words. */
  readonly batchEnd: number;
  readonly toCheckAgain: readonly Pair[];
  readonly missed: readonly Pair[];
  readonly last: { readonly verdict: Verdict; readonly before: Position } | null;
}

/** Takes words through check, meet, play and check again, one batch at a time. */
export class Lesson {
  private readonly examiner: Examiner;
  /** Without this lesson's words, since one that is still to be checked would show its answer. */
  private readonly metBefore: readonly Pair[];
  private position: Position;

  constructor(private readonly material: LessonMaterial) {
    const inLesson = new Set(material.words.map(([front]) => front));
    this.metBefore = material.metBefore.filter(([front]) => !inLesson.has(front));
    this.examiner = new Examiner(material.list, material.random);
    const start = { asked: 0, finished: 0, batchEnd: 0, toCheckAgain: [], missed: [], last: null };
    this.position = this.askNext({ ...start, words: material.words });
  }

  get view(): LessonView {
    const { step, asked, finished, missed, last } = this.position;
    const { deck, practice, words } = this.material;
    return {
      deck,
      practice,
      step,
      total: words.length,
      asked,
      finished,
      missed,
      last: last?.verdict ?? null,
    };
  }

  /** How a text would be graded now, without counting it. */
  grade(typed: string): Grade {
    const { acceptedFor, pronunciationOf } = this.material;
    const word = this.position.step.kind === 'check' && this.wordAsked(this.position);
    return word
      ? this.examiner.grade(word[0], typed, acceptedFor(word), pronunciationOf(word))
      : 'wrong';
  }

  /** A choice from 0, or a written answer. Null and an empty text are "I do not know". Gives null if nothing was asked. */
  answer(given: number | string | null): Verdict | null {
    const { step } = this.position;
    if (step.kind !== 'check') return null;
    const typed = typeof given === 'string' && given.trim() !== '' ? given.trim() : null;
    const isChosen =
      typeof given === 'number' &&
      step.question.answers[given] === this.wordAsked(this.position)?.[1];
    return this.count(typed === null ? (isChosen ? 'right' : 'wrong') : this.grade(typed), typed);
  }

  /** Takes back the last answer, and asks again. False if there is none. */
  undo(): boolean {
    const { last } = this.position;
    if (!last) return false;
    this.material.log({ ...entryFor(last.verdict), undo: true });
    this.position = last.before;
    return true;
  }

  /** Counts the last written answer as right after all, now and from now on. */
  overrule(): Verdict | null {
    const { last } = this.view;
    return last && canOverrule(last) && this.undo() ? this.count('right', last.typed, true) : null;
  }

  /** Goes from meeting the words to a game of them, filled up with others that have been met. */
  dealGame(): GameRecord {
    const { deck, list, random } = this.material;
    this.position = { ...this.position, step: { kind: 'play' } };
    const others = this.met(this.position).slice(0, 4 * BATCH_SIZE);
    const pairs = fairPairs(list, [...this.position.toCheckAgain, ...others], BATCH_SIZE);
    const setup = { ...soloSetup(makeDeck(deck, pairs)), size: sizeFor(2 * pairs.length) };
    const seeds = { id: 'lesson', dealSeed: String(random.unit()), opponentSeed: '' };
    const record = dealGame(setup, seeds, '');
    const fronts = new Set(pairs.map(([front]) => front));
    return { ...record, sides: record.faces.map((face) => (fronts.has(face) ? 'word' : 'answer')) };
  }

  /** Goes from the game, finished or not, to checking the missed words again. */
  endGame(): void {
    const { position, material } = this;
    if (position.step.kind !== 'play') return;
    this.position = this.askNext({
      ...position,
      toCheckAgain: [...shuffled(position.toCheckAgain, material.random)],
    });
  }

  private count(grade: Grade, typed: string | null, isTaught = false): Verdict {
    const { position: before, material } = this;
    const asked = this.wordAsked(before) as Pair;
    const [right, isFirst] = [grade === 'right', before.asked < before.batchEnd];
    const word = right && typed && !isTaught ? this.examiner.rowAnswered(asked, typed) : asked;
    // The row that was asked takes the place of the one that was answered, if that is still to come.
    const toCome = isFirst ? before.words.slice(before.asked) : before.toCheckAgain;
    const place = toCome.findIndex((other) => isSamePair(other, word));
    const queue = place > 0 ? toCome.with(place, asked).with(0, word) : toCome;
    const verdict = {
      word,
      ...(place === -1 && { unanswered: asked }),
      right,
      almost: grade === 'almost',
      typed,
      pronunciation: material.pronunciationOf(word),
    };
    material.log({ ...entryFor(verdict), ...(isTaught && typed && { accepted: typed }) });

    // A row that another's answer stood in for is taught like one that was missed.
    const isKnown = right && !(verdict.unanswered && isFirst);
    const toCheckAgain = [
      ...(isFirst ? before.toCheckAgain : queue.slice(1)),
      ...(isKnown ? [] : [asked]),
    ];
    const after = {
      words: isFirst ? [...before.words.slice(0, before.asked), ...queue] : before.words,
      asked: before.asked + Number(isFirst),
      finished: before.finished + Number(isKnown),
      batchEnd: before.batchEnd,
      toCheckAgain,
      missed: isFirst && !isKnown ? [...before.missed, asked] : before.missed,
      last: { verdict, before },
    };
    const meets =
      isFirst && after.asked === after.batchEnd && toCheckAgain.length > 0 && !material.quiz;
    this.position = meets
      ? {
          ...after,
          step: {
            kind: 'meet',
            words: toCheckAgain,
            pronunciations: toCheckAgain.map(material.pronunciationOf),
          },
        }
      : this.askNext(after);
    return verdict;
  }

  private askNext(from: Omit<Position, 'step'>): Position {
    const [{ words }, { write }] = [from, this.material];
    const isBatchDone = from.asked === from.batchEnd && from.toCheckAgain.length === 0;
    const next = isBatchDone ? { ...from, batchEnd: nextBatchEnd(from.asked, words.length) } : from;
    const word = this.wordAsked(next);
    if (!word) return { ...next, step: { kind: 'done' } };
    const again = next.asked === next.batchEnd;
    // Among strangers, the one word that was just taught would give itself away.
    const question = write
      ? { word: word[0], answers: [] }
      : this.examiner.choices(word, again ? this.met(next) : []);
    return { ...next, step: { kind: 'check', question, again } };
  }

  private wordAsked({
    words,
    asked,
    batchEnd,
    toCheckAgain,
  }: Omit<Position, 'step'>): Pair | undefined {
    return asked < batchEnd ? words[asked] : toCheckAgain[0];
  }

  /** The words that the learner has been asked, the latest first. */
  private met({ words, asked }: Omit<Position, 'step'>): Pair[] {
    return words.slice(0, asked).reverse().concat(this.metBefore);
  }
}

const isSamePair = (one: Pair, other: Pair) => one[0] === other[0] && one[1] === other[1];

const entryFor = ({ word: [front, back], right }: Verdict) => ({ front, back, right });

/** Batches are of nearly equal size, so that ten words make two of five. */
function nextBatchEnd(start: number, total: number): number {
  const left = total - start;
  return left === 0 ? start : start + Math.ceil(left / Math.ceil(left / BATCH_SIZE));
}
