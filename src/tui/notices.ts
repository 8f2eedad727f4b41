// News from outside the screen, such as a file that could not be saved. A notice lies above the
// hints, or on a board in place of the message, until the next input or until it has been read.
import { fit, wrap } from '../text/wrap';
import { openWholeText } from './kit/page';
import { centredText } from './scene/lines';
import type { Label, Scene } from './scene/scene';
import { textWidth } from './scene/window';
import type { Context, View } from './screen';

export interface Notices {
  readonly texts: readonly string[];
  /** When they go by themselves. */
  readonly until: number;
}

export const NO_NOTICES: Notices = { texts: [], until: -Infinity };

const READING_MS = { least: 4000, perCharacter: 50, most: 15_000 };
const READ_KEY = '!';
const READ_HINT = `  ${READ_KEY} read all`;

export function addNotice({ texts, until }: Notices, text: string, now: number): Notices {
  const all = now < until ? [...texts, text] : [text];
  const ms = READING_MS.least + READING_MS.perCharacter * all.join('').length;
  return { texts: all, until: now + Math.min(ms, READING_MS.most) };
}

export function withNotices(
  shown: Scene & View<unknown>,
  { texts, until }: Notices,
  { window, glyphs, now }: Context,
): Scene & View<unknown> {
  if (now >= until) return shown;
  const width = textWidth(window);
  const room = shown.status ? 1 : Math.max(1, Math.floor(window.height / 4));
  const whole = texts.flatMap((text) => wrap(text, width));
  const isCut = whole.length > room;
  const lines = isCut ? fit(texts.join(' '), width - READ_HINT.length, room, glyphs.cut) : whole;
  const top = (shown.status?.rect.y ?? window.height - 1) - lines.length;
  const labels = lines.map((line, row): Label => {
    const text = isCut && row === lines.length - 1 ? line + READ_HINT : line;
    return {
      x: 0,
      y: top + row,
      text: centredText(text, window.width, glyphs.cut),
      tone: 'info',
      // A click on a notice must not reach what it covers.
      target: { key: isCut ? READ_KEY : '' },
    };
  });
  const uncovered = shown.labels.filter(({ y }) => y < top || y >= top + lines.length);
  const withLabels = { ...shown, labels: [...uncovered, ...labels] };
  if (!isCut) return withLabels;
  const read = () =>
    openWholeText(
      READ_KEY,
      texts.map((text) => ({ text })),
    );
  return {
    ...withLabels,
    keys: [{ keys: [READ_KEY], run: read }, ...(shown.keys ?? [])],
    takesText: (character) => character !== READ_KEY && Boolean(shown.takesText?.(character)),
  };
}
