// The rules of a table, in a time that the test moves.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { newCode } from '../../src/host/invitation';
import { rateLimit } from '../../src/host/limits';
import { Table } from '../../src/host/table';
import { TablePhotos } from '../../src/host/table-photos';
import { setupOf } from '../games';
import { folderOf, numbered, useOwnCache } from '../photos/samples';
import { newSession, perfectPicks, pickIn } from '../sessions';

useOwnCache();

const started = (session) =>
  new Promise((resolve) =>
    session.listen(({ type }) => type === 'game-started' && setImmediate(resolve)),
  );

async function fullTable(setup = { deal: 'ABCABC' }, names = ['Bo']) {
  const session = newSession({ mayWrite: false });
  const table = new Table(
    session,
    setupOf(6, { ...setup, seats: names.length + 1 }),
    names.length + 1,
    () => {},
  );
  const start = started(session);
  ['', ...names].forEach((name, seat) => {
    table.join(seat);
    table.request(seat, { type: 'name', name });
  });
  await start;
  const pick = (seat, ...cards) =>
    cards.forEach((card) =>
      table.request(seat, { type: 'act', action: { type: 'pick', card: card - 1 } }),
    );
  const faces = () => session.game.view.cards.map(({ face }) => face ?? '*').join('');
  function wait(ms) {
    session.world.ms += ms;
    session.world.runTimers();
  }
  return { session, table, pick, faces, wait };
}

test('only the player whose turn it is can move', async () => {
  const { pick, faces } = await fullTable();
  pick(1, 2);
  pick(0, 1);
  expect(faces()).toBe('A*****');
});

test('a miss stays up however quick the next player is, and their picks then count', async () => {
  const { pick, faces, wait } = await fullTable();
  pick(0, 1, 2);
  pick(1, 3, 6, 4);
  wait(1499);
  expect(faces()).toBe('AB****');
  wait(1);
  expect(faces()).toBe('**C**C');
});

test('the game waits while the host looks through the photos', async () => {
  const session = newSession({ mayWrite: false });
  const table = new Table(session, setupOf(6, { seats: 2 }), 2, () => {});
  const deal = jest.spyOn(session, 'deal');
  table.request(0, { type: 'hold', isHeld: true });
  for (const seat of [0, 1]) table.request(seat, { type: 'name', name: '' });
  await new Promise((resolve) => setImmediate(resolve));
  expect(deal).not.toHaveBeenCalled();
  table.request(0, { type: 'hold', isHeld: false });
  await started(session);
});

test('names stay text, and differ', async () => {
  const { session } = await fullTable(undefined, ['\x1b[31mBo\x07', 'Bo', '']);
  expect(session.game.view.people.map(({ name }) => name)).toEqual([
    'Player 1',
    'Bo',
    'Bo 3',
    'Player 4',
  ]);
});

test('the seat that is missed most is the one to move', async () => {
  const { table, pick } = await fullTable(undefined, ['Bo', 'Cy']);
  table.leave(2);
  expect(table.missedSeat).toBe(2);
  table.leave(1);
  pick(0, 1, 2);
  expect(table.missedSeat).toBe(1);
});

test('a rematch needs everyone, and is dealt from a long seed like the first game', async () => {
  const { session, table, pick } = await fullTable({ size: { cards: 2, columns: 2 } });
  const first = session.game.record;
  table.request(1, { type: 'rematch' });
  pick(0, 1, 2);
  table.request(0, { type: 'rematch' });
  await new Promise(setImmediate);
  expect(session.game.view.over).toBe(true);
  const again = started(session);
  table.request(1, { type: 'rematch' });
  await again;
  const seeds = [first, session.game.record].map(({ drawnSeed }) => drawnSeed);
  expect([seeds.join(' '), seeds[0] === seeds[1], session.game.view.turn]).toEqual([
    expect.stringMatching(/^[\da-f]{32} [\da-f]{32}$/),
    false,
    1,
  ]);
});

test('a code has over 50 bits', () => {
  const codes = Array.from({ length: 2000 }, newCode);
  const bits = [...codes[0]].reduce(
    (sum, _, at) => sum + Math.log2(new Set(codes.map((code) => code[at])).size),
    0,
  );
  expect(bits).toBeGreaterThan(56);
});

test('a rate allows a burst, and then only what time has earned', () => {
  let now = 0;
  const allows = rateLimit({ aSecond: 100, atOnce: 500 }, () => now);
  const answers = [allows(500), allows(1)];
  now = 1000;
  expect([...answers, allows(101), allows(100)]).toEqual([true, false, false, true]);
});

test('the next player can begin with a card of the miss, also after turning it back', async () => {
  const { table, pick, faces, wait } = await fullTable();
  pick(0, 1, 2);
  pick(1, 2, 5);
  wait(1500);
  expect(faces()).toBe('*B**B*');
  pick(1, 1, 3);
  table.request(0, { type: 'act', action: { type: 'turn-back' } });
  pick(0, 3, 6);
  wait(1500);
  expect(faces()).toBe('*BC*BC');
});

test.each([
  ['an album', ''],
  ['a list of images', 'words.csv'],
])('every game of %s has the photos of the lobby, under no name of a file', async (_, file) => {
  const [folder, session] = [await folderOf(numbered(12)), newSession({ kind: 'full-screen' })];
  writeFileSync(
    join(folder, 'words.csv'),
    numbered(12)
      .map((name, n) => `${name},Wort ${n}\n`)
      .join(''),
  );
  const { deck, source } = (await session.decks.open(join(folder, file))).value;
  const setup = setupOf(6, { seats: 2, deck, list: source });
  const { value: photos } = await TablePhotos.draw(session, setup);
  const table = new Table(session, setup, 2, () => {}, photos);
  for (const type of ['name', 'rematch', 'rematch']) {
    const start = started(session);
    for (const seat of [0, 1]) table.request(seat, { type, name: '' });
    await start;
    const { record, view } = session.game;
    const paths = [...session.photos.filesOf(record).values()].map(({ path }) => path);
    expect([paths.sort(), view.photoFaces]).toEqual([
      photos.paths.sort(),
      ['Photo 1', 'Photo 2', 'Photo 3'],
    ]);
    expect(view.faceSet.join()).not.toMatch(/p\d\d/);
    pickIn(session, ...perfectPicks(record.game.rules.deal));
  }
});
