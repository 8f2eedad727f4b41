// Each pattern stops at the next opening sign or takes all the rest, so none reads a field twice.
const COMMENT = /<!--.*?(?:-->|$)/gs;
const CODE = /<(style|script)\b.*?(?:<\/\1>|$)/gis;
/** The small reading above a Chinese character, and its brackets. */
const RUBY = /<r[tp]\b.*?(?:<\/(?:r[tp]|ruby)>|$)/gis;
const SOUND = /\[(?:sound|anki:play):[^[\]]*\]/gi;
/** Only digits and signs are a power: the raised letters of "1st" or "Mme" are plain text. */
const POWER = /<sup\b[^<>]*>(?=[-+−\d]|[a-z]<)/gi;
const BREAK = /<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

/** Marks that hardly stand in a list unless Anki wrote it. A lone `<b>` may well be a face. */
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
