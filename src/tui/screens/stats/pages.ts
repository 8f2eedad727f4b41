// Which panels share a page, and where they lie.
import type { Extent, Rect } from '../../scene/geometry';

export type PanelName = 'bests' | 'trend' | 'calendar' | 'forgetting' | 'games' | 'duels';

/** Rows of panels. */
export type Page = readonly (readonly PanelName[])[];

const ALL_AT_ONCE: Extent = { width: 120, height: 36 };
const TWO_PAGES: Extent = { width: 80, height: 22 };

export function pagesFor({ width, height }: Extent): readonly Page[] {
  if (width >= ALL_AT_ONCE.width && height >= ALL_AT_ONCE.height) {
    return [
      [
        ['bests', 'trend'],
        ['calendar', 'forgetting'],
        ['games', 'duels'],
      ],
    ];
  }
  if (width >= TWO_PAGES.width && height >= TWO_PAGES.height) {
    return [
      [
        ['bests', 'trend'],
        ['calendar', 'forgetting'],
      ],
      [['games'], ['duels']],
    ];
  }
  return [[['bests']], [['trend']], [['calendar']], [['forgetting']], [['games']], [['duels']]];
}

/** Three levels, each with its figures and its bar, in a frame. */
const DUELS_HEIGHT = 8;

export function layOutPage(page: Page, area: Rect): { name: PanelName; rect: Rect }[] {
  const endsInDuels = page.length > 1 && page.at(-1)?.[0] === 'duels';
  const edge = (index: number, parts: number, length: number) =>
    Math.round((index * length) / parts);
  const top = (row: number) =>
    endsInDuels && row === page.length - 1
      ? area.height - DUELS_HEIGHT
      : edge(row, page.length, area.height);
  return page.flatMap((names, row) =>
    names.map((name, column) => {
      const [left, right] = [
        edge(column, names.length, area.width),
        edge(column + 1, names.length, area.width),
      ];
      return {
        name,
        rect: {
          x: area.x + left,
          y: area.y + top(row),
          width: right - left,
          height: top(row + 1) - top(row),
        },
      };
    }),
  );
}
