// Labelled rows of options, links and fields. The screen's focus is the row that the keys change.
import { clamp, cycle, scrollStart, type Rect } from '../scene/geometry';
import { lineWidth, place } from '../scene/lines';
import type { Line, Tone } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Binding, Context, Step, View } from '../screen';
import { arrowKeys, scrollKeys, tabKeys } from './keys';
import { gap, optional } from './layout';
import { withPageLine } from './list';
import { chooseBeside, optionLine, type Option } from './options';
import { drawn, joinViews, type Part, type Parts } from './part';
import { text } from './text';

export interface Row<State> {
  readonly label: string;
  readonly tone?: Tone;
  /** Said below the form while the row has the focus. */
  readonly about?: string;
  /** It takes the row's next option from anywhere on the page. */
  readonly key?: string;
  readonly options?: readonly Option<State>[];
  /** Said beside the options, where there is room. */
  readonly note?: string;
  readonly field?: Part<State>;
}

const LABEL_WIDTH = 14;
const ABOUT_LINES = 2;

export const choice = <State>(
  label: string,
  options: readonly Option<State>[],
  about?: string,
): Row<State> => ({ label, options, about });

export const link = <State>(
  label: string,
  text: string,
  step: Step<State>,
  about?: string,
): Row<State> => choice(label, [{ text, chosen: false, isLink: true, step }], about);

/** In an `airy` one, spare room goes between the rows. */
export function form<State>(
  rows: readonly Row<State>[],
  spacing: 'airy' | 'tight' = 'airy',
): Parts<State> {
  const fields: Part<State> = (_, context) => ({
    height: rows.length,
    most: (rows.length - 1) * (spacing === 'airy' ? 2 + Number(isTall(context.window)) : 1) + 1,
    draw: (rect) => drawRows(rows, rect, context),
  });
  // Its lines are kept free, so that the form stays put when the focus moves.
  const about = drawn(ABOUT_LINES, ABOUT_LINES, (rect, context) =>
    text(
      rows[context.focus]?.about ?? '',
      'quiet',
      'left',
    )(rect.width - 2, context).draw({ ...rect, x: rect.x + 2, width: rect.width - 2 }),
  );
  return [fields, rows.some((row) => row.about) && [gap(), optional('late', about)]];
}

function drawRows<State>(rows: readonly Row<State>[], rect: Rect, context: Context): View<State> {
  const focus = Math.min(context.focus, rows.length - 1);
  const step = Math.max(1, Math.floor((rect.height - 1) / Math.max(1, rows.length - 1)));
  const { room, labels } = withPageLine(rect, focus, rows.length, context);
  const first = scrollStart(focus, rows.length, room.height);
  const views = rows.slice(first, first + room.height).map((row, line) => {
    const place = { ...rect, y: rect.y + line * step, height: 1 };
    return drawRow(row, first + line, first + line === focus, step > 1, place, context);
  });
  const jump = scrollKeys(room.height, (by) => ({ focus: clamp(focus + by, 0, rows.length - 1) }));
  return joinViews({ labels, keys: [...formKeys(rows, focus), jump] }, ...views);
}

function drawRow<State>(
  { label, tone, key, options = [], note, field }: Row<State>,
  at: number,
  isFocused: boolean,
  isApart: boolean,
  rect: Rect,
  context: Context,
): View<State> {
  const { glyphs } = context;
  const room = { ...rect, x: rect.x + LABEL_WIDTH, width: rect.width - LABEL_WIDTH };
  const target = { key: 'row', index: at };
  // Where rows touch, a ground under each chosen option would run together with the next.
  const tones = {
    chosen: isFocused || isApart ? 'chosen' : 'strong',
    other: isFocused ? 'plain' : 'quiet',
  } as const;
  const values = optionLine(options, `row-${at}`, tones, room.width, glyphs);
  const noted: Line = [...values, { text: `  ${note ?? ''}`, tone: 'quiet' }];
  const name = ` ${key ? `${key} ` : ''}${label}`.padEnd(LABEL_WIDTH - 1);
  const line: Line = [
    { text: isFocused ? glyphs.pointer : ' ', tone: 'accent' },
    { text: name, tone: tone ?? (isFocused ? 'strong' : 'quiet'), target },
    ...(note && lineWidth(noted) <= room.width ? noted : values),
  ];
  const { labels = [], ...editing } = field?.(room.width, context).draw(room) ?? {};
  return {
    ...(isFocused && editing),
    labels: [...place(line, rect.x, rect.y), ...labels.map((shown) => ({ ...shown, target }))],
  };
}

function formKeys<State>(rows: readonly Row<State>[], focus: number): Binding<State>[] {
  const move = (down: number) => ({ focus: cycle(focus, down, rows.length) });
  const change = (right: number, at = focus) => ({
    focus: at,
    ...chooseBeside(rows[at]?.options ?? [], right),
  });
  const rowKeys = ({ key, label, options }: Row<State>, at: number): Binding<State>[] => [
    { keys: [`row-${at}`], run: (_, index) => ({ focus: at, ...options?.[index]?.step }) },
    {
      keys: key ? [key] : [],
      help: key ? [key, `change the ${label.toLowerCase()}`] : undefined,
      run: () => change(1, at),
    },
  ];
  return [
    arrowKeys((right, down) => (right ? change(right) : move(down)), 'choose'),
    { keys: ['enter', ' '], help: ['enter', 'the next choice'], run: () => change(1) },
    tabKeys(move),
    { keys: ['row'], run: (_, index) => ({ focus: index }) },
    ...rows.flatMap(rowKeys),
  ];
}
