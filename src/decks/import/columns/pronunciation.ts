// Detects a column without a heading that gives the pronunciation of another.
import { fractionOf, most, nearlyAll } from '../fractions';
import type { Column } from './column';
import type { Supplement } from './headings';

const PHONETICS = /^\[.+\]$|^\/.+\/$|[ˈˌːɐɑɒɜɡɪɹɾʀʁʃʊʌʒɥ]/;
const KANA = /^[\p{scx=Hiragana}\p{scx=Katakana}\p{P}\p{S} ]+$/u;
const HAN = /\p{sc=Han}/u;
const EAST_ASIAN = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const PINYIN = /(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?[aeiouv]{1,3}(?:ng|n|r)?[1-5]?/g;
const ROMAJI = /(?:[kgsztdnhbpmr]y|s?sh|[ct]?ch|t?ts|kk|ss|tt|pp|[kgszjtdnhfbpmyrw])?[aeiou]|n/g;
const TONE = /[āēīōūǎěǐǒǔǖǘǚǜ]|[a-z][1-4]/;

export function pronunciationKind(column: Column, columns: readonly Column[]): Supplement | null {
  const texts = column.cells.filter(Boolean);
  const all = (test: (text: string) => boolean) => nearlyAll(texts, test);
  if (all((text) => PHONETICS.test(text))) return 'phonetics';

  const others = columns.filter((other) => other !== column);
  const beside = others.filter(({ cells }) => most(cells, (cell) => EAST_ASIAN.test(cell)));
  if (beside.length === 0) return null;
  const isRespelt = beside.some((other) => other.at < column.at && isAsLong(column, other));
  if (all((text) => KANA.test(text)) || isRespelt) return 'spelling';

  const hasTones = fractionOf(texts, (text) => TONE.test(text)) > 0.25;
  // Spanish or Italian can pass for syllables too, so the last column needs tones to count.
  if (column === columns.at(-1) && !hasTones) return null;
  return [PINYIN, ROMAJI].some((syllable) => all((text) => isMadeOf(syllable, text)))
    ? 'pronunciation'
    : null;
}

/** Traditional characters match the simplified ones one for one, so the lengths are equal. */
const isAsLong = ({ cells }: Column, other: Column) =>
  nearlyAll(
    [...cells.entries()],
    ([at, cell]) => HAN.test(cell) && cell.length === other.cells[at]?.length,
  );

const isMadeOf = (syllable: RegExp, text: string) =>
  !/\p{L}/u.test(text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replace(syllable, ''));
