// Lists that have nothing but spaces between their columns. Each function puts tabs there.
import { nearlyAll } from '../fractions';
import { sampleOf } from './hand-typed';

const PHONETICS = /\s(\[[^[\]]+\]|\/[^/]+\/)\s/;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;
/** Such as "n." or "adj.", which belongs to the meaning after it. */
const WORD_CLASS = /^(n|v|v[ti]|a|adj|adv|prep|pron|conj|num|art|int)\.$/;

/** Splits `otter [ˈɒtə] 水獭`, `кот cat` and `run v. to hurry`. Null unless nearly every line is like that. */
export function scriptsAsTabs(lines: readonly string[]): string[] | null {
  const sample = sampleOf(lines);
  const fits = sample.length > 1 && nearlyAll(sample, (line) => splitByScript(line) !== null);
  if (!fits) return null;
  const hasPhonetics = sample.some((line) => PHONETICS.test(line));
  return lines.map((line) => {
    const cells = splitByScript(line) ?? [line];
    return cells.join(hasPhonetics && cells.length === 2 ? '\t\t' : '\t');
  });
}

function splitByScript(line: string): string[] | null {
  const phonetics = PHONETICS.exec(line);
  if (phonetics) {
    const { 0: whole, index } = phonetics;
    return [line.slice(0, index), whole, line.slice(index + whole.length)];
  }
  const words = line.trim().split(/\s+/);
  const startsLatin = !NOT_LATIN.test(words[0] ?? '');
  let at = words.findIndex((word) => /\p{L}/u.test(word) && NOT_LATIN.test(word) === startsLatin);
  if (at < 0) at = words.slice(0, -1).findIndex((word) => WORD_CLASS.test(word));
  while (at > 1 && WORD_CLASS.test(words[at - 1] ?? '')) at -= 1;
  return at > 0 ? [words.slice(0, at).join(' '), words.slice(at).join(' ')] : null;
}

/** Splits at every space if all lines have as many words, and else only at the first. */
export function spacesAsTabs(lines: readonly string[]): string[] {
  const counts = new Set(sampleOf(lines).map((line) => line.trim().split(/\s+/).length));
  const spaces = counts.size === 1 ? /\s+/g : /\s+/;
  return lines.map((line) => line.trim().replace(spaces, '\t'));
}
