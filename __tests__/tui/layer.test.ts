import { PictureLayer } from '../../src/tui/pictures/layer';

let mockIsWarm = true;
beforeEach(() => (mockIsWarm = true));
jest.mock('../../src/stdio/thread', () => ({
  Thread: class {
    ask = async ({ source }) => `<photo ${source.rgba[0]}>`;
    get isWarm() {
      return mockIsWarm;
    }
  },
}));

const photoOf = (red) => ({ width: 1, height: 1, rgba: Uint8Array.of(red, 0, 0, 255) });
const DOG = { face: 'dog', rect: { x: 0, y: 0, width: 4, height: 2 }, paper: null };

function openLayer() {
  const sources = { folder: '', photoOf: jest.fn().mockReturnValue(photoOf(1)), onReady() {} };
  const layer = new PictureLayer({ protocol: 'sixel', cell: null, hasTrueColour: false }, sources);
  const frame = () => layer.replace([DOG]).after;
  const ready = () => new Promise<void>((resolve) => (sources.onReady = resolve));
  return { layer, sources, frame, ready };
}

test('a frame does not wait for a picture, which comes once, with a later one', async () => {
  const { frame, ready } = openLayer();
  expect(frame()).toBe('');
  await ready();
  expect([frame(), frame()]).toEqual([expect.stringContaining('<photo 1>'), '']);
});

test("a picture does not wait for the thread's start, unless it is a guest's", () => {
  mockIsWarm = false;
  const [own, guests] = [openLayer(), openLayer()];
  guests.sources.isGuest = true;
  expect([own.frame(), guests.frame()]).toEqual([expect.stringContaining('\x1bP'), '']);
});

test.each([
  ['has turned back', []],
  ['still lies face up', [DOG]],
])('another photo of the same name replaces one that %s', async (_, between) => {
  const { layer, sources, frame, ready } = openLayer();
  frame();
  await ready();
  frame();
  layer.replace(between);
  sources.photoOf.mockReturnValue(photoOf(2));
  expect(frame()).toBe('');
  await ready();
  expect(frame()).toContain('<photo 2>');
});
