// The last line of every screen, which names its keys.
import type { Extent } from '../scene/geometry';
import { flow, lineWidth, stackCentred } from '../scene/lines';
import type { Label, Line } from '../scene/scene';
import { rowsOfWindow, textWidth } from '../scene/window';
import type { Hint } from '../screen';

export function hintItem(
  { keys: [key = ''], hint: [name, purpose] = ['', ''], inert }: Hint,
  isShort = false,
): Line {
  const target = inert ? undefined : { key };
  return [
    { text: name, target },
    { text: isShort ? '' : ` ${purpose}`, tone: 'quiet', target },
  ];
}

/**
 * In a narrow window, hints that cannot be clicked go first. Then the later ones lose their words,
 * so that each key can still be clicked.
 */
export function hintBar(hints: readonly Hint[], window: Extent): Label[] {
  const all = hints.filter(({ hint }) => hint);
  const clickable = all.filter(({ inert }) => !inert);
  const labelsOf = (shown: readonly Hint[], inFull: number): Label[] | undefined => {
    const items = shown.map((hint, index) => hintItem(hint, index >= inFull));
    for (const gap of [3, 2]) {
      const [line = [], ...more] = flow(items, textWidth(window), gap);
      if (more.length === 0 && lineWidth(line) <= window.width)
        return stackCentred([line], rowsOfWindow(window, window.height - 1, 1));
    }
    return undefined;
  };
  let labels = labelsOf(all, all.length);
  for (let inFull = clickable.length; !labels && inFull >= 0; inFull--)
    labels = labelsOf(clickable, inFull);
  return labels ?? [];
}
