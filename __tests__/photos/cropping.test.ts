import { Pictures } from '../../src/tui/pictures/pictures';
import { showCard } from '../../src/tui/scene/scene';

const RED = 196;

/** An upright photo, with a red head from a twentieth to a fifth of its height. */
const PORTRAIT = {
  width: 300,
  height: 400,
  rgba: Uint8Array.from({ length: 4 * 300 * 400 }, (_, at) => {
    const y = Math.floor(at / 4 / 300);
    return at % 4 === 3 || (at % 4 === 0 && y >= 20 && y < 80) ? 255 : 0;
  }),
};

function drawnOn(width, height) {
  const pictures = new Pictures({ colours: 256, charset: 'unicode' }, { photoOf: () => PORTRAIT });
  pictures.startFrame({ labels: [] }, { protocol: 'blocks' });
  const card = showCard({ x: 0, y: 0, width, height }, 'Bo', { number: '1' });
  return pictures.coarsePhotoOn(card, 256);
}

test.each([
  [25, 9],
  [40, 10],
  [53, 21],
])('a card of %dx%d keeps the whole head of a portrait', (width, height) => {
  const { rect, pixels } = drawnOn(width, height);
  const rowsOfHead = pixels.filter((colour) => colour === RED).length / rect.width;
  // The photo's 300 pixels fill the width, and the head is 60 high. Each of its edges may blur a row.
  expect(rowsOfHead).toBeGreaterThanOrEqual(Math.floor(rect.width / 5) - 1);
});

test('a photo in blocks takes the row of the number too', () => {
  expect(drawnOn(9, 4).rect).toEqual({ x: 0, y: 0, width: 9, height: 4 });
});
