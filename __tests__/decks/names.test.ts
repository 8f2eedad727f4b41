// Which of a built-in deck and a file of the same name is meant.
import { mkdirSync, writeFileSync } from 'node:fs';
import { openDeck } from '../../src/decks/open';
import { newFolder } from '../folders';

jest.mock('../../src/decks/built-in', () => {
  const decks = ['sums', 'birds', 'trees'].map((name) => ({ name, pairs: [], fair: [] }));
  return { BUILT_IN_DECKS: decks, builtInDeck: (name) => decks.find((deck) => deck.name === name) };
});

const home = process.cwd();
// Windows does not delete a working folder.
afterEach(() => process.chdir(home));

beforeEach(() => {
  process.chdir(newFolder());
  writeFileSync('sums', 'a,b\n');
  writeFileSync('birds', 'a,b\n');
  mkdirSync('trees');
});

test.each([
  ['sums', 'sums', false],
  ['./sums', './sums', true],
  ['birds', 'birds', true],
  ['trees', 'trees', false],
])('%s opens a deck called %s (from a file: %s)', async (given, name, isFile) => {
  const { deck, list } = (await openDeck(given)).value;
  expect([deck.name, list !== null]).toEqual([name, isFile]);
});
