import { fairPairs, makeDeck, type Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';
import { sizeFor } from '../engine/size';
import type { GameRecord } from '../records/record';
import { dealGame, soloSetup } from '../records/setup';
import { QuestionDrawer, type Question } from './question';

const BATCH_SIZE = 6;

export type LessonStep =
  | { readonly kind: 'check'; readonly question: Question; readonly again: boolean }
  | { readonly kind: 'meet'; readonly words: readonly Pair[] }
  | { readonly kind: 'play' }
  | { readonly kind: 'done' };

/** A lesson as the learner knows it, without the right answer. */
export interface LessonView {
  readonly deck: string;
  readonly step: LessonStep;
  readonly total: number;
  /** The words that have been asked, and those of them that have been right once. */
  readonly asked: number;
  readonly finished: number;
  readonly missed: readonly Pair[];
}

export interface Verdict {
  readonly word: Pair;
  readonly right: boolean;
}

export interface LessonMaterial {
  readonly deck: string;
  /** The whole list, from which wrong answers are drawn. */
  readonly list: readonly Pair[];
  readonly words: readonly Pair[];
  /** Leaves out meeting the missed words and playing with them. */
  readonly quiz: boolean;
  readonly random: Random;
  onAnswer(verdict: Verdict): void;
}

/** Takes words through check, meet, play and check again, one batch at a time. */
export class Lesson {
  private readonly questions: QuestionDrawer;
  private readonly batches: Pair[][];
  private readonly missed: Pair[] = [];
  private toCheck: Pair[] = [];
  private toCheckAgain: Pair[] = [];
  private step: LessonStep = { kind: 'done' };
  private asked = 0;
  private finished = 0;

  constructor(private readonly material: LessonMaterial) {
    this.questions = new QuestionDrawer(material.list, material.random);
    this.batches = inBatches(material.words);
    this.askNext();
  }

  get view(): LessonView {
    const { step, asked, finished, material } = this;
    return {
      deck: material.deck,
      step,
      total: material.words.length,
      asked,
      finished,
      missed: [...this.missed],
    };
  }

  /** `choice` counts from 0, and null is "I do not know". Gives null if nothing was asked. */
  answer(choice: number | null): Verdict | null {
    const { step } = this;
    if (step.kind !== 'check') return null;
    const word = (step.again ? this.toCheckAgain : this.toCheck).shift() as Pair;
    const right = choice !== null && step.question.answers[choice] === word[1];
    this.material.onAnswer({ word, right });

    if (right) this.finished += 1;
    else this.toCheckAgain.push(word);
    if (!step.again) this.asked += 1;
    if (!step.again && !right) this.missed.push(word);

    const checkedAll = !step.again && this.toCheck.length === 0;
    if (checkedAll && this.toCheckAgain.length > 0 && !this.material.quiz) {
      this.step = { kind: 'meet', words: [...this.toCheckAgain] };
    } else this.askNext();
    return { word, right };
  }

  /** Goes from meeting the words to a game of them, filled up with others from the lesson. */
  dealGame(): GameRecord {
    const { deck, list, words, random } = this.material;
    this.step = { kind: 'play' };
    // Words that are still to be checked come last, since the game would give their answers away.
    const others = [...words.slice(0, this.asked).reverse(), ...words.slice(this.asked)];
    const pairs = fairPairs(list, [...this.toCheckAgain, ...others], BATCH_SIZE);
    const setup = { ...soloSetup(makeDeck(deck, pairs)), size: sizeFor(2 * pairs.length) };
    const chance = { id: 'lesson', dealSeed: String(random.unit()), opponentSeed: '' };
    const record = dealGame(setup, chance, '');
    const fronts = new Set(pairs.map(([front]) => front));
    return { ...record, sides: record.faces.map((face) => (fronts.has(face) ? 'word' : 'answer')) };
  }

  /** Goes from the game, finished or not, to checking the missed words again. */
  endGame(): void {
    if (this.step.kind !== 'play') return;
    this.toCheckAgain = [...shuffled(this.toCheckAgain, this.material.random)];
    this.askNext();
  }

  private askNext(): void {
    if (this.toCheck.length + this.toCheckAgain.length === 0)
      this.toCheck = this.batches.shift() ?? [];
    const word = this.toCheck[0] ?? this.toCheckAgain[0];
    const again = this.toCheck.length === 0;
    this.step = word
      ? { kind: 'check', question: this.questions.draw(word), again }
      : { kind: 'done' };
  }
}

/** Batches of nearly equal size, so that ten words make two of five. */
function inBatches(words: readonly Pair[]): Pair[][] {
  const count = Math.ceil(words.length / BATCH_SIZE);
  const start = (batch: number) => Math.ceil((batch * words.length) / count);
  return Array.from({ length: count }, (_, batch) => words.slice(start(batch), start(batch + 1)));
}
