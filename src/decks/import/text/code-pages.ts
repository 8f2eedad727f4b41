// Before Unicode each region had its own code page, and a file does not say which it is in.
// So we try each, and score how much the result looks like the words of some language.
import { fractionOf } from '../fractions';
import { decoderOf } from './decoders';

export const WESTERN = 'windows-1252';

/** The letters beyond ASCII of each language, or of two that often share a list. */
const WESTERN_ALPHABETS =
  'àâæçéèêëîïôœùûüäöß áéíñóúüäöß áéíñóúüàâçèêëîïôœùû àèéìòùäöüß áàâãçéêíóôõúü àçéèíïóòúü åäöéüß åæøé áðéíóúýþæö äöõüšž';

/** Between code pages that fit equally well, the earlier wins. */
const ALPHABETS: Readonly<Record<string, string>> = {
  [WESTERN]: WESTERN_ALPHABETS,
  'windows-1250': 'ąćęłńóśźż áčďéěíňóřšťúůýžäôľ áéíóöőúüű čćđšž ăâîşţ',
  macintosh: WESTERN_ALPHABETS,
  'windows-1254': 'çğıöşüâîû',
  'windows-1257': 'ąčęėįšųūž āčēģīķļņšūž',
};

/** The commonest letters of each script. A wrong code page gives few of them. */
const SCRIPTS: Readonly<Record<string, string>> = {
  'windows-1251': 'оеаинтсрвлкмд',
  'koi8-r': 'оеаинтсрвлкмд',
  'windows-1253': 'αοιετσνηρςάίόέ',
  'windows-1255': 'יוהלארתבמשם',
  'windows-1256': 'اليمونرتبةع',
};
/** Real text has at least this fraction of those letters. */
const COMMON_FRACTION = 0.6;

/** The byte ranges of the common characters in each two-byte encoding. */
const DOUBLE_BYTES: Readonly<Record<string, RegExp>> = {
  'euc-kr': /[\xb0-\xc8][\xa1-\xfe]/,
  gbk: /[\xa1\xa3\xa8\xb0-\xd7][\xa1-\xfe]/,
  shift_jis: /[\x81-\x83\x88-\x98][\x40-\xfc]/,
  big5: /[\xa1\xa4-\xc6][\x40-\x7e\xa1-\xfe]/,
  'euc-jp': /[\xa1\xa4\xa5\xb0-\xcf][\xa1-\xfe]/,
};

export const CODE_PAGES = [ALPHABETS, SCRIPTS, DOUBLE_BYTES].flatMap((kind) => Object.keys(kind));

/** Punctuation and symbols that do not count as misspelling, some only at the edge of a word. */
const SIGNS = /[’´–—…\xa0\xad]|(?<!\p{L})[€£¥§©®°±µ¿¡«»„“”‘•·×÷¼½¾]|[€®™°²³ªº«»“”‘](?!\p{L})/gu;
const WORD = /[a-z\x80-\u{10ffff}]+/giu;
const BEYOND_ASCII = /[\x80-\u{10ffff}]/gu;
const ODD_CASE = /\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}/u;

/** How well some bytes read in a code page, from 0 to 1. `raw` has one character for each byte. */
export async function fitOf(name: string, raw: string): Promise<number> {
  const everyday = DOUBLE_BYTES[name];
  if (everyday) return fractionOf(raw.match(/[\x80-\xff].?/g) ?? [], (two) => everyday.test(two));

  const decode = await decoderOf(name);
  const text = decode(Buffer.from(raw, 'latin1')).replace(SIGNS, ' ');
  const words = (text.match(WORD) ?? []).filter((word) => lettersOf(word).length > 0);
  if (words.length === 0) return name === WESTERN ? 1 : 0;
  const alphabets = ALPHABETS[name]?.split(' ');
  if (alphabets) {
    return Math.max(
      ...alphabets.map((letters) => fractionOf(words, (word) => isSpelt(word, letters))),
    );
  }
  const common = fractionOf(
    words.flatMap(lettersOf),
    (letter) => !!SCRIPTS[name]?.includes(letter),
  );
  const isWord = (word: string) => /^[^\P{L}a-zA-Z]{2,}$/u.test(word) && !ODD_CASE.test(word);
  return fractionOf(words, isWord) * Math.min(1, common / COMMON_FRACTION);
}

const lettersOf = (word: string): string[] => word.toLowerCase().match(BEYOND_ASCII) ?? [];

/** A word of only accented letters is probably another script, read in the wrong code page. */
const isSpelt = (word: string, alphabet: string) =>
  lettersOf(word).every((letter) => alphabet.includes(letter)) &&
  (word.length === 1 || /[a-z]/i.test(word)) &&
  !ODD_CASE.test(word);
