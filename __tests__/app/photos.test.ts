import { dirname } from 'node:path';
import { folderOf, numbered, useOwnCache } from '../photos/samples';
import { perfectPicks } from '../sessions';
import { open } from './app';

useOwnCache();

const paste = (text) => ({ type: 'paste', text });

test('a dropped folder becomes the deck, and is on offer next time', async () => {
  const app = await open();
  await app.send(paste(await folderOf(numbered(2))));
  await app.keys('enter');
  expect(app.screen).toBe('home');
  await app.keys('enter');
  expect(app.session.game.view.photoFaces).toEqual(['p10', 'p11']);

  const next = await open('', { state: app.state });
  await next.keys('enter');
  expect(next.session.game.view.photoFaces).toEqual(['p10', 'p11']);
});

test.each([
  ['keys', (app) => app.keys('f', 'enter', 'enter', 'enter')],
  ['mouse', (app) => app.click('family/', 'Play with the photos here', 'Use 2 photos')],
])('the browser opens a folder of photos by %s', async (_, choose) => {
  const app = await open();
  await app.keys('o', ...dirname(await folderOf(numbered(2))), 'enter');
  await choose(app);
  await app.keys('enter');
  expect(app.record.deck).toBe('family');
});

test('the browser plays the photos of a folder with those of the folders inside it', async () => {
  const app = await open();
  await app.keys('o', ...(await folderOf(['a.png', 'trip/b.png'])), 'enter');
  await app.click('Play with the photos here', 'Use 2 photos');
  await app.keys('enter');
  expect(app.session.game.view.photoFaces).toEqual(['a', 'b']);
});

test('in blocks, the home screen shows a sample of the photos and proposes a count at which they are clear', async () => {
  const app = await open(`--deck ${await folderOf(numbered(9))}`);
  const shown = app.controller.frame().scene.cards.filter(({ face }) => face.endsWith('.png'));
  expect(shown.map(({ face }) => app.session.photos.bitmapOf(face).width)).toEqual([60]);
  await app.click('clear on 8 cards');
  expect(app.said).not.toMatch(/clear on/);
  await app.keys('enter');
  expect(app.record.faces).toHaveLength(8);
});

test('a slow deal shows its progress, until the board replaces it', async () => {
  const app = await open(`--deck ${await folderOf(numbered(3))}`);
  const now = app.world.now;
  app.world.now = () => now() + (app.world.ms += 200);
  const shown = [];
  app.host.draw = () => app.screen === 'photo-progress' && shown.push(app.said);
  await app.keys('enter');
  expect(shown.at(-1)).toMatch(/photos ready.*3 of 3/);
  expect(app.screen).toBe('board');
});

test('the review of an earlier game loads its photos', async () => {
  const first = await open(`--deck ${await folderOf(numbered(2))} --size 4`);
  await first.pick(...perfectPicks(first.record.game.rules.deal));
  await first.close();

  const app = await open('', { state: first.state });
  const record = await app.session.history.last(() => true);
  const loaded = new Promise((resolve) =>
    app.session.listen(({ type }) => type === 'photos-loaded' && resolve()),
  );
  expect(app.session.photos.forReview(record).photoFaces).toEqual(['p10', 'p11']);
  await loaded;
  expect(app.session.photos.bitmapOf('p10')).toMatchObject({ width: 60 });
});
