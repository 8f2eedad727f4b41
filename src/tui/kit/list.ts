// A list to choose from, which scrolls. The screen's focus is the chosen item.
import { padEnd } from '../../text/width';
import { wrap } from '../../text/wrap';
import { clamp, scrollStart, type Rect } from '../scene/geometry';
import { cutLine, lineWidth, space, stack, stackCentred } from '../scene/lines';
import type { Line } from '../scene/scene';
import type { Context, Step } from '../screen';
import { scrollKeys } from './keys';
import type { Part } from './part';

/** Only the items in view are made into lines, since a folder can hold many thousands. */
export const list =
  <Item, State>(
    items: readonly Item[],
    lineOf: (item: Item) => Line,
    open: (item: Item) => Step<State>,
  ): Part<State> =>
  (width, context) => {
    const { glyphs } = context;
    const chosen = clamp(context.focus, 0, items.length - 1);

    // The chosen item is shown whole, on more lines if it needs them.
    function linesOf(index: number): Line[] {
      const item = items[index];
      if (item === undefined) return [];
      const line = lineOf(item);
      const [isChosen, pointer] = [index === chosen, { text: `${glyphs.pointer} ` }];
      const padded = [isChosen ? pointer : space(2), ...line, space(width - 2 - lineWidth(line))];
      const shown: Line[] =
        isChosen && lineWidth(line) > width - 3
          ? wrap(line.map(({ text }) => text).join(''), width - 3).map((text, row) => [
              { text: padEnd(`${row === 0 ? glyphs.pointer : ' '} ${text}`, width) },
            ])
          : [cutLine(padded, width, glyphs.cut)];
      return shown.map((spans) =>
        spans.map((span) => ({
          target: { key: 'item', index },
          ...span,
          ...(isChosen && { tone: 'focus' as const }),
        })),
      );
    }

    function draw(rect: Rect) {
      const { room, labels } = withPageLine(rect, chosen, items.length, context);
      const count = Math.max(1, room.height + 1 - linesOf(chosen).length);
      const first = scrollStart(chosen, items.length, count);
      const shown = Array.from({ length: count }, (_, row) => linesOf(first + row)).flat();
      const move = (rows: number) => ({ focus: clamp(chosen + rows, 0, items.length - 1) });
      const click = (_: string, index: number) => {
        const item = items[index];
        return item === undefined ? {} : { focus: index, ...open(item) };
      };
      return {
        labels: [...stack(shown, room), ...labels],
        keys: [
          { ...scrollKeys(room.height, move), help: ['up down', 'choose'] as const },
          { keys: ['item'], run: click },
        ],
      };
    }
    return { height: 1, most: Infinity, draw };
  };

/** Where items do not all fit, the last line tells which is chosen, and turns the page on a click. */
export function withPageLine(rect: Rect, chosen: number, count: number, { glyphs }: Context) {
  if (count <= rect.height || rect.height < 3) return { room: rect, labels: [] };
  const line: Line = [
    { text: ` ${glyphs.left} `, tone: 'button', target: { key: 'page-up' } },
    { text: ` ${chosen + 1} of ${count} `, tone: 'quiet' },
    { text: ` ${glyphs.right} `, tone: 'button', target: { key: 'page-down' } },
  ];
  const room = { ...rect, height: rect.height - 1 };
  return { room, labels: stackCentred([line], { ...rect, y: room.y + room.height }) };
}
