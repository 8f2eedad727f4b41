import { accept, refuse, type Result } from '../../engine/result';
import { isRemark } from './comments';

interface Candidate {
  readonly separators: readonly string[];
  /** How it shows in a line. */
  readonly sign: RegExp;
  /** `saved` ones come from programs, `typed` ones from people; `prose` also stands in sentences. */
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
  { separators: [';'], sign: /;/, kind: 'prose' },
  { separators: [',', '，'], sign: /[,，]/, kind: 'prose' },
  { separators: ['、'], sign: /、/, kind: 'prose' },
  { separators: ['='], sign: /=/, kind: 'prose' },
  { separators: [': ', '：'], sign: /: |：/, kind: 'prose' },
  { separators: [' / '], sign: / \/ /, kind: 'prose' },
];

/** Like "Animals:", above a part of a typed list. */
const SECTION = /^[\p{L}\d ]+: *$/u;
const SAMPLE_LINES = 500;
const SAMPLE_WIDTH = 2000;
const QUOTED = /(^|[,;|\t=-] *)"(?:[^"]|""){0,2000}"(?= *($|[,;|\t=-]))/gm;

/** Whether a line looks split in a way that no sentence is. */
export const looksSplit = (line: string): boolean => /\S\t+\S|[^\s\d][,;|]\S| [-–—=|] /.test(line);

/** What splits the lines into columns. None at all means a list of one column. */
export function findSeparators(
  lines: readonly string[],
  fileName: string,
): Result<readonly string[]> {
  const sample = sampleOf(lines);
  const fits = CANDIDATES.map((candidate) => ({
    ...candidate,
    lines: sample.filter(({ text }) => candidate.sign.test(text)),
  })).filter(({ kind, lines }) => {
    // Lines above the first that fits may be a title.
    const titles = Math.min(
      3,
      sample.findIndex((line) => line === lines[0]),
      lines.length,
    );
    if (kind === 'prose') return lines.length > sample.length / 2;
    return (
      lines.length > 0 && lines.length >= (sample.length - titles) / 2 && !isStray(lines, sample)
    );
  });
  const most = Math.max(...fits.map(({ lines }) => lines.length));
  const tied = fits.filter(({ lines }) => lines.length === most);
  const [best] = tied;
  if (!best) return accept([]);

  const typed = tied.find(({ kind }) => kind === 'typed');
  const saved = tied.filter(({ kind }) => kind === 'saved');
  const [rival] = saved.flatMap(({ separators }) => separators);
  if (rival === ';' && saved.length > 1) return accept(commaOrSemicolon(best.lines));
  if (!typed || (rival !== ',' && rival !== ';')) return accept(best.separators);
  if (/\.csv$/i.test(fileName)) return accept([rival]);
  const [dash = ''] = typed.separators;
  return refuse(
    `Line ${best.lines[0]?.number ?? 1} could be split at "${rival}" or at "${dash}". ` +
      `Say which, with "sep=${rival}" or "sep=${dash}" as the first line.`,
  );
}

interface Line {
  readonly number: number;
  readonly text: string;
}

/** One separator in a longer list of single words is part of a word. */
const isStray = (fitting: readonly Line[], sample: readonly Line[]) =>
  fitting.length === 1 && sample.length > 2;

/** Both are on every line. The true one comes equally often on each; decimal commas are common. */
function commaOrSemicolon(lines: readonly Line[]): string[] {
  const isSteady = (sign: string) =>
    new Set(lines.map(({ text }) => text.split(sign).length)).size === 1;
  return isSteady(',') && !isSteady(';') ? [','] : [';'];
}

/** The first lines that could be rows, with quoted text hidden. */
function sampleOf(lines: readonly string[]): Line[] {
  const start = lines.findIndex((line) => line.trim() !== '' && !isRemark(line));
  return lines
    .slice(start, start + SAMPLE_LINES)
    .map((line) => line.slice(0, SAMPLE_WIDTH))
    .join('\n')
    .replace(
      QUOTED,
      (quoted, before: string) => `${before}q${'\v'.repeat(quoted.split('\n').length - 1)}`,
    )
    .split('\n')
    .flatMap((text) => [text, ...new Array<string>(text.split('\v').length - 1).fill('')])
    .map((text, index) => ({ number: start + index + 1, text }))
    .filter(({ text }) => text.trim() !== '' && !isRemark(text) && !SECTION.test(text));
}
