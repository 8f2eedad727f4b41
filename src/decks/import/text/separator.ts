import { shellWord } from '../../../text/shell';
import type { ListProblem } from '../findings';
import { SAMPLE_ROWS } from '../table';
import { isCommentOrRule } from './comments';
import { customSeparator } from './custom-separator';

export interface Split {
  /** None in a list of one column. */
  readonly separators: readonly string[];
  readonly problem?: ListProblem;
}

interface Candidate {
  readonly separators: readonly string[];
  /** Matches a line that uses it. */
  readonly sign: RegExp;
  /** `saved` by programs, `typed` by people, or `prose` if it is also common in sentences. */
  readonly kind: 'saved' | 'typed' | 'prose';
}

const DASHES = [' - ', ' – ', ' — '];

/** Between candidates that fit equally many lines, the earlier wins. */
const CANDIDATES: readonly Candidate[] = [
  { separators: ['\t'], sign: /\S\s*\t/, kind: 'saved' },
  { separators: ['|'], sign: /\|/, kind: 'saved' },
  { separators: [';'], sign: /;(?! )/, kind: 'saved' },
  { separators: [' = '], sign: / = /, kind: 'typed' },
  { separators: DASHES, sign: / [-–—] /, kind: 'typed' },
  { separators: [','], sign: /,(?! )/, kind: 'saved' },
  { separators: [' = ', ...DASHES], sign: / [-–—=] /, kind: 'typed' },
  { separators: [' -> ', ' => ', ' → '], sign: / (->|=>|→) /, kind: 'typed' },
  { separators: ['::', ':::'], sign: /^(?!.*\{\{c\d).*::/, kind: 'prose' },
  { separators: [';'], sign: /;/, kind: 'prose' },
  { separators: [',', '，'], sign: /[,，]/, kind: 'prose' },
  { separators: ['、'], sign: /、/, kind: 'prose' },
  { separators: ['=', '=>'], sign: /=/, kind: 'prose' },
  { separators: [': ', '：'], sign: /(?<!:): |：/, kind: 'prose' },
  { separators: [' / '], sign: / \/ /, kind: 'prose' },
];

/** Like "Animals:", above a part of a typed list. */
const SECTION = /^[\p{L}\d ]+: *$/u;
const SAMPLE_WIDTH = 2000;
const QUOTED = /(^|[,;|\t=-] *)"(?:[^"]|""){0,2000}"(?= *($|[,;|\t=-]))/gm;

/** Whether a line has a separator in a form that ordinary sentences do not use. */
export const looksLikePair = (line: string): boolean =>
  /\S\t+\S|[^\s\d][,;|]\S| [-–—=|] /.test(line);

/** Every known separator that occurs in the lines, for the preview to offer. */
export const separatorsIn = (lines: readonly string[]): string[] =>
  CANDIDATES.flatMap(({ separators }) => separators).filter((separator) =>
    lines.some((line) => line.includes(separator)),
  );

/** What splits the lines into columns. */
export function findSeparators(lines: readonly string[], fileName: string): Split {
  const padded = unquotedSample(lines);
  // Tabs that stand only at the ends of lines are padding, and no separator.
  const hasTabs = padded.some(({ text }) => text.trim().includes('\t'));
  const sample = hasTabs
    ? padded
    : padded.map((line) => ({ ...line, text: line.text.replaceAll('\t', '') }));
  const fits = candidatesFor(sample)
    .map((candidate) => ({
      ...candidate,
      lines: sample.filter(({ text }) => candidate.sign.test(text)),
    }))
    .filter(({ kind, lines }) => {
      if (kind === 'prose') return lines.length > sample.length / 2;
      if (!lines[0] || isStray(lines, sample)) return false;
      // Lines above the first that fits may be a title.
      const titles = Math.min(3, sample.indexOf(lines[0]), lines.length);
      return lines.length >= (sample.length - titles) / 2;
    });
  const most = Math.max(...fits.map(({ lines }) => lines.length));
  const tied = fits.filter(({ lines }) => lines.length === most);
  const [best] = tied;
  if (!best) return { separators: [] };

  const byHand = tied.find(({ kind }) => kind === 'typed');
  const saved = tied.filter(({ kind }) => kind === 'saved');
  const [rival] = saved.flatMap(({ separators }) => separators);
  if (rival === ';' && saved.length > 1) return { separators: commaOrSemicolon(best.lines) };
  if (!byHand || (rival !== ',' && rival !== ';')) return { separators: best.separators };
  if (/\.csv$/i.test(fileName)) return { separators: [rival] };
  const [dash = ''] = byHand.separators;
  const note = `Line ${best.lines[0]?.number ?? 1} could be split at "${rival}" or at "${dash}".`;
  const flag = (separator: string) => `--separator ${shellWord(separator, process.platform)}`;
  const advice = `Say which, with ${flag(rival)} or ${flag(dash)}.`;
  return { separators: [rival], problem: { note, advice, isTie: true } };
}

/** Adds a custom separator such as `///`, ranked above those that are common in sentences. */
function candidatesFor(sample: readonly NumberedLine[]): readonly Candidate[] {
  const own = customSeparator(sample.map(({ text }) => text));
  // One bare sign may be part of each word, as in "T-shirt" or "12:30".
  if (own === null || own.length === 1 || /^::+$/.test(own)) return CANDIDATES;
  const sign = new RegExp(own.replace(/[^\w\s]/g, '\\$&'));
  const at = CANDIDATES.findIndex(({ kind }) => kind === 'prose');
  return CANDIDATES.toSpliced(at, 0, { separators: [own], sign, kind: 'prose' });
}

interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

/** If only one of several lines has the separator, it is probably part of a word. */
const isStray = (fitting: readonly NumberedLine[], sample: readonly NumberedLine[]) =>
  fitting.length === 1 && sample.length > 2;

/** Picks the one that occurs equally often on each line. In a tie, the commas may be decimal. */
function commaOrSemicolon(lines: readonly NumberedLine[]): string[] {
  const isSteady = (sign: string) =>
    new Set(lines.map(({ text }) => text.split(sign).length)).size === 1;
  return isSteady(',') && !isSteady(';') ? [','] : [';'];
}

/**
 * The first lines that could be rows. Quoted text becomes `q`, which hides separators inside it.
 * Its line breaks become \v and then empty lines, so that later lines keep their numbers.
 */
function unquotedSample(lines: readonly string[]): NumberedLine[] {
  const start = lines.findIndex((line) => line.trim() !== '' && !isCommentOrRule(line));
  return lines
    .slice(start, start + SAMPLE_ROWS)
    .map((line) => line.slice(0, SAMPLE_WIDTH))
    .join('\n')
    .replace(
      QUOTED,
      (quoted, before: string) => `${before}q${'\v'.repeat(quoted.split('\n').length - 1)}`,
    )
    .split('\n')
    .flatMap((text) => [text, ...new Array<string>(text.split('\v').length - 1).fill('')])
    .map((text, index) => ({ number: start + index + 1, text }))
    .filter(({ text }) => text.trim() !== '' && !isCommentOrRule(text) && !SECTION.test(text));
}
