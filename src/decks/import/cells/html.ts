// Each pattern stops at the next opening bracket or at the end, which keeps matching linear.
const COMMENT = /<!--.*?(?:-->|$)/gs;
const CODE = /<(style|script)\b.*?(?:<\/\1>|$)/gis;
/** The pronunciation printed above a Chinese character, and its brackets. */
const RUBY = /<r[tp]\b.*?(?:<\/(?:r[tp]|ruby)>|$)/gis;
const SOUND = /\[(?:sound|anki:play):[^[\]]*\]/gi;
/** A superscript that is an exponent, and so becomes `^`. Those in "1st" and "Mme" are not. */
const POWER = /<sup\b[^<>]*>(?=[-+−\d]|[a-z]<)/gi;
const BREAK = /<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

/** Clear signs of HTML. A lone `<b>` is not enough, since it may be the word to learn. */
const CLEARLY_HTML = /<(\w+)\b[^<>]*>[^<>]+<\/\1>|\w<br ?\/?>|&nbsp;|\[sound:|<img src=/i;

export const looksLikeHtml = (line: string): boolean => CLEARLY_HTML.test(line);

/** Anki leaves its sound tags in a field even when it exports without HTML. */
export const withoutSounds = (field: string): string => field.replace(SOUND, '');

/** Gives a function that turns a field of Anki's into the text that a learner sees. */
export async function htmlReader(): Promise<(field: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (field) => decodeHTML(withoutSounds(field.includes('<') ? withoutTags(field) : field));
}

const withoutTags = (field: string) =>
  field
    .replace(COMMENT, '')
    .replace(CODE, '')
    .replace(RUBY, '')
    .replace(POWER, '^')
    .replace(BREAK, ' ')
    .replace(TAG, '');
