import { columnNumbers } from '../../../records/list-source';
import { excerpt } from '../../../text/clean';
import { doubt, joinNames, type Doubt } from '../findings';
import type { Row } from '../table';
import type { ChosenColumns } from './choose';

const MAX_HEADING = 20;

/** A doubt that names the unused columns of words, with an example row. */
export function leftOutDoubts(
  rows: readonly Row[],
  names: readonly string[] | undefined,
  { front: [front = 0], back: [back = 0], leftOut }: ChosenColumns,
): Doubt[] {
  const [shown] = leftOut;
  const example = shown && rows.find(({ cells }) => cells[shown.at]);
  if (!example) return [];

  const name = names?.[shown.at];
  const note =
    leftOut.length > 1
      ? `columns ${joinNames(
          leftOut
            .map(({ at }) => at + 1)
            .sort((a, b) => a - b)
            .map(String),
        )} are left out`
      : `column ${shown.at + 1}${name ? ` (${excerpt(name, MAX_HEADING)})` : ''} is left out`;
  // A reading is no answer, so it joins the word and leaves the translation in its place.
  const others = [
    ...leftOut.map(({ at, isReading }) => (isReading ? [[front, at], [back]] : [[front], [at]])),
    ...leftOut.map(({ at }) => [[at], [back]]),
    ...leftOut.map(({ at }) => [[back], [at]]),
  ].map((sides) => ({ columns: sides.map(columnNumbers).join() }));
  return [
    doubt(
      example,
      note,
      others,
      leftOut.some(({ isRival }) => isRival),
    ),
  ];
}
