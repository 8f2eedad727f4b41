// Cards outside a game, such as the answers to a question. They take the shape that shows their text whole.
import { hasPicture } from '../../decks/picture-faces';
import { widthOf } from '../../text/width';
import { wrap } from '../../text/wrap';
import { middle, type Rect } from '../scene/geometry';
import { showCard, type CardView } from '../scene/scene';
import type { View } from '../screen';
import { joinViews, type Part } from './part';

export type Card = Partial<CardView> & { readonly face: string };

interface GridOptions<State> {
  /** The counts of columns to try, the best first. */
  readonly columns: readonly number[];
  readonly widest?: number;
  /** What else to draw or bind, once the cards have their places. */
  readonly beside?: (rects: readonly Rect[], columns: number) => View<State>;
}

const GAP = 3;

export const cardGrid =
  <State = never>(
    cards: readonly Card[],
    { columns: counts, widest = Infinity, beside }: GridOptions<State>,
  ): Part<State> =>
  (room) => {
    const faces = cards.map(({ face }) => face);
    const numberLine = Number(cards.some(({ number }) => number));
    const longestWord = Math.max(...faces.flatMap((face) => face.split(' ')).map(widthOf));
    const shapes = counts.map((columns) => {
      // A cell stays free at each side, for the cursor.
      const width = Math.min(widest, Math.floor((room - 2 + GAP) / columns) - GAP);
      const rows = Math.ceil(cards.length / columns);
      const lines = Math.max(...faces.map((face) => wrap(face, Math.max(1, width - 2)).length));
      const needs = lines + numberLine;
      return { columns, rows, width, needs, height: rows * (needs + 1) - 1 };
    });
    const unbroken = shapes.filter(({ width }) => width >= longestWord + 2);
    const lowest = shapes.reduce((best, next) => (next.height < best.height ? next : best));
    const best = unbroken[0] ?? lowest;

    function draw(rect: Rect): View<State> {
      const shape = unbroken.find(({ height }) => height <= rect.height) ?? lowest;
      const { columns, rows, width, needs } = shape;
      const tallest = Math.max(1, Math.floor((rect.height + 1) / rows) - 1);
      // An odd height has a middle line for a short face. A picture takes all that it can get.
      const height = faces.some(hasPicture)
        ? tallest
        : Math.min(tallest, Math.max(needs, (tallest - 1) | 1));
      const step = rows * (height + 1) - 1 <= rect.height ? height + 1 : height;
      const left = rect.x + middle(room, columns * (width + GAP) - GAP);
      const top = rect.y + Math.max(0, middle(rect.height, (rows - 1) * step + height));
      const placed = cards.map((card, at) => {
        const [x, y] = [
          left + (at % columns) * (width + GAP),
          top + Math.floor(at / columns) * step,
        ];
        return showCard({ x, y, width, height }, card.face, card);
      });
      const shown = placed.filter((card) => card.rect.y + height <= rect.y + rect.height);
      return joinViews(
        { cards: shown },
        beside?.(
          shown.map((card) => card.rect),
          columns,
        ) ?? {},
      );
    }
    const tallest = Math.max(best.needs + 2, Math.ceil(best.width / 5));
    return { height: lowest.height, most: best.rows * (tallest + 1) - 1, draw };
  };
