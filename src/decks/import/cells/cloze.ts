// Anki's cloze notes: `A {{c1::cat::animal}} purrs` asks "A [animal] purrs", and answers "cat".
import type { Pair } from '../../../engine/deck';
import { clean } from '../../../text/clean';
import { MAX_TEXT, type Row } from '../parsed-list';

/** A gap can belong to several questions, as `{{c1,2::` does. */
const GAP_START = /\{\{c([\d,]{1,60})::/g;
/** A gap with no other inside it. */
const GAP = /\{\{c([\d,]{1,60})::((?:(?!\{\{c\d|\}\}).)*)\}\}/g;
const MAX_NESTING = 3;
/** Each question copies the whole text, so limit both its length and their number. */
const MAX_QUESTIONS = 20;

const numbersIn = (list: string) => list.split(',').filter(Boolean).map(Number);

export const hasCloze = (text: string): boolean =>
  text.includes('{{c') && text.length <= MAX_TEXT && text.search(GAP) >= 0;

/**
 * Makes a row of each question of a cloze note, in its first two columns. A cloze that follows a word
 * and its meaning is an example sentence, and is only filled in, unless the note `isCloze` by its type.
 */
export function clozesAsked(row: Row, ignored: readonly number[] = [], isCloze = false): Row[] {
  if (!row.cells.some(hasCloze)) return [row];
  if (row.cells.some((cell) => cell.includes('::image-occlusion:')))
    return [
      {
        ...row,
        cells: row.cells.map((cell, at) => (ignored.includes(at) ? cell : '')),
        fault: 'it hides parts of a picture, and has no words to ask',
      },
    ];
  const fields = row.cells.flatMap((cell, at) =>
    !ignored.includes(at) && /\p{L}/u.test(cell) ? at : [],
  );
  if (!isCloze && !fields.slice(0, 2).some((at) => hasCloze(row.cells[at] ?? '')))
    return [{ ...row, cells: row.cells.map((cell) => (hasCloze(cell) ? ask(cell)[0] : cell)) }];

  const [front = 0] = fields;
  let back = front + 1;
  while (ignored.includes(back)) back += 1;
  return row.cells.filter(hasCloze).flatMap((text) => {
    const numbers = Array.from(text.matchAll(GAP_START)).flatMap(([, list = '']) =>
      numbersIn(list),
    );
    return [...new Set(numbers)].slice(0, MAX_QUESTIONS).map((number) => {
      const cells = Array.from({ length: back + 1 }, (_, at) => row.cells[at] ?? '');
      [cells[front], cells[back]] = ask(text, number);
      return { ...row, cells };
    });
  });
}

/** Hides the gaps of one number, and fills in all others. */
function ask(text: string, asked = NaN): Pair {
  const answers: string[] = [];
  let question = text;
  for (let depth = 0; depth < MAX_NESTING; depth++) {
    question = question.replace(GAP, (_, list: string, content: string) => {
      const [answer = '', hint] = content.split('::');
      if (!numbersIn(list).includes(asked)) return answer;
      answers.push(answer.trim());
      return `[${hint || '...'}]`;
    });
  }
  return [clean(question), clean(answers.join(', '))];
}
