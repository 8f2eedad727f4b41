// Figures and rules that the user docs state, each at its edge.
import { lessonSize } from '../src/records/progress';
import { StatsCollector } from '../src/records/stats';
import { hideKey } from '../src/tui/screens/photos/pick-one';
import { launch, open } from './app/app';
import { recordOf, setupOf, TODAY } from './games';
import { folderOf, numbered, useOwnCache } from './photos/samples';
import { newSession, pickAndSave } from './sessions';

useOwnCache();

test.each([
  [50, 50],
  [51, 20],
])('of %d words that are due, a lesson asks %d', (length, due) => {
  expect(lessonSize({ words: [], dueByDay: [length], unseen: 0 }, 0).due).toBe(due);
});

test('nine saved games are offered', async () => {
  const session = newSession();
  for (let game = 0; game < 11; game++) {
    session.start(setupOf(4));
    await pickAndSave(session, 1);
  }
  expect(session.savedGames()).toHaveLength(9);
});

test('the statistics hold the latest 30 games', () => {
  const collector = new StatsCollector();
  for (let game = 0; game < 35; game++) collector.add(recordOf('AA', [1, 2]));
  expect(collector.stats(TODAY).recent).toHaveLength(30);
});

test.each([
  [399, 'AB****'],
  [401, '*B****'],
])('a second click on a card after %d ms leaves %s', async (ms, faces) => {
  const app = await (await open('--deal ABCABC')).pick(1);
  const click = { type: 'click', ...app.cards[1].rect };
  for (const at of [9000, 9000 + ms]) app.controller.input([click], at);
  expect((await app.settle()).faces).toBe(faces);
});

test.each([
  [7, 'album'],
  [8, 'board'],
])('with %d photos beside a subfolder, it opens the %s', async (own, screen) => {
  const folder = await folderOf([...numbered(own), 'trip/a.png']);
  expect((await launch(`--deck ${folder} --size 4`)).screen).toBe(screen);
});

test('only the host of a table can hide a photo', () => {
  const game = { photoFaces: ['a'], cards: [], inLesson: false };
  expect([0, 1].map((seat) => hideKey({ game, table: { seat } }) !== null)).toEqual([true, false]);
});
