// Each part of the kit, in a screen that uses it, where there is least to work with.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { blankLine, optional, rows } from '../../src/tui/kit/layout';
import { drawn } from '../../src/tui/kit/part';
import { newFolder } from '../folders';
import { open } from './app';

const POOREST = { width: 40, height: 10, charset: 'ascii', colours: 0 };
const wheel = (app, down) => app.send({ type: 'wheel', down });

test.each([
  [3, 'a:1 b:2'],
  [4, 'a:1 b:2 c:1'],
  [5, 'a:1 b:2 c:1'],
  [9, 'a:1 b:4 c:1'],
  [2, 'a:1 b:1'],
])('in %d rows, parts drop out by rank, and grow only as far as they may', (height, expected) => {
  const named = (text, least, most = least) =>
    drawn(least, most, (rect) => ({ labels: [{ text: `${text}:${rect.height}` }] }));
  const body = rows(
    named('a', 1),
    blankLine('late'),
    named('b', 2, height === 9 ? 4 : 2),
    optional('last', named('c', 1)),
  );
  const { labels } = body(40, { window: POOREST }).draw({ x: 0, y: 0, width: 40, height });
  expect(labels.map(({ text }) => text).join(' ')).toBe(expected);
});

test('a form follows keys, the wheel and clicks', async () => {
  const app = await (await open('', POOREST)).keys('m', 'down');
  expect(app.text).toContain('> Motion');
  expect((await wheel(app, 1)).text).toContain('> Colours');
  await app.keys('right');
  expect(app.controller.frame().preferences.theme).toBe('dark');
  expect((await app.click('kitty')).text).toContain('> Pictures');
  expect(app.controller.frame().preferences.pictures).toBe('kitty');
});

test('a pager follows keys, the wheel and clicks, and stops at its ends', async () => {
  const app = await (await open('', POOREST)).keys('?');
  const top = app.text;
  const second = (await wheel(app, 1)).text;
  expect([second === top, (await app.keys('up', 'up')).text]).toEqual([false, top]);
  expect((await app.click('down more')).text).toBe(second);
  expect((await app.keys('end')).text).toContain('draw the screen again');
  expect(app.text).not.toContain('down more');
});

test('a list follows keys, the wheel and clicks', async () => {
  const folder = newFolder();
  for (const name of 'abcdefghijkl') writeFileSync(join(folder, `${name}.csv`), `${name},z\n`);
  const app = await (await open('', POOREST)).keys('o');
  await app.send({ type: 'paste', text: folder }, { type: 'key', key: 'enter' });
  expect((await wheel(app, 1)).text).toContain('> b.csv');
  expect((await app.keys('end')).text).toContain('> l.csv');
  expect((await app.click('k.csv')).text).toMatch(/Is this right[^]*k +z/);
});

test('a question starts on no, and the wheel moves among its buttons', async () => {
  const app = await (await open('--deal ABAB', POOREST)).pick(1);
  const { id } = app.record;
  expect((await app.keys('r', 'enter')).record.id).toBe(id);
  await wheel(await app.keys('r'), 1);
  expect((await app.keys('enter')).record.id).not.toBe(id);
});

test('every field has a caret that moves, and a click chooses the field', async () => {
  const app = await (await open('', POOREST)).keys('p', 'n', ...'Aa', 'left', 'd', 'down');
  await (await app.click('Name')).keys('end', 'm');
  expect((await app.click('Add')).text).toContain('Adam plays');
});
