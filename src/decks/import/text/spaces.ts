// Lists that have nothing but spaces between their columns. Each function puts tabs there.
import { most, nearlyAll } from '../fractions';
import { sampleOf } from './hand-typed';

const WIDE_GAP = /(?<=\S)(?:[ \u3000]{2,}|\u3000)(?=\S)/g;
/** A dash or an equals sign that only some lines have beside their gap. */
const SIGN_AT_GAP = / [-–—=]\t|\t[-–—=][ \t](?!\d)/;
/** Between spaces, or else in brackets before a word class or another script. */
const PHONETICS =
  /\s(\[[^[\]]+\]|\/[^/]+\/)\s|\[[^[\]]+\](?= ?([a-z]{1,4}\.|[^\P{L}\p{sc=Latin}]))/u;
const NOT_LATIN = /[^\P{L}\p{sc=Latin}\p{sc=Common}]/u;
/** Such as "n." or "adj.", which belongs to the meaning after it. */
const WORD_CLASS = /^(n|v|v[ti]|a|adj|adv|prep|pron|conj|num|art|int)\.$/;

export const gapsAsTabs = (lines: readonly string[]): string[] =>
  lines.map((line) => line.trim().replace(WIDE_GAP, '\t').replace(SIGN_AT_GAP, '\t'));

/** True for `otter 水獭，海獭`: the faces divide before any comma, which is then prose. */
export function isSplitByScript(lines: readonly string[], separators: readonly string[]): boolean {
  const sample = sampleOf(lines);
  const before = (line: string) =>
    separators.reduce((start, separator) => start.split(separator, 1)[0] ?? '', line);
  return (
    separators.every((separator) => /^[,;，、]$/.test(separator)) &&
    sample.length > 1 &&
    nearlyAll(sample, (line) => splitByScript(before(line)) !== null) &&
    !most(sample, (line) => /[,;][a-z"]/i.test(line))
  );
}

/** Splits `otter [ˈɒtə] 水獭`, `кот cat` and `run v. to hurry`. */
export function scriptsAsTabs(lines: readonly string[]): string[] {
  const hasPhonetics = sampleOf(lines).some((line) => PHONETICS.test(line));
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

/** Splits at wide gaps, or at every space if all lines have equal word counts, or else at the first. */
export function spacesAsTabs(lines: readonly string[]): string[] {
  if (most(sampleOf(lines), (line) => line.search(WIDE_GAP) >= 0)) return gapsAsTabs(lines);
  const counts = new Set(sampleOf(lines).map((line) => line.trim().split(/\s+/).length));
  const spaces = counts.size === 1 ? /\s+/g : /\s+/;
  return lines.map((line) => line.trim().replace(spaces, '\t'));
}
