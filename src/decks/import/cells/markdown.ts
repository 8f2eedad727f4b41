/** No pattern matches past another of its opening characters, which keeps matching linear. */
const MARKS = [
  /``? ?([^`]*[^` ]) ?``?/,
  /\\([\\`*_|[\]<>#$~])/,
  /!\[[^[\]]*\]\([^()]*\)|!\[\[[^[\]]*\]\]/,
  /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/,
  /\[([^[\]]*)\]\([^()]*\)/,
  /(?<![\w*])\*{1,3}([^\s*](?:[^*]*[^\s*])?)\*{1,3}(?![\w*])/,
];
const ANY_MARK = new RegExp(MARKS.map(({ source }) => source).join('|'), 'g');
const BOLD = /\*\*[^\s*][^*]*\*\*/;

export const hasBold = (line: string): boolean => BOLD.test(line);

/** The text of bold, italics, code and links. Underscores stay, as in `__init__` or a gap. */
export const withoutMarks = (text: string): string =>
  text.replace(ANY_MARK, (_, ...groups: unknown[]) => {
    const inner = groups.slice(0, -2).find((group) => group !== undefined);
    return typeof inner === 'string' ? inner : '';
  });
