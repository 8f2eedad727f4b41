// News from outside the screen, such as a file that could not be saved, in place of the title.
// A longer one lies above the hints, where it covers no card.
import { padEnd } from '../../text/width';
import { cut, wrap } from '../../text/wrap';
import { textWidth, type Surface } from './page';
import type { Label, Scene } from './scene';

export function withNotices(
  scene: Scene,
  notices: readonly string[],
  { window, glyphs }: Surface,
): Scene {
  if (notices.length === 0) return scene;
  const width = textWidth(window);
  const lines = notices.flatMap((notice) => wrap(notice, width));
  const room = Math.max(1, Math.floor(window.height / 4));
  const shown =
    lines.length > room
      ? [...lines.slice(0, room - 1), cut(lines.slice(room - 1).join(' '), width, glyphs.cut)]
      : lines;

  const top = shown.length === 1 ? 0 : window.height - shown.length - 1;
  // The click that puts a notice away must not reach what it covers.
  const target = { key: '' };
  const labels = shown.map((text, row): Label => ({
    x: 0,
    y: top + row,
    text: padEnd(` ${text}`, window.width),
    tone: 'info',
    target,
  }));
  return {
    ...scene,
    labels: [...scene.labels.filter(({ y }) => y < top || y >= top + shown.length), ...labels],
  };
}
