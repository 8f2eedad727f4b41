// When two texts are the same answer, and when one is a slip of the pen for the other.

const SHORTEST_WORD_WITH_TYPO = 5;
/** The only articles that are long enough to pass for a typo. */
const LONG_ARTICLE = /^k?eine[mnrs]?$/;
const PLAIN_LETTERS: Record<string, string> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ı: 'i',
};

/** One form for case, spacing, quotes, dashes, brackets and the punctuation around a sentence. */
export function tidy(text: string): string {
  const even = text
    .replace(/[‘’‚‛ʼ`´]/g, "'")
    .replace(/[“”„‟«»「」]/g, '"')
    .normalize('NFKC')
    .replace(/İ/g, 'i')
    .toLowerCase()
    .replace(/[‐‒–—―−]/g, '-')
    .replace(/〜/g, '~')
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
  return even.replace(/^[¿¡\s]+|[\s.!?,;:。、؟]+$/g, '') || even;
}

/** Spaces do not count, unless they part two numbers. */
const squeezed = (text: string) => text.replace(/(?<!\d) | (?!\d)/g, '');

/** Without the punctuation between words. That inside `3.5` or `a.out` stays. */
const unpunctuated = (text: string) =>
  text
    .replace(/[,;:.!?،]+ |[¿¡、。]/g, ' ')
    .replace(/ +/g, ' ')
    .trim() || text;

/** Two texts are the same answer if they have one of these in common. */
export function keysOf(text: string): string[] {
  const tidied = tidy(text);
  return [squeezed(tidied), squeezed(unpunctuated(tidied))];
}

/** The marks of kana, and that of the Russian й, make another letter and are no accents. */
const withoutAccents = (text: string) =>
  text
    .replace(/[^й]+/g, (part) =>
      part.normalize('NFD').replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u0655\u0670]/g, ''),
    )
    .replace(/[ßœæøłđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** As people type `ö`, `ø` and `å` on a keyboard that lacks them. */
const spelledOut = (text: string) => text.replace(/[äöüø]/g, '$&e').replace(/å/g, 'aa');

/** Whether only accents differ, or one letter of a long word. */
export function isMisspelt(typed: string, form: string): boolean {
  const [written, right] = [unpunctuated(tidy(typed)), unpunctuated(tidy(form))];
  const bare = (text: string) => squeezed(withoutAccents(text));
  if ([right, spelledOut(right)].map(bare).includes(bare(written))) return true;

  const [typedWords = [], words = []] = [written, right].map((text) =>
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

/**
 * One letter is wrong, missing, added or swapped with the next. In an alphabet the last letter is
 * the word's ending, and another ending makes another word: `hablas` is no typo for `hablan`.
 */
function isOneTypo(typed: readonly string[], word: readonly string[]): boolean {
  let at = 0;
  while (at < word.length && typed[at] === word[at]) at++;
  if (at >= word.length - 1 && /\p{Ll}/u.test(word.at(-1) ?? '')) return false;
  const restsAgree = (ofTyped: number, ofWord: number) =>
    typed.slice(at + ofTyped).join('') === word.slice(at + ofWord).join('');
  const isSwap = typed[at] === word[at + 1] && typed[at + 1] === word[at] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}
