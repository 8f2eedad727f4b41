import { excerpt } from '../../text/clean';
import { doubt, joinNames } from './findings';
import { filledCells, type ParsedList, type Row } from './parsed-list';

/** One of several tables in a file. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
}

type Picked<S> = Pick<ParsedList, 'sheet' | 'doubts' | 'problem'> & { readonly picked: S };

/** A sheet shorter than this fraction of the longest is probably a cover page or a legend. */
const MIN_FRACTION = 0.25;

/** The sheet of that name or number, or else the first that looks like a list of pairs. */
export function pickSheet<S extends Sheet>(
  sheets: readonly [S, ...S[]],
  wanted: string | undefined,
): Picked<S> {
  const named = wanted === undefined ? undefined : findSheet(sheets, wanted);
  const ordered = sheets.toSorted((a, b) => Number(!!a.isHidden) - Number(!!b.isHidden));
  const visible = sheets.filter(({ isHidden }) => !isHidden);
  const picked = named ?? likeliest(visible) ?? likeliest(ordered) ?? sheets[0];
  const choices = ordered.map(({ name }) => name);
  const sheet = { value: picked.name, choices };
  if (named) return { picked, sheet, doubts: [] };
  if (wanted !== undefined) {
    const note = `It has no sheet "${excerpt(wanted)}". Its sheets are ${joinNames(choices)}.`;
    return { picked, sheet, doubts: [], problem: { note } };
  }

  const others = ordered.filter((other) => other !== picked && other.rows.length > 0);
  const rival = others.find((other) => pairsIn(other) > 0) ?? others[0];
  if (!rival?.rows[0]) return { picked, sheet, doubts: [] };
  const more = others.length > 1 ? ` and ${others.length - 1} more are` : ' is';
  const note = `the sheet "${excerpt(rival.name)}"${more} left out`;
  return { picked, sheet, doubts: [doubt(rival.rows[0], note, { sheet: rival.name })] };
}

function findSheet<S extends Sheet>(sheets: readonly S[], wanted: string): S | undefined {
  const lower = wanted.trim().normalize().toLowerCase();
  return (
    sheets.find(({ name }) => name === wanted) ??
    sheets.find(({ name }) => name.toLowerCase() === lower) ??
    sheets[Number(wanted) - 1]
  );
}

const pairsIn = ({ rows }: Sheet) => rows.filter((row) => filledCells(row).length > 1).length;

function likeliest<S extends Sheet>(sheets: readonly S[]): S | undefined {
  const longest = sheets.reduce((pairs, sheet) => Math.max(pairs, pairsIn(sheet)), 0);
  const isList = (sheet: S) => sheet.rows.length > 0 && pairsIn(sheet) >= longest * MIN_FRACTION;
  return sheets.find(isList);
}
