// Rows and columns, whose parts are fixed, fill the rest, or drop out in a small window.
import { sum } from '../../text/numbers';
import { inset, middle, type Rect } from '../scene/geometry';
import { cutLine, place } from '../scene/lines';
import { isTall } from '../scene/window';
import { joinViews, partsIn, type Part, type Parts, type Sized } from './part';

const mostOf = ({ height, most = height }: Sized<unknown>): number => most;

/** In a low window, parts drop out in the reverse of this order. */
const DROPS = ['never', 'last', 'late', 'midway', 'early', 'earlier', 'first'] as const;
type Drops = (typeof DROPS)[number];

/** The same parts, which drop out in a low window. */
export const optional = <State>(drops: Drops, ...parts: Parts<State>[]): Part<State>[] =>
  partsIn(parts).map((part) => (width, context) => ({
    ...part(width, context),
    rank: DROPS.indexOf(drops),
  }));

/** Free lines: one, or two in a tall window, unless `height` says how many. */
export const gap =
  (drops: Drops = 'midway', height?: number): Part =>
  (_, { window }) => ({
    height: height ?? (isTall(window) ? 2 : 1),
    rank: DROPS.indexOf(drops),
    draw: () => ({}),
  });

export const blankLine = (drops?: Drops): Part => gap(drops, 1);

function fitting<State>(parts: readonly Sized<State>[], room: number): readonly Sized<State>[] {
  const highest = Math.max(...parts.map(({ rank = 0 }) => rank));
  if (highest <= 0 || sum(parts.map(({ height }) => height)) <= room) return parts;
  const last = parts.findLastIndex(({ rank }) => rank === highest);
  return fitting(parts.toSpliced(last, 1), room);
}

/** Rows that are lacking come off the tallest parts. Spare ones go round the parts that can grow. */
function heightsOf(parts: readonly Sized<unknown>[], room: number): number[] {
  const heights = parts.map(({ height }) => height);
  while (sum(heights) > Math.max(0, room)) {
    const tallest = Math.max(...heights);
    heights[heights.lastIndexOf(tallest)] = tallest - 1;
  }
  const canGrow = (part: Sized<unknown>, at: number) => (heights[at] ?? 0) < mostOf(part);
  let spare = room - sum(heights);
  while (spare > 0 && parts.some(canGrow)) {
    parts.forEach((part, at) => {
      if (spare === 0 || !canGrow(part, at)) return;
      heights[at] = (heights[at] ?? 0) + 1;
      spare -= 1;
    });
  }
  return heights;
}

/** One below the other, in the middle of their room. A part that drops out keeps its keys. */
export const rows =
  <State>(...parts: Parts<State>[]): Part<State> =>
  (width, context) => {
    const all = partsIn(parts).map((part) => part(width, context));
    const draw = (rect: Rect) => {
      const kept = fitting(all, rect.height);
      const heights = heightsOf(kept, rect.height);
      let y = rect.y + middle(rect.height, sum(heights));
      const views = all.map((part) => {
        const height = heights[kept.indexOf(part)] ?? 0;
        const view = part.draw({ ...rect, y, height: Math.max(1, height) });
        y += height;
        return height > 0 ? view : { keys: view.keys };
      });
      return joinViews(...views);
    };
    const height = sum(all.map(({ height, rank }) => (rank ? 0 : height)));
    return { height, most: sum(all.map(mostOf)), draw };
  };

/** Side by side. Those without a width of their own share the rest equally. */
export const columns =
  <State>(parts: readonly Part<State>[], between = 2, fixed: readonly number[] = []): Part<State> =>
  (width, context) => {
    const rest = width - sum(fixed) - between * (parts.length - 1);
    const share = Math.floor(rest / (parts.length - fixed.filter(Boolean).length));
    const widths = parts.map((_, at) => fixed[at] || share);
    const all = parts.map((part, at) => part(widths[at] ?? 0, context));
    const draw = (rect: Rect) => {
      const left = rect.x + middle(width, sum(widths) + between * (parts.length - 1));
      const xOf = (at: number) => left + sum(widths.slice(0, at)) + between * at;
      return joinViews(
        ...all.map((part, at) => part.draw({ ...rect, x: xOf(at), width: widths[at] ?? 0 })),
      );
    };
    const height = Math.max(0, ...all.map(({ height }) => height));
    return { height, most: Math.max(0, ...all.map(mostOf)), draw };
  };

/** No wider than this, in the middle of its room. */
export const narrow =
  <State>(widest: number, part: Part<State>): Part<State> =>
  (room, context) => {
    const width = Math.min(widest, room);
    const sized = part(width, context);
    const draw = (rect: Rect) => sized.draw({ ...rect, x: rect.x + middle(room, width), width });
    return { ...sized, draw };
  };

/** The first part where there are rows enough for it, and else the second. */
export const orElse =
  <State>(first: Part<State>, second: Part<State>): Part<State> =>
  (width, context) => {
    const [best, other] = [first(width, context), second(width, context)];
    return {
      height: Math.min(best.height, other.height),
      most: mostOf(best),
      draw: (rect) => (rect.height >= best.height ? best : other).draw(rect),
    };
  };

interface BoxOptions {
  readonly heading?: string;
  readonly focused?: boolean;
}

/** A frame, with its heading in its top edge. */
export const box =
  <State>(part: Part<State>, options: BoxOptions = {}): Part<State> =>
  (room, context) => {
    const { heading, focused = false } = options;
    const inner = part(room - 4, context);
    const name = {
      text: heading ? ` ${heading} ` : '',
      tone: focused ? 'accent' : 'strong',
    } as const;
    const draw = (rect: Rect) => {
      if (rect.height < 3) return inner.draw(inset(rect, 2, 0));
      const view = inner.draw(inset(rect, 2, 1));
      const labels = place(cutLine([name], rect.width - 2, context.glyphs.cut), rect.x + 1, rect.y);
      return joinViews({ panels: [{ rect, focused }], labels }, view);
    };
    return { height: inner.height + 2, most: mostOf(inner) + 2, draw };
  };
