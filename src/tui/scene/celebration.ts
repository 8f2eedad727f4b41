// Stars and confetti.
import { makeRandom } from '../../engine/random';
import type { Glyphs } from '../../text/glyphs';
import { contains, holds, type Extent, type Rect } from './geometry';
import { drawInCells, extentOf, type Drawing } from './pixels';
import type { Label, Line, Scene } from './scene';
import { rowsOfWindow, type Surface } from './window';

const STAR: Drawing = `
......#......
.....###.....
.....###.....
....#####....
#############
.###########.
..#########..
...#######...
...#######...
..####.####..
..###...###..
.##.......##.`
  .trim()
  .split('\n');

const SMALL_STAR: Drawing =
  '....#.... ...###... ######### .#######. ..#####.. ..#####.. .###.###. .#.....#.'.split(' ');

const GAP = 2;

/** The same shape, hollow, for a terminal that cannot draw it faintly. */
function outline(drawing: Drawing): Drawing {
  const isInner = (x: number, y: number) =>
    [drawing[y - 1]?.[x], drawing[y + 1]?.[x], drawing[y]?.[x - 1], drawing[y]?.[x + 1]].every(
      (pixel) => pixel === '#',
    );
  return drawing.map((row, y) =>
    Array.from(row, (pixel, x) => (isInner(x, y) ? '.' : pixel)).join(''),
  );
}

export const smallStars = (earned: number, { stars }: Glyphs): Line => [
  { text: stars[0].repeat(earned), tone: 'star' },
  { text: stars[1].repeat(3 - earned), tone: 'faint' },
];

/** Three stars, as large as fit, of which the first `earned` are filled. */
export function largeStars(earned: number, room: Extent, glyphs: Glyphs, hasGrey: boolean): Line[] {
  const sizes = [
    [STAR, 2],
    [STAR, 1],
    [SMALL_STAR, 1],
  ] as const;
  const fitting = sizes.find(([star, scale]) => {
    const { width, height } = extentOf(star, scale, glyphs);
    return holds(room, { width: 3 * width + 2 * GAP, height });
  });
  if (!fitting) return [smallStars(earned, glyphs)];
  const [drawing, scale] = fitting;
  const filled = drawInCells(drawing, scale, glyphs);
  const empty = hasGrey ? filled : drawInCells(outline(drawing), scale, glyphs);
  return filled.map((_, row) =>
    [0, 1, 2].map((star) => ({
      text: ' '.repeat(star === 0 ? 0 : GAP) + ((star < earned ? filled : empty)[row] ?? ''),
      tone: star < earned ? 'star' : 'faint',
    })),
  );
}

/** Confetti that is thrown up from the bottom of an area and falls out of it, as `done` goes to 1. */
export function confetti(area: Rect, done: number, glyphs: Glyphs): Label[] {
  const random = makeRandom('confetti');
  const pieces = Math.min(400, Math.floor((area.width * area.height) / 12));
  return Array.from({ length: pieces }, (_, piece): Label => {
    const [reach, drift, lasts] = [
      0.4 + 0.6 * random.unit(),
      random.unit() - 0.5,
      0.6 + 0.4 * random.unit(),
    ];
    const time = done / lasts;
    return {
      text: glyphs.confetti.charAt((piece + Math.floor(time * 8)) % glyphs.confetti.length),
      tone: { pair: piece % 8 },
      x: Math.round(area.x + area.width * (0.5 + drift * (1 - (1 - time) ** 2))),
      y: Math.round(area.y + area.height * (1 - 4 * reach * time * (1 - time))),
    };
  }).filter(({ x, y }) => contains(area, x, y));
}

export const CONFETTI_MS = 1400;

/** The confetti passes behind cards, panels and text. */
export function withConfetti<Shown extends Partial<Scene>>(
  shown: Shown,
  done: number,
  { window, glyphs }: Surface,
): Shown {
  const { labels = [], cards = [], panels = [] } = shown;
  const covered = [...cards, ...panels];
  const pieces = confetti(rowsOfWindow(window, 0, window.height - 2), done, glyphs).filter(
    ({ x, y }) => !covered.some(({ rect }) => contains(rect, x, y)),
  );
  return done === 1 ? shown : { ...shown, labels: [...pieces, ...labels] };
}
