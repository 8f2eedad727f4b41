// Grades a typed answer. docs/lessons.md has the rules as a table.
import { alternativesOf, partsOf, tidy } from './alternatives';

export type Grade = 'right' | 'almost' | 'wrong';

const SHORTEST_WORD_WITH_TYPO = 5;
/** The only articles that are long enough to pass for a typo. */
const LONG_ARTICLE = /^k?eine[mnrs]?$/;

/** Spaces do not count, unless they part two numbers. */
const squeezed = (text: string) => text.replace(/(?<!\d) | (?!\d)/g, '');

/** The marks of kana, and that of the Russian й, make another letter and are no accents. */
const withoutAccents = (text: string) =>
  text
    .replace(/[^й]+/g, (part) =>
      part.normalize('NFD').replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0652]/g, ''),
    )
    .replace(
      /[ßœæøłđı]/g,
      (letter) => ({ ß: 'ss', œ: 'oe', æ: 'ae', ø: 'o', ł: 'l', đ: 'd', ı: 'i' })[letter] ?? letter,
    );

/** `answers` are all that are right for the word, and `others` the answers to the list's other words. */
export function gradeTyped(
  typed: string,
  answers: readonly string[],
  others: Iterable<string> = [],
): Grade {
  const forms = answers.flatMap(alternativesOf);
  // In capitals, ß is SS.
  const inCapitals =
    typed === typed.toUpperCase() ? forms.map((form) => tidy(form.toUpperCase())) : [];
  const right = new Set([...forms, ...inCapitals].map(squeezed));
  const bare = typed.normalize('NFKC').replace(/\([^()]*\)/g, ' ');
  const isRight = (text: string) => right.has(squeezed(tidy(text)));
  const parts = partsOf(bare);
  if (isRight(typed) || isRight(bare) || (parts.length > 0 && parts.every(isRight))) return 'right';

  const written = tidy(bare);
  if (written === '' || !forms.some((form) => isNearly(written, form))) return 'wrong';
  for (const other of others) if (alternativesOf(other).includes(written)) return 'wrong';
  return 'almost';
}

function isNearly(written: string, form: string): boolean {
  if (squeezed(withoutAccents(written)) === squeezed(withoutAccents(form))) return true;
  const [typedWords = [], words = []] = [written, form].map((text) =>
    text.split(/([^\p{L}\p{M}]+)/u),
  );
  const differing = words.flatMap((word, at) =>
    word === typedWords[at] ? [] : [[word, typedWords[at] ?? '']],
  );
  const [[word = '', typedWord = ''] = []] = differing;
  const isLongWord =
    /^[\p{L}\p{M}]+$/u.test(word) &&
    Array.from(word).length >= SHORTEST_WORD_WITH_TYPO &&
    !LONG_ARTICLE.test(word);
  return (
    words.length === typedWords.length &&
    differing.length === 1 &&
    isLongWord &&
    isOneTypo(Array.from(typedWord), Array.from(word))
  );
}

/** One letter is wrong, missing, added or swapped with the next. */
function isOneTypo(typed: readonly string[], word: readonly string[]): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  const restsAgree = (ofTyped: number, ofWord: number) =>
    typed.slice(at + ofTyped).join('') === word.slice(at + ofWord).join('');
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}
