// Practice stores nothing, so what it needs to know from round to round lasts as long as the window.
import type { Pair } from '../engine/deck';
import type { Answer } from '../records/answer';
import type { WordProgress } from '../records/progress';

export class Practice {
  private readonly answers: Omit<Answer, 'date'>[] = [];
  /** The answers from this one on count toward going through the whole list. */
  private start = 0;

  record(answer: Omit<Answer, 'date'>): void {
    if (answer.undo) this.answers.pop();
    else this.answers.push(answer);
  }

  acceptedFor([front, back]: Pair): string[] {
    const toWord = this.answers.filter((one) => one.front === front && one.back === back);
    return toWord.flatMap(({ accepted }) => accepted ?? []);
  }

  /** The words that have not yet been right at the first try of a round. Once all have, it starts over. */
  wordsLeft(words: readonly WordProgress[]): readonly WordProgress[] {
    const [asked, done] = [new Set<string>(), new Set<string>()];
    for (const { front, back, right, lesson } of this.answers.slice(this.start)) {
      const word = `${front}\n${back}`;
      if (right && !asked.has(`${lesson} ${word}`)) done.add(word);
      asked.add(`${lesson} ${word}`);
    }
    const left = words.filter(({ front, back }) => !done.has(`${front}\n${back}`));
    if (left.length === 0) this.start = this.answers.length;
    return left.length > 0 ? left : words;
  }
}
