// News from outside the screen, such as a file that could not be saved. It lies above the hints,
// or on a board in place of the message.
import { padEnd, widthOf } from '../../text/width';
import { cut, wrap } from '../../text/wrap';
import { middle } from './geometry';
import { textWidth, type Surface } from './window';
import type { Label, Scene } from './scene';

export function withNotices(
  scene: Scene,
  notices: readonly string[],
  { window, glyphs }: Surface,
): readonly Label[] {
  if (notices.length === 0) return scene.labels;
  const width = textWidth(window);
  const lines = notices.flatMap((notice) => wrap(notice, width));
  const room = Math.max(1, Math.floor(window.height / 4));
  const shown =
    lines.length > room
      ? [...lines.slice(0, room - 1), cut(lines.slice(room - 1).join(' '), width, glyphs.cut)]
      : lines;

  const top =
    window.height - 1 - shown.length - Number(shown.length === 1 && scene.status !== undefined);
  // The click that puts a notice away must not reach what it covers.
  const target = { key: '' };
  const labels = shown.map((text, row): Label => ({
    x: 0,
    y: top + row,
    text: padEnd(' '.repeat(middle(window.width, widthOf(text))) + text, window.width),
    tone: 'info',
    target,
  }));
  return [...scene.labels.filter(({ y }) => y < top || y >= top + shown.length), ...labels];
}
