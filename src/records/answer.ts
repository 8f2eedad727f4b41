/** What a learner answered to one question. A word is known by its two faces, in their order. */
export interface Answer {
  /** The day of lessons on which the lesson began. */
  readonly date: string;
  readonly front: string;
  readonly back: string;
  readonly right: boolean;
  /** It was written with a small fault. */
  readonly almost?: boolean;
  /** Tells apart lessons that run at once, in two windows. */
  readonly lesson?: string;
  /** It is no answer, but takes back the word's last one of that day and lesson. */
  readonly undo?: boolean;
}
