// Anki's cloze notes: `A {{c1::cat::animal}} purrs` asks "A [animal] purrs", and answers "cat".
import type { Pair } from '../../../engine/deck';
import { clean } from '../../../text/clean';
import type { Row } from '../table';

const GAP_START = /\{\{c(\d{1,3})::/g;
/** A gap with no other inside it. */
const GAP = /\{\{c(\d{1,3})::((?:(?!\{\{c\d|\}\}).)*)\}\}/g;
const MAX_NESTING = 3;
/** Each question copies the whole text, so limit both its length and their number. */
const MAX_LENGTH = 5000;
const MAX_QUESTIONS = 20;

export const hasCloze = (text: string): boolean =>
  text.includes('{{c') && text.length <= MAX_LENGTH && text.search(GAP) >= 0;

/**
 * Makes a row of each question of a cloze note, with its answer in the next column. A cloze
 * further right, as in an example sentence, is only filled in.
 */
export function withClozesAsked(rows: readonly Row[], ignored: readonly number[] = []): Row[] {
  return rows.flatMap((row) => {
    if (!row.cells.some(hasCloze)) return [row];
    const front = row.cells.findIndex((cell, at) => !ignored.includes(at) && /\p{L}/u.test(cell));
    const text = row.cells[front] ?? '';
    if (!hasCloze(text)) {
      return [{ ...row, cells: row.cells.map((cell) => (hasCloze(cell) ? ask(cell)[0] : cell)) }];
    }
    let back = front + 1;
    while (ignored.includes(back)) back += 1;
    const numbers = new Set(Array.from(text.matchAll(GAP_START), ([, number]) => Number(number)));
    return [...numbers].slice(0, MAX_QUESTIONS).map((number) => {
      const cells = Array.from({ length: back + 1 }, (_, at) => row.cells[at] ?? '');
      [cells[front], cells[back]] = ask(text, number);
      return { ...row, cells };
    });
  });
}

/** Hides the gaps of one number, and fills in all others. */
function ask(text: string, asked?: number): Pair {
  const answers: string[] = [];
  let question = text;
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    question = question.replace(GAP, (_, number: string, content: string) => {
      const [answer = '', hint] = content.split('::');
      if (Number(number) !== asked) return answer;
      answers.push(answer.trim());
      return `[${hint || '...'}]`;
    });
  }
  return [clean(question), clean(answers.join(', '))];
}
