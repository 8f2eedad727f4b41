// An answer in a list stands for a few forms: `Hund (der)` for itself, `Hund` and `der Hund`.
// Each rule here takes a text to the forms that it stands for, and `formsOf` applies them in turn.

export interface Form {
  readonly text: string;
  /** False where it may be only a piece of the answer. Typing it is then Almost. */
  readonly isSure: boolean;
}

const formOf = (text: string, isSure = true): Form => ({ text: text.trim(), isSure });

const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|【[^【】]*】|〔[^〔〕]*〕/g;
/** What a dictionary puts after a word: `-e`, `¨-er`, `m.`, `pl`. */
const ENDING = /^["¨]?\s?[-–~](?!\d)|^¨|^([mfn]|pl|sg)\.?$/;
const ARTICLE = /^(der|die|das|de|het|en|ett|the|to|an?|l[aeo]s?|l['’]|el|il|gli|une?|[ao]s?)$/;
/** A letter of a script that puts spaces between words, or a digit. Brackets can touch these. */
const WORD_LETTER = /[\p{LC}\d]/u;
/** A longer part between commas is a clause of a sentence. */
const MOST_WORDS = 4;
/** Each pair of brackets multiplies the forms, so with more they are all kept or all left out. */
const MOST_BRACKETS = 4;

/** `isSeries` tells whether so many parts between commas may belong together, as `go, went, gone` do. */
export function formsOf(
  answer: string,
  isSeries: (parts: number) => boolean = () => false,
): Form[] {
  const rules = [bySemicolons, (text: string) => byCommas(text, isSeries), bySlashes, byBrackets];
  let forms = [formOf(answer.normalize('NFKC'))];
  for (const rule of rules)
    forms = forms.flatMap((form) => [
      form,
      ...rule(form.text).map(({ text, isSure }) => formOf(text, isSure && form.isSure)),
    ]);
  return forms.filter(({ text }) => text !== '');
}

/** Splits at a separator that stands outside brackets. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const masked = text.replace(BRACKETS, (inside) => '#'.repeat(inside.length));
  let start = 0;
  return masked.split(separator).map((part) => {
    const at = masked.indexOf(part, start);
    start = at + part.length;
    return text.slice(at, start).trim();
  });
}

export const SEMICOLON = /;| \/ (?!\d)/;
export const COMMA = /(?<!\d),|,(?!\d)|[、،]/;

function bySemicolons(text: string): Form[] {
  const senses = splitOutside(text, SEMICOLON);
  if (senses.length === 1) return [];
  return senses.filter((sense, at) => at === 0 || !ENDING.test(sense)).map((one) => formOf(one));
}

/** `to begin, to start` are alternatives. In `Katze, die, -n` the article and the ending belong to the word. */
function byCommas(text: string, isSeries: (parts: number) => boolean): Form[] {
  const parts = splitOutside(text, COMMA).filter(Boolean);
  if (parts.length < 2 || splitOutside(text, SEMICOLON).length > 1) return [];
  const words: { word: string; tags: string[] }[] = [];
  for (const part of parts) {
    const last = words.at(-1);
    const belongsToLast = [ENDING, ARTICLE].some(
      (kind) => last && kind.test(part) && !kind.test(last.word),
    );
    if (belongsToLast) last?.tags.push(part);
    else words.push({ word: part, tags: [] });
  }
  const isSentence =
    /[.!?。]$/.test(words.at(-1)?.word ?? '') ||
    words.some(({ word }) => wordsOf(word.replace(BRACKETS, '')).length > MOST_WORDS);
  if (words.length > 1 && isSentence) return [];
  const beginAlike = new Set(words.map(({ word }) => wordsOf(word)[0])).size === 1;
  const isSure = beginAlike || !isSeries(words.length);
  return words.flatMap(({ word, tags }) => withTags(word, tags).map((one) => formOf(one, isSure)));
}

/** Any tags at the end may be left out, and an article may go in front. */
function withTags(word: string, tags: readonly string[]): string[] {
  const article = tags.find((tag) => ARTICLE.test(tag));
  const shortened = [word, ...tags].map((_, at, all) => all.slice(0, at + 1).join(', '));
  const endings = tags.filter((tag) => tag !== article);
  return article ? [...shortened, ...withTags(`${article} ${word}`, endings)] : shortened;
}

const wordsOf = (text: string) => text.trim().split(/ +/);

/** A slash parts phrases, as in `to go/to leave`, or single words, as in `el/la estudiante`. */
function bySlashes(text: string): Form[] {
  const phrases = splitOutside(text, /(?<=[\p{L}#.])\/(?=[\p{L}-])/u);
  if (phrases.length === 1 || splitOutside(text, SEMICOLON).length > 1) return [];
  if (phrases.some((phrase) => wordsOf(phrase).length === 1)) return bySlashedWord(text);
  const starts = phrases.map((phrase) => wordsOf(phrase)[0] ?? '');
  if (new Set(starts).size === 1 || starts.every((start) => ARTICLE.test(start)))
    return phrases.map((phrase) => formOf(phrase));
  // It could be either: `pick up/put down`, or `a big/small house`.
  const either = [...phrases, ...bySlashedWord(text).map((form) => form.text)];
  return either.map((one) => formOf(one, false));
}

function bySlashedWord(text: string): Form[] {
  const slashed = /\p{L}+(?:\/-?\p{L}+)+/u.exec(text)?.[0];
  if (!slashed) return [];
  const withWord = (word: string, isSure = true) => formOf(text.replace(slashed, word), isSure);
  const [, word, ending] = /^(\p{L}{4,})\/(-\p{L}+|[aeiou]\p{L}?)$/u.exec(slashed) ?? [];
  // An ending takes the place of a last vowel: `cansado/a`, but `profesor/a`.
  if (word && ending)
    return [withWord(word), withWord(word.replace(/[aeiou]$/, '') + ending.replace('-', ''))];

  const words = slashed.split('/');
  const lengths = words.map(({ length }) => length);
  const areArticles = text !== slashed && words.every((one) => ARTICLE.test(one));
  // Short ones may be a unit: `m/s` surely is one, and `mg/dl` looks like `he/she`.
  if (Math.min(...lengths) === 1 && !areArticles) return [];
  const isSure = areArticles || Math.min(...lengths) >= 3 || Math.max(...lengths) >= 4;
  return words.map((one) => withWord(one, isSure));
}

/** Each pair of brackets may be kept, opened or left out, and a note at the end may go in front. */
function byBrackets(text: string): Form[] {
  const all = [...text.matchAll(BRACKETS)];
  const ways = all.map(({ 0: whole, index }) => {
    const [before, after] = [text[index - 1], text[index + whole.length]].map((letter) =>
      WORD_LETTER.test(letter ?? ''),
    );
    const inside = whole.slice(1, -1);
    if (!before && !after) return [whole, `(${inside})`, inside, ''].map((one) => formOf(one));
    // Brackets that touch a word are part of it. Only in `colo(u)r` are they surely optional.
    const mayBeOptional = /^\p{L}+$/u.test(inside);
    const isSure = before && after && /^\p{Ll}+$/u.test(inside);
    return [formOf(whole), ...(mayBeOptional ? [formOf(inside, isSure), formOf('', isSure)] : [])];
  });
  const choices =
    all.length > MOST_BRACKETS ? [ways.flatMap((way) => way.slice(-1))] : combinations(ways);
  const forms = choices.map((chosen) => {
    let at = 0;
    const filled = text.replace(BRACKETS, () => chosen[at++]?.text ?? '');
    return formOf(
      filled,
      chosen.every(({ isSure }) => isSure),
    );
  });
  const [, word, note] = /^([^()[\]]+) [([]([^()[\]]+)[)\]]$/.exec(text) ?? [];
  return all.length === 0 ? [] : [...forms, ...(note ? [formOf(`${note} ${word}`)] : [])];
}

const combinations = <T>([first, ...rest]: readonly T[][]): T[][] =>
  first ? combinations(rest).flatMap((tail) => first.map((one) => [one, ...tail])) : [[]];
