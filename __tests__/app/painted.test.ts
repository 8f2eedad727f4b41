// What a frame means must reach the terminal, whatever the layout.
import { GLYPHS } from '../../src/text/glyphs';
import { barChart } from '../../src/tui/scene/charts';
import { perfectPicks } from '../sessions';
import { open } from './app';

const rowsIn = ({ lines }, { x, y, width, height }) =>
  lines.slice(y, y + height).map((line) => line.slice(x, x + width));

test('a win shows fewer stars the more slips it took', async () => {
  const starCellsAfter = async (slips) => {
    const app = await open('--deal ABCDEFABCDEF');
    const misses = Array.from({ length: slips + 1 }, () => [1, 2, 3, 4]).flat();
    await app.pick(...(slips > 0 ? misses : []), ...perfectPicks('ABCDEFABCDEF'));
    const stars = app.scene.labels.filter(({ tone }) => tone === 'star');
    return stars.map(({ text }) => text.replaceAll(' ', '')).join('').length;
  };
  expect(await starCellsAfter(6)).toBeLessThan(await starCellsAfter(0));
});

test('a large letter takes several rows of its card', async () => {
  // With colours, a block is painted as a coloured space.
  const [a, b] = [
    await open('--deal ABAB', { colours: 0 }),
    await open('--deal BABA', { colours: 0 }),
  ];
  const [{ rect, large }] = (await a.pick(1)).cards;
  const rowsOfB = rowsIn(await b.pick(1), rect);
  expect(large).toBe(true);
  expect(rowsIn(a, rect).filter((row, y) => row !== rowsOfB[y]).length).toBeGreaterThan(2);
});

test('a panel has a border', async () => {
  const app = await (await open('--deal ABAB')).keys('enter', 'r');
  const rows = rowsIn(app, app.scene.panels[0].rect);
  for (const row of rows) expect(row).toMatch(/^\S.*\S$/);
});

test('the bars of a chart are as high as their values', () => {
  const bars = [1, 4, 2].map((value) => ({ value, tone: 'good' }));
  const chart = { bars, top: 4, format: String, widestBar: 1 };
  const rows = barChart(chart, { width: 20, height: 8 }, GLYPHS.unicode);
  const heightOf = (bar) =>
    rows.filter((row) => row.filter(({ tone }) => tone === 'good')[bar].text.trim()).length;
  expect([0, 1, 2].map(heightOf)).toEqual([2, 8, 4]);
});
