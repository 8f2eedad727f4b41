import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '../../src/storage/format';
import { json, memory } from '../command';
import { newFolder } from '../folders';
import { TODAY } from '../games';
import { perfectPicks } from '../sessions';
import { recordsBy, simulatedPlayer } from '../simulated';
import { sixWeeks } from '../six-weeks';
import { open } from './app';
import { outside } from './geometry';

const SIX_WEEKS = sixWeeks(TODAY);

async function veteran(options = {}, records = SIX_WEEKS) {
  const history = records.map((record) => `${writeRecord(record)}\n`).join('');
  const state = newFolder();
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'history.jsonl'), history);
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
  expect((await app.click('Coach')).said).toMatch(/The coach needs about \d more games/);
  expect((await app.click('Progress', 'how you forget')).said).toContain('Play a few more games');
});

test('they open on the span, and count days in a row by any game', async () => {
  const app = await veteran();
  expect(app.said).toMatch(
    /6 days in a row You hold a card for \d+ guesses\. \w+ weeks ago it was \d\./,
  );
  const line = app.scene.labels.filter(({ tone, x }) => tone === 'info' && x < 40);
  expect(line[0].y - line.at(-1).y).toBeGreaterThan(2);
  expect(app.said).toContain('best climb of each week');
  expect((await app.keys('?')).said).toContain('How to read the statistics');
});

test('the line ends at the figure of the sentence, and a steady player is told so', async () => {
  const app = await veteran({ height: 60 }, sixWeeks(TODAY, Array(6).fill(5)));
  const [, span] = /hold a card for (\d+) guesses\. That has been steady for \w+ weeks/.exec(
    app.said,
  );
  const { labels } = app.scene;
  const axis = labels.filter(({ x, text }) => x === 1 && /^ *\d+$/.test(text));
  const [top, bottom, dot] = [axis[0], axis.at(-1), labels.find(({ text }) => text === '●')];
  expect((top.text * (bottom.y - dot.y)) / (bottom.y - top.y)).toBeCloseTo(Number(span), 0);
});

test('the coach names a habit in every front end, and Enter opens a slip of that kind', async () => {
  const app = await veteran({}, recordsBy(simulatedPlayer(Infinity, { knownFirst: 1 }), 10, 24));
  const { habit } = json('stats', app.state);
  const lead = `Beginning with a known card costs you ${habit.cost.toFixed(1)} guesses a game.`;
  const texts = ['', '--screen-reader'].map(
    (flag) => memory(`stats ${flag}`, { state: app.state }).out,
  );
  for (const text of [(await app.click('Coach')).said, ...texts]) expect(text).toContain(lead);
  expect([habit.name, json('stats', newFolder()).habit]).toEqual(['known-first', null]);
  expect((await app.keys('enter')).said).toMatch(/You knew the . at \d+, but not its partner/);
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
    'Your slips are forgetting',
    'Your fewest guesses',
    '36 cards',
    'You hold a card',
  ]) {
    expect([app.said, outside(app.scene, app.window)]).toEqual([expect.stringContaining(text), []]);
    await app.keys('tab');
  }
});
