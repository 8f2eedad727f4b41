// Each of Anki's note types has fields of its own, so each has its own two chosen.
import type { Doubt } from '../findings';
import type { ParsedList, Row } from '../parsed-list';
import { pickSheet } from '../sheets';
import { chooseColumns, pairOf } from './choose';
import { leftOutDoubts } from './left-out';

export interface Notes {
  readonly name: string;
  readonly names?: readonly string[];
  readonly rows: readonly Row[];
}

/** One table of all the notes, with their faces in the first two columns. */
function mergeTypes(types: readonly Notes[]): Notes & { doubts: Doubt[] } {
  const parts = types.map(({ name, names, rows }) => {
    const choice = chooseColumns(rows, names, []);
    return {
      rows: rows.map((row) => ({ ...row, cells: pairOf(row, choice) })),
      doubts: leftOutDoubts(rows, names, choice).map((doubt) => ({
        ...doubt,
        proposal: { sheet: name, ...doubt.proposal },
      })),
    };
  });
  return {
    name: 'all',
    names: ['Front', 'Back'],
    rows: parts.flatMap(({ rows }) => rows).sort((a, b) => a.line - b.line),
    doubts: parts.flatMap(({ doubts }) => doubts),
  };
}

/** The table of the type that is asked for by --sheet, or else of them all. */
export function pickType(
  types: readonly [Notes, ...Notes[]],
  wanted: string | undefined,
): Pick<ParsedList, 'rows' | 'names' | 'doubts' | 'sheet' | 'problem'> {
  const all = types.length > 1 ? mergeTypes(types) : null;
  const { picked, sheet, problem } = pickSheet(all ? [all, ...types] : types, wanted ?? '1');
  const doubts = all && wanted === undefined ? all.doubts : [];
  return { rows: picked.rows, names: picked.names, doubts, sheet, problem };
}
