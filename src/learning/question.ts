import type { Pair } from '../engine/deck';
import { shuffled, type Random } from '../engine/random';

export interface Question {
  readonly word: string;
  /** One of them is right. */
  readonly answers: readonly string[];
}

const MOST_ANSWERS = 6;

/** "to meet, to see" has two meanings, and is right wherever one of them is. */
const meaningsOf = (face: string) =>
  face
    .toLowerCase()
    .split(/\s*[,;/]\s*/)
    .filter(Boolean)
    .concat(face.toLowerCase());

/** Draws questions from a list, never with a wrong answer that is also right. */
export class QuestionDrawer {
  /** All the faces that the list pairs with each face, which is given in lower case. */
  private readonly partners = new Map<string, string[]>();

  constructor(
    private readonly list: readonly Pair[],
    private readonly random: Random,
  ) {
    for (const [front, back] of list) {
      this.addPartner(front, back);
      this.addPartner(back, front);
    }
  }

  draw([word, answer]: Pair): Question {
    const right = new Set(
      [word, ...(this.partners.get(word.toLowerCase()) ?? [])].flatMap(meaningsOf),
    );
    const answers = new Map([[answer.toLowerCase(), answer]]);
    for (const [, other] of shuffled(this.list, this.random)) {
      if (answers.size === MOST_ANSWERS) break;
      if (!meaningsOf(other).some((meaning) => right.has(meaning)))
        answers.set(other.toLowerCase(), other);
    }
    return { word, answers: [...shuffled([...answers.values()], this.random)] };
  }

  private addPartner(face: string, partner: string): void {
    const partners = this.partners.get(face.toLowerCase());
    if (partners) partners.push(partner);
    else this.partners.set(face.toLowerCase(), [partner]);
  }
}
