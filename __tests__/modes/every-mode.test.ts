// What every mode has to do, with every kind of deck, on each front end. A new mode joins by being in MODES.
import { basename } from 'node:path';
import { MODES } from '../../src/modes/all';
import { nextBoard } from '../../src/modes/deal';
import { tallyOf } from '../../src/records/record';
import { lookOfMode } from '../../src/tui/modes/looks';
import { open } from '../app/app';
import { memory } from '../command';
import { newFile, newFolder } from '../folders';
import { flawlessPicks, gameOf, TODAY } from '../games';
import { folderOf, numbered, useOwnCache } from '../photos/samples';
import { clockAt } from '../released/clock';
import { newSession } from '../sessions';

useOwnCache();

const ROWS = Array.from({ length: 12 }, (_, n) => `word${n},Wort${n},mot${n}\n`).join('');
const DECKS = {
  letters: async () => ({ deck: 'letters', flags: '' }),
  'a list': async () => ({ deck: newFile('list.csv', ROWS), flags: '--columns 1,2' }),
  photos: async () => ({ deck: await folderOf(numbered(12)), flags: '' }),
};
const CASES = MODES.flatMap((mode) => Object.keys(DECKS).map((deck) => [mode.name, deck, mode]));

const commandFor = ({ name, boards, countsOnce }) =>
  boards ? name : `${countsOnce ? '--daily' : '--size 6'} --reveal each`;
const settingsIn = (state) => JSON.stringify(newSession({ state }).store.settings());
const cardsOf = (record) => [record.game.rules.deal, record.faces];

/** The cards, from 1, that play on to the end without a slip. */
function picksToEnd(record) {
  const picks = flawlessPicks(record.game);
  const done = {
    ...record,
    game: gameOf(record.game.rules.deal, [...record.game.picks.map((card) => card + 1), ...picks]),
  };
  const isLast = tallyOf(done).isOver;
  return isLast ? picks : [...picks, ...picksToEnd(nextBoard(done, record.run))];
}

/** Somebody who has the same deck, and reads a list in another way. */
async function friendWith(deck, flags) {
  const app = await open(`--deck ${deck} ${flags.replace('1,2', '1,3')} --size 4`);
  await app.close();
  return { state: app.state, settings: settingsIn(app.state) };
}

test.each(CASES)('%s with %s, on the full screen', async (_, kind, mode) => {
  const { deck, flags } = await DECKS[kind]();
  const first = await open(`--deck ${deck} ${flags}`);
  await first.keys(mode.boards || mode.countsOnce ? lookOfMode(mode).key : 'enter');
  expect(first.record.mode).toBe(mode);
  const dealt = cardsOf(first.record);
  await (await first.pick(1)).close();

  const app = await open('', { state: first.state });
  expect(app.text).toContain(basename(deck));
  expect((await app.keys('r')).record).toMatchObject({
    mode,
    faces: dealt[1],
    game: { picks: [0] },
  });
  for (const card of picksToEnd(app.record)) await app.pick(card);
  expect((await app.wait(3000)).screen).toBe('result');
  expect((await app.session.history.overview({ isForScreen: true })).pastGames).toMatchObject([
    { mode },
  ]);
  await app.keys('c');
  expect(JSON.parse(settingsIn(first.state)).choices.deck).toBe(deck);

  const friend = await friendWith(deck, flags);
  const command = app.copied[0].split('\n')[3].replace('memory ', '').replace(basename(deck), deck);
  const challenge = await open(command, { state: friend.state });
  expect([challenge.record.mode, ...cardsOf(challenge.record)]).toEqual([mode, ...dealt]);
  expect(challenge.text).toContain('To beat');
  expect(settingsIn(friend.state)).toBe(friend.settings);
});

describe.each([
  ['--plain', (picks) => picks.map((card, at) => (at % 2 === 0 ? `${card}\n\n` : `${card}\n`))],
  ['--screen-reader', (picks) => picks.map((card) => `${card}\n`)],
])('with %s', (frontEnd, linesOf) => {
  const run = (args, state, input = '') =>
    memory(`${args} ${frontEnd}`, { state, input, node: clockAt(TODAY) });
  const savedIn = (state) => [...newSession({ state }).store.saves()][0].record;

  test.each(CASES)('%s with %s', async (_, kind, mode) => {
    const { deck, flags } = await DECKS[kind]();
    const { state } = run(`${commandFor(mode)} --deck ${deck} ${flags}`, newFolder(), '1\n');
    const saved = savedIn(state);
    expect(saved).toMatchObject({ mode, game: { picks: [0] } });
    const end = run('--resume', state, linesOf(picksToEnd(saved)).join(''));
    expect([end.status, end.err]).toEqual([0, '']);
    expect(
      (await newSession({ state }).history.overview({ isForScreen: true })).pastGames,
    ).toMatchObject([{ mode }]);

    const friend = await friendWith(deck, flags);
    const command = run('share', state)
      .lines.at(-1)
      .replace('memory ', '')
      .replace(basename(deck), deck);
    expect(run(command, friend.state, '1\n').out).toContain('The score to beat is');
    expect(cardsOf(savedIn(friend.state))).toEqual(cardsOf(saved));
    expect(settingsIn(friend.state)).toBe(friend.settings);
  });
});
