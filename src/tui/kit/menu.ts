// The keys for things to choose that stand in rows. The screen's focus counts through them in reading order.
import { cycle } from '../scene/geometry';
import type { Binding, Step } from '../screen';
import { arrowKeys, tabKeys } from './keys';

export interface MenuItem<State> {
  readonly name: string;
  /** What left and right do. Without it, they move along its row. */
  readonly change?: (right: number) => Step<State>;
  /** What Enter does. */
  readonly run: () => Step<State>;
}

export interface Menu<State> {
  readonly focused: string;
  readonly keys: Binding<State>[];
}

/** A click presses `item NAME`. Its index is the direction of a change, or 0 to take the focus. */
export function menu<State>(
  given: readonly (readonly MenuItem<State>[])[],
  focus: number,
): Menu<State> {
  const rows = given.filter((row) => row.length > 0);
  const items = rows.flat();
  const item = items[focus < items.length ? focus : 0] as MenuItem<State>;
  const row = rows.find((one) => one.includes(item)) ?? [];
  const goTo = (other = item) => ({ focus: items.indexOf(other) });
  const beside = <One>(all: readonly One[], one: One, by: number) =>
    all[cycle(all.indexOf(one), by, all.length)];
  const keys: Binding<State>[] = [
    {
      ...arrowKeys((right, down) =>
        down
          ? goTo(beside(rows, row, down)?.[0])
          : (item.change?.(right) ?? goTo(beside(row, item, right))),
      ),
      help: ['arrows', 'choose (or h j k l)'],
    },
    { keys: ['enter', ' '], hint: ['enter', 'start'], run: item.run },
    tabKeys((by) => goTo(beside(items, item, by))),
    ...items.map((one): Binding<State> => ({
      keys: [`item ${one.name}`],
      run: (_, right) => ({ ...goTo(one), ...(right !== 0 && one.change?.(right)) }),
    })),
  ];
  return { focused: item.name, keys };
}
