// What the player is told while the disk is full.
import fs from 'node:fs';
import { json, memory } from '../command';
import { newFile } from '../folders';
import { open } from './app';

const fillDisk = () =>
  jest.spyOn(fs, 'writeFileSync').mockImplementation(() => {
    throw Object.assign(new Error('full'), { code: 'ENOSPC' });
  });
const freeDisk = () => jest.restoreAllMocks();
afterEach(freeDisk);

const newList = () => newFile('pets.csv', 'dog,Hund\ncat,Katze\nbird,Vogel\n');

test('q asks first while a finished game waits, and writes it once the disk is free', async () => {
  const app = await (await open('--deal AA')).pick(1);
  fillDisk();
  await (await app.pick(2)).keys('q');
  expect([app.status, app.said]).toEqual([
    null,
    expect.stringContaining('1 game could not be saved. Quit anyway?'),
  ]);
  freeDisk();
  expect((await app.keys('n', 'q')).status).toBe(0);
  await app.close();
  expect(json('stats', app.state).games).toBe(1);
});

test('a lesson whose answers wait promises no date, and q asks first', async () => {
  const app = await open(`learn ${newList()} --new 1 --quiz`);
  fillDisk();
  await app.clickAt(app.cards.find(({ face }) => face === 'Hund').rect);
  await app.keys('left');
  expect(app.said).toContain('Not kept: 1 answer could not be saved.');
  expect((await app.keys('q')).said).toContain('1 answer could not be saved. Quit anyway?');
});

describe('in the dialogue', () => {
  const learn = (input) =>
    memory(`learn ${newList()} --quiz`, { state: newFile('no-folder', ''), input });

  test('quit asks first, and never says "saved"', () => {
    const { out, err, status } = learn('0\nquit\nn\n0\nquit\ny\n');
    expect(out).toMatch(
      /1 answer could not be saved\. Quit anyway[^]*2 answers could not[^]*Goodbye\.\n$/,
    );
    expect([err.split('\n').at(-2), status]).toEqual(['memory: 2 answers could not be saved.', 0]);
  });

  test('a finished lesson promises no date', () => {
    const list = newFile('one.csv', 'dog,Hund\n');
    const { lines } = memory(`learn ${list}`, { state: newFile('no-folder', ''), input: 'Hund\n' });
    expect(lines.at(-1)).toBe('Not kept: 1 answer could not be saved.');
  });
});
