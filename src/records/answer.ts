/** What a learner answered to one question. A word is known by its two faces, in their order. */
export interface Answer {
  /** The day of lessons on which the lesson began. */
  readonly date: string;
  readonly front: string;
  readonly back: string;
  readonly right: boolean;
  /** Only in stored answers: a small fault that counted as right but hard. */
  readonly almost?: boolean;
  /** What was typed, if the learner said that it was right. It is accepted for this word from then on. */
  readonly accepted?: string;
  /** Stands for the list that asked it, and the way round in which it did. */
  readonly list?: string;
  /** Tells apart lessons that run at once, in two windows. */
  readonly lesson?: string;
  /** It is no answer, but takes back the word's last one of that day and lesson. */
  readonly undo?: boolean;
}
