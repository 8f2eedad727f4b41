import { columnNumbers } from '../../../records/list-source';
import { excerpt } from '../../../text/clean';
import { doubt, joinNames, type Doubt } from '../findings';
import type { Row } from '../parsed-list';
import type { ChosenColumns } from './choose';

const MAX_HEADING = 20;

/** A doubt that names the unused columns of words, with an example row. */
export function leftOutDoubts(
  rows: readonly Row[],
  names: readonly string[] | undefined,
  { leftOut }: ChosenColumns,
): Doubt[] {
  const [shown] = leftOut;
  const example = shown && rows.find(({ cells }) => cells[shown.at]);
  if (!example) return [];

  const name = names?.[shown.at];
  const numbers = leftOut.map(({ at }) => at + 1).sort((a, b) => a - b);
  const note =
    leftOut.length > 1
      ? `columns ${joinNames(numbers.map(String))} are left out`
      : `column ${shown.at + 1}${name ? ` (${excerpt(name, MAX_HEADING)})` : ''} is left out`;
  return [doubt(example, note, { columns: shown.sides.map(columnNumbers).join() })];
}
