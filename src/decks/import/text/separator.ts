// Finds the separator that splits the most lines.
import { SAMPLE_ROWS } from '../parsed-list';
import { isCommentOrRule } from './comments';
import { customSeparator } from './custom-separator';

interface Candidate {
  readonly separators: readonly string[];
  /** Matches a line that uses it. */
  readonly sign: RegExp;
}

const DASHES = [' - ', ' – ', ' — '];

/** Stands for the spaces between columns that are lined up. */
export const GAP = '  ';

/** Between candidates that split equally many lines, the earlier wins. */
const PLAIN: readonly Candidate[] = [
  { separators: ['\t'], sign: /\S\s*\t/ },
  { separators: ['|'], sign: /\|/ },
  { separators: [' = '], sign: / = / },
  { separators: DASHES, sign: / [-–—] / },
  { separators: [' = ', ...DASHES], sign: / [-–—=] / },
  { separators: [' -> ', ' => ', ' → '], sign: / (->|=>|→) / },
  { separators: [';'], sign: /;(?! )/ },
  { separators: [','], sign: /,(?! )/ },
];

/** These are common inside a face too, and a comma with a space after it most of all. */
const PROSE: readonly Candidate[] = [
  { separators: ['::', ':::'], sign: /^(?!.*\{\{c\d).*::/ },
  { separators: ['=', '=>'], sign: /^((?!:\/\/).)*=/ },
  { separators: [': ', '：'], sign: /(?<!:): |：/ },
  { separators: [';'], sign: /;/ },
  { separators: [' / '], sign: / \/ / },
  { separators: [GAP], sign: /[^\s,;:|/>→](?: [ \u3000]|\u3000)[ \u3000]*[^\s,;:|]/ },
  { separators: [',', '，'], sign: /[,，]/ },
  { separators: ['、'], sign: /、/ },
];

/** Like "Animals:", above a part of a typed list. */
const SECTION = /^[\p{L}\d ]+: *$/u;
const SAMPLE_WIDTH = 2000;
const MAX_TITLES = 3;
const QUOTED = /(^|[,;|\t=-] *)"(?:[^"]|""){0,2000}"(?= *($|[,;|\t=-]))/gm;

/** Whether a line has a separator in a form that ordinary sentences do not use. */
export const looksLikePair = (line: string): boolean =>
  /\S\t+\S|[^\s\d][,;|]\S| [-–—=|] /.test(line);

/** Every known separator that occurs in the lines, for the preview to offer. */
export const separatorsIn = (lines: readonly string[]): string[] =>
  [...PLAIN, ...PROSE]
    .flatMap(({ separators }) => separators)
    .filter((separator) => separator !== GAP && lines.some((line) => line.includes(separator)));

/** None for a list of one column. */
export function findSeparators(lines: readonly string[], fileName: string): readonly string[] {
  const sample = unquotedSample(lines);
  const splitBy = ({ sign }: Candidate) => sample.filter((line) => sign.test(line));
  const likely = [
    ...PLAIN.filter((candidate) => areHalf(splitBy(candidate), sample)),
    ...[...ownCandidate(sample), ...PROSE].filter(
      (candidate) => splitBy(candidate).length > sample.length / 2,
    ),
  ];
  const most = Math.max(...likely.map((candidate) => splitBy(candidate).length));
  const [best, ...rivals] = likely.filter((candidate) => splitBy(candidate).length === most);
  if (!best || /[\t|]/.test(best.separators.join(''))) return best?.separators ?? [];

  // What a spreadsheet saves with also wins a tie in a .csv file.
  const saved = [best, ...rivals].filter((one) => PLAIN.includes(one) && isSaved(one));
  const first = /\.csv$/i.test(fileName) ? (saved[0] ?? best) : best;
  return isSaved(first) && saved.length > 1 ? commaOrSemicolon(splitBy(first)) : first.separators;
}

const isSaved = ({ separators: [first] }: Candidate) => first === ',' || first === ';';

/** Half of the lines below any title. If only one of several has a sign, it is part of a word. */
function areHalf(split: readonly string[], sample: readonly string[]): boolean {
  if (split[0] === undefined || (split.length === 1 && sample.length > 2)) return false;
  const titles = Math.min(MAX_TITLES, sample.indexOf(split[0]), split.length);
  return split.length >= (sample.length - titles) / 2;
}

/** A list's own separator, such as `///`. One bare sign may be part of each word, as in "T-shirt". */
function ownCandidate(sample: readonly string[]): Candidate[] {
  const own = customSeparator(sample);
  if (own === null || own.length === 1 || /^::+$/.test(own)) return [];
  return [{ separators: [own], sign: new RegExp(own.replace(/[^\w\s]/g, '\\$&')) }];
}

/** Picks the one that occurs equally often on each line. In a tie, the commas may be decimal. */
function commaOrSemicolon(lines: readonly string[]): string[] {
  const isSteady = (sign: string) =>
    new Set(lines.map((line) => line.split(sign).length)).size === 1;
  return isSteady(',') && !isSteady(';') ? [','] : [';'];
}

/** The first lines that could be rows. Quoted text becomes `q`, which hides separators inside it. */
function unquotedSample(lines: readonly string[]): string[] {
  const start = lines.findIndex((line) => line.trim() !== '' && !isCommentOrRule(line));
  const sample = lines
    .slice(start, start + SAMPLE_ROWS)
    .map((line) => line.slice(0, SAMPLE_WIDTH))
    .join('\n')
    .replace(QUOTED, '$1q')
    .split('\n')
    .filter((line) => line.trim() !== '' && !isCommentOrRule(line) && !SECTION.test(line));
  // Tabs that stand only at the ends of lines are padding, and no separator.
  const hasTabs = sample.some((line) => line.trim().includes('\t'));
  return hasTabs ? sample : sample.map((line) => line.replaceAll('\t', ''));
}
