import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '../../src/storage/format';
import { newFolder } from '../folders';
import { TODAY } from '../games';
import { perfectPicks } from '../sessions';
import { sixWeeks } from '../six-weeks';
import { open } from './app';
import { outside } from './geometry';

const HISTORY = sixWeeks(TODAY)
  .map((record) => `${writeRecord(record)}\n`)
  .join('');

async function veteran(options = {}) {
  const state = newFolder();
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'history.jsonl'), HISTORY);
  return (await open('', { state, ...options })).keys('s');
}

async function afterSoloGames() {
  const app = await open('--deal CBACAB');
  await app.pick(1, 2, 3, 4, 5, 6, 1, 2, 3, 5, 1, 4, 2, 6);
  await app.keys('enter');
  return (await app.pick(...perfectPicks(app.record.game.rules.deal))).keys('s');
}

test('without a game, one line says what to do', async () => {
  expect((await (await open()).keys('s', 'tab', 'down', 'enter')).said).toContain('Finish a game');
});

test('a new player is told how many games it takes, and sees no empty tile or chart', async () => {
  const app = await afterSoloGames();
  expect(app.said).toMatch(/2 games 1 day in a row Play about 6 more games/);
  expect(app.said).not.toMatch(/climb|computer|\d\.\d/);
  expect((await app.click('Bests')).text).toMatch(/6 cards +★★★ +3 guesses/);
  expect((await app.click('Memory')).said).toContain('Play a few more games');
});

test('they open on the span, and count days in a row by any game', async () => {
  const app = await veteran();
  expect(app.said).toMatch(
    /6 days in a row You hold a card for \d+ guesses\. \w+ weeks ago it was \d\./,
  );
  const heights = app.scene.labels.filter(({ tone }) => tone === 'info').map(({ y }) => y);
  expect(heights[0] - heights.at(-1)).toBeGreaterThan(2);
});

test('a past game opens in the review or as a challenge', async () => {
  const app = await (await afterSoloGames()).click('Games', '7 guesses');
  expect(app.said).toContain('Your guesses 7');
  await app.keys('escape', 'up', 'c');
  expect(app.copied[0]).toContain('--beat 3');
});

test.each([
  [40, 10, 'ascii'],
  [80, 24, 'console'],
  [200, 60, 'unicode'],
])('every page can be reached in %dx%d, inside the window', async (width, height, charset) => {
  const app = await veteran({ width, height, charset });
  for (const text of [
    'You hold a card',
    'Your fewest guesses',
    'You find',
    '36 cards',
    'You hold a card',
  ]) {
    expect([app.said, outside(app.scene, app.window)]).toEqual([expect.stringContaining(text), []]);
    await app.keys('tab');
  }
});
