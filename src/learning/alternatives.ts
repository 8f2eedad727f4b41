// The ways of writing an answer that all count as that answer.

const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|【[^【】]*】|〔[^〔〕]*〕/g;
/** What a dictionary puts after a word: `-e`, `¨-er`, `m.`, `pl`. */
const ENDING = /^["¨]?\s?[-–~]|^¨|^([mfn]|pl|sg)\.?$/;
const ARTICLE = /^(der|die|das)$/;
/** A longer part between commas is a clause of a sentence. */
const MOST_WORDS = 4;

/** One form for case, spacing, quotes, Unicode and the punctuation around a sentence. */
export function tidy(text: string): string {
  const even = text
    .replace(/[‘’‚‛ʼ`´]/g, "'")
    .replace(/[“”„‟«»「」]/g, '"')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
  return even.replace(/^[¿¡\s]+|[\s.!?,;:。、؟]+$/g, '') || even;
}

/** The answer as a whole, each of its alternatives, and all of them with and without their brackets. */
export function alternativesOf(answer: string): string[] {
  const whole = answer.normalize('NFKC');
  const bare = whole.replace(BRACKETS, ' ').trim() || whole;
  const opened = whole.replace(BRACKETS, (text) => (/[,;]/.test(text) ? text : text.slice(1, -1)));
  const joined = whole.replace(BRACKETS, '').trim() || whole;
  const parts = [...partsOf(bare), ...(/[([]/.test(opened) ? [] : partsOf(opened))];
  return [
    ...new Set([whole, bare, joined, opened, ...parts].flatMap(withEachSlashedWord).map(tidy)),
  ];
}

/** `big; large` has two parts, and `der Hund, -e` one. Numbers and sentences stay whole. */
export function partsOf(text: string): string[] {
  return text
    .split(/;| \/ (?!\d)/)
    .flatMap((sense) => {
      const parts = sense.split(/(?<!\d),|,(?!\d)|、/).map((part) => part.trim());
      const [first = '', ...rest] = parts;
      const isNoun = /^\p{Lu}\S*$/u.test(first);
      const others = ENDING.test(first)
        ? rest
        : rest.filter((part) => !ENDING.test(part) && !(isNoun && ARTICLE.test(part)));
      const isSentence =
        /[.!?。]$/.test(others.at(-1) ?? '') ||
        parts.some((part) => part.split(' ').length > MOST_WORDS);
      return isSentence ? [sense.trim()] : [first, ...others];
    })
    .filter(
      (part, index, [first = '']) =>
        part !== '' && (index === 0 || ENDING.test(first) || !ENDING.test(part)),
    );
}

/** `der/die Angestellte` is `der Angestellte` and `die Angestellte` too. */
function withEachSlashedWord(text: string): string[] {
  // Whole words only, so that `1/2` and `m/s` stay as they are.
  const words = /\p{L}{3,}(?:\/\p{L}{3,})+/u.exec(text)?.[0];
  return words ? [text, ...words.split('/').map((word) => text.replace(words, word))] : [text];
}
