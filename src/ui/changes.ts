import type { Rect } from '../app/layout';
import type { CardView, Label, Scene } from '../app/view/scene';
import { widthOf } from '../text/width';

/** The places in which two scenes may look different. Only these need painting. */
export function changesBetween(before: Scene, after: Scene): Rect[] {
  const cards = differing(before.cards, after.cards, isSameCard).map(({ rect }) => rect);
  const labels = differing(before.labels, after.labels, isSameLabel);
  return [
    ...new Set(cards),
    ...labels.map(({ x, y, text }) => ({ x, y, width: widthOf(text), height: 1 })),
  ];
}

/** The items of both lists that have no equal at the same place in the other. */
function differing<T>(
  before: readonly T[],
  after: readonly T[],
  isSame: (a: T, b: T) => boolean,
): T[] {
  const items: T[] = [];
  for (let at = 0; at < Math.max(before.length, after.length); at++) {
    const was = before[at];
    const is = after[at];
    if (was === is || (was && is && isSame(was, is))) continue;
    if (was) items.push(was);
    if (is) items.push(is);
  }
  return items;
}

const isSameLabel = (a: Label, b: Label) =>
  a.text === b.text && a.tone === b.tone && a.x === b.x && a.y === b.y;

const isSameCard = (a: CardView, b: CardView) =>
  a.cursor === b.cursor &&
  a.state === b.state &&
  a.face === b.face &&
  a.colour === b.colour &&
  a.tag === b.tag &&
  a.number === b.number &&
  a.rect === b.rect;
