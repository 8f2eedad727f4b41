import { accept, refuse, type Result } from '../../../engine/result';
import { clean, excerpt } from '../../../text/clean';
import { joinNames } from '../findings';
import type { ChosenColumns } from './choose';

/** Reads `1,3`, `1+2,3` or `Front,Back`. One column alone pairs each word with itself. */
export function parseColumns(option: string, columns: readonly string[]): Result<ChosenColumns> {
  const labels = columns.map((name, at) => (name === `${at + 1}` ? name : `${at + 1} (${name})`));
  const whatThereIs = `Its columns are ${joinNames(labels)}.`;
  const sides = sidesOf(option, columns).map((side) =>
    indexOf(side, columns) >= 0 ? [side] : side.split('+'),
  );
  if (sides.length > 2 || sides.flat().some((name) => name.trim() === '')) {
    return refuse(
      `"${excerpt(option)}" does not name two columns, as 1,2 or 1+2,3 does. ${whatThereIs}`,
    );
  }
  const unknown = sides.flat().find((name) => indexOf(name, columns) < 0);
  if (unknown !== undefined)
    return refuse(`It has no column "${excerpt(unknown)}". ${whatThereIs}`);

  const [front = [], back = front] = sides.map((side) =>
    side.map((name) => indexOf(name, columns)),
  );
  return accept({ front, back, isExplicit: true, leftOut: [] });
}

/** Splits the option at the comma that gives two known columns, as a heading may hold a comma. */
function sidesOf(option: string, columns: readonly string[]): string[] {
  const parts = option.split(',');
  const cuts = parts.map((_, at) => [parts.slice(0, at).join(), parts.slice(at).join()]);
  return cuts.find((sides) => sides.every((side) => indexOf(side, columns) >= 0)) ?? parts;
}

/** A number means a position even if a heading is that number, so every column can be named. */
function indexOf(text: string, columns: readonly string[]): number {
  const name = clean(text);
  if (/^\d+$/.test(name) && columns[Number(name) - 1] !== undefined) return Number(name) - 1;
  const exact = columns.indexOf(name);
  return exact >= 0
    ? exact
    : columns.findIndex((column) => column.toLowerCase() === name.toLowerCase());
}
