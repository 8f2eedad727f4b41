/** What a learner answered to one question. A word is known by its two faces, in their order. */
export interface Answer {
  /** The learner's local date. */
  readonly date: string;
  readonly front: string;
  readonly back: string;
  readonly right: boolean;
}
