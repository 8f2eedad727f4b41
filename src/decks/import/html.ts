const HIDDEN =
  /<!--.*?-->|<(style|script|rt)\b.*?<\/\1>|\[sound:[^[\]]*\]|\[anki:play:[^[\]]*\]/gis;
const BREAK = /<\/?(br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;
const CLOZE = /\{\{c\d+::([^{}]*?)(::[^{}]*)?\}\}/g;

/** Marks that hardly stand in a list unless Anki wrote it. A lone `<b>` may well be a face. */
const CLEARLY_HTML = /<(\w+)\b[^<>]*>[^<>]+<\/\1>|\w<br ?\/?>|&nbsp;|\[sound:|<img src=/i;

/** Far beyond any face, and it keeps the patterns above quick. */
const MAX_LENGTH = 20_000;

export const looksLikeHtml = (line: string): boolean =>
  line.length < MAX_LENGTH && CLEARLY_HTML.test(line);

/** Anki leaves its sound tags in a field even when it exports without HTML. */
export const withoutSounds = (field: string): string => field.replace(/\[sound:[^[\]]*\]/g, '');

/** Gives a function that turns a field of Anki's into the text that a learner sees. */
export async function htmlReader(): Promise<(field: string) => string> {
  const { decodeHTML } = await import('entities/decode');
  return (field) =>
    field.length > MAX_LENGTH
      ? field
      : decodeHTML(
          field.replace(HIDDEN, '').replace(BREAK, ' ').replace(TAG, '').replace(CLOZE, '$1'),
        );
}
