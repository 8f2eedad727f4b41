// Grades a typed answer. docs/lessons.md has the rules as a table.
import { COMMA, formsOf, SEMICOLON, splitOutside, type Form } from './forms';
import { isMisspelt, keysOf, tidy } from './spelling';

export type Grade = 'right' | 'almost' | 'wrong';

const SEPARATOR = new RegExp(`${SEMICOLON.source}|${COMMA.source}|(?<!\\d)/`);
/** Such as `to` or `le`. An answer without it may be known, or its article may not be. */
const SHORT_FIRST_WORD = /^\p{L}{2} (?=\p{L})/u;

/** `forms` are those of the word's answers, and `others` the answers to the list's other words. */
export function gradeTyped(
  typed: string,
  forms: readonly Form[],
  others: Iterable<string> = [],
): Grade {
  if (typed.trim() === '') return 'wrong';
  const sure = forms.filter(({ isSure }) => isSure);
  if (isAmong(typed, sure)) return 'right';

  const shortened = sure.map((form) => ({
    ...form,
    text: form.text.replace(SHORT_FIRST_WORD, ''),
  }));
  const isNear =
    isAmong(typed, [...forms, ...shortened]) || forms.some(({ text }) => isMisspelt(typed, text));
  if (!isNear) return 'wrong';
  return isAmong(typed, forms) || !answersAnother(typed, others) ? 'almost' : 'wrong';
}

function answersAnother(typed: string, others: Iterable<string>): boolean {
  // The forms of a long list take seconds, so an answer must first hold the start of each typed word.
  const starts = tidy(typed).match(/(?<!\p{L})\p{L}{1,3}/gu) ?? [];
  for (const other of others) {
    const lower = other.toLowerCase();
    if (starts.every((start) => lower.includes(start)) && isAmong(typed, formsOf(other)))
      return true;
  }
  return false;
}

/** Whether the text is one of the forms, or names several of them in any order. */
function isAmong(typed: string, forms: readonly Form[]): boolean {
  // In capitals, ß is SS.
  const inCapitals = typed === typed.toUpperCase();
  const keys = new Set(
    forms.flatMap(({ text }) => [text, inCapitals ? text.toUpperCase() : text].flatMap(keysOf)),
  );
  const isForm = (text: string) => keysOf(text).some((key) => keys.has(key));
  const parts = splitOutside(typed.normalize('NFKC'), SEPARATOR);
  return isForm(typed) || (new Set(parts).size === parts.length && parts.every(isForm));
}
