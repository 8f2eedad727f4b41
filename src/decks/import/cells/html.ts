// Each pattern stops at the next opening bracket or at the end, which keeps matching linear.
const COMMENT = /<!--.*?(?:-->|$)/gs;
const CODE = /<(style|script)\b.*?(?:<\/\1>|$)/gis;
/** The pronunciation printed above a Chinese character, and its brackets. */
const RUBY = /<r[tp]\b.*?(?:<\/(?:r[tp]|ruby)>|$)/gis;
const SOUND = /\[(?:sound:|anki:(?:play|tts)\b|\/anki:tts)[^[\]]*\]/gi;
/** A word with its kana in brackets. The space before it only marks where the word starts. */
const FURIGANA = / ?([^ >[\]]{0,20}[\p{sc=Han}々\d])\[[\p{scx=Hiragana}\p{scx=Katakana}]+\]/gu;
/** The back of an exported card repeats its front, above this rule. */
const ANSWER_RULE = /<hr id=["']?answer\b[^<>]*>/i;
/** A superscript that is an exponent, and so becomes `^`. Those in "1st" and "Mme" are not. */
const POWER = /<sup\b[^<>]*>(?=[-+−\d]|[a-z]<)/gi;
const BREAK =
  /<(\/?(br|div|p|li|t[rdh]|hr|h\d|blockquote|pre|[ou]l|table|section|center|summary)|d[dt])\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

/** Clear signs of HTML. A lone `<b>` is not enough, since it may be the word to learn. */
const CLEARLY_HTML = /<(\w+)\b[^<>]*>[^<>]+<\/\1>|\w<br ?\/?>|&nbsp;|\[sound:|<img src=/i;

export const looksLikeHtml = (line: string): boolean => CLEARLY_HTML.test(line);

/** Anki leaves sounds and furigana in a field even when it exports without HTML. */
export const withoutBrackets = (field: string): string =>
  field.includes('[') ? field.replace(SOUND, '').replace(FURIGANA, '$1') : field;

/** Gives a function that turns a field of Anki's into the text that a learner sees. */
export async function htmlReader(): Promise<(field: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (field) => decodeHTML(withoutBrackets(field.includes('<') ? withoutTags(field) : field));
}

const withoutTags = (field: string) =>
  (field.split(ANSWER_RULE).at(-1) ?? '')
    .replace(COMMENT, '')
    .replace(CODE, '')
    .replace(RUBY, '')
    .replace(POWER, '^')
    .replace(BREAK, ' ')
    .replace(TAG, '');
