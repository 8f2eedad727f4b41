// kitty's graphics protocol. Its pictures lie above the text until they are deleted.
import { deflateSync } from 'node:zlib';
import type { Extent } from '../scene/geometry';
import { moveTo, pixelsWith, type Painter } from './painter';

/** The most that one command may carry. */
const CHUNK = /.{1,4096}/g;

/** `q=2` keeps the terminal from replying. */
const command = (keys: string, data = '') => `\x1b_G${keys},q=2${data && ';'}${data}\x1b\\`;

export function kittyPainter(cell: Extent): Painter {
  const pixelsIn = pixelsWith(cell);
  return {
    pixelsIn,
    encode: ({ rgba }) => deflateSync(rgba, { level: 1 }).toString('base64'),

    draw(encoded, { rect }, id) {
      const { width, height } = pixelsIn(rect);
      // Compressed RGBA.
      const keys = `a=t,f=32,o=z,i=${id},s=${width},v=${height},`;
      const chunks = encoded.match(CHUNK) ?? [];
      const commands = chunks.map((chunk, at) =>
        command(`${at === 0 ? keys : ''}m=${Number(at < chunks.length - 1)}`, chunk),
      );
      // It is shown by a command of its own, since some iTerm2s show nothing for an `a=T` in chunks.
      const show = command(`a=p,i=${id},c=${rect.width},r=${rect.height},C=1`);
      return commands.join('') + moveTo(rect.x, rect.y) + show;
    },

    erase: (_, id) => command(`a=d,d=I,i=${id}`),
  };
}
