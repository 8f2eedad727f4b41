import { excerpt } from '../../../text/clean';
import { doubt, joinNames, type Doubt } from '../findings';
import type { Row } from '../table';
import type { ChosenColumns } from './choose';

const MAX_HEADING = 20;

/** A doubt that names the unused columns of words, with an example row. */
export function leftOutDoubts(
  rows: readonly Row[],
  names: readonly string[] | undefined,
  { front, leftOut }: ChosenColumns,
): Doubt[] {
  const rival = leftOut.find(({ isRival }) => isRival);
  const shown = rival ?? leftOut[0];
  const example = shown && rows.find(({ cells }) => cells[shown.at]);
  if (!example) return [];

  const name = names?.[shown.at];
  const note =
    leftOut.length > 1
      ? `columns ${joinNames(leftOut.map(({ at }) => `${at + 1}`))} are left out`
      : `column ${shown.at + 1}${name ? ` (${excerpt(name, MAX_HEADING)})` : ''} is left out`;
  const flag = `--columns ${(front[0] ?? 0) + 1},${shown.at + 1}`;
  return [doubt(example, note, flag, rival !== undefined)];
}
