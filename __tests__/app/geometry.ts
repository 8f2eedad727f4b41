import { widthOf } from '../../src/text/width';

const rectOf = ({ x, y, text }) => ({ x, y, width: widthOf(text), height: 1, text });

export const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const labelRects = ({ labels }) =>
  labels.filter(({ text }) => text.trim() !== '').map(rectOf);

/** All that a scene would draw outside its window. */
export function outside(scene, { width, height }) {
  const boxes = [
    ...(scene.cards ?? []),
    ...(scene.panels ?? []),
    ...(scene.prompt?.tiles ?? []),
  ].map(({ rect }) => rect);
  return [...boxes, ...labelRects(scene)].filter(
    (at) => !(at.x >= 0 && at.y >= 0 && at.x + at.width <= width && at.y + at.height <= height),
  );
}
