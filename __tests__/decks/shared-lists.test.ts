// Lists that are kept beside the project. A clone without them skips these tests.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { openDeck } from '../../src/decks/open';
import './json-parser';

const SHARED = join(__dirname, '../../../shared/decks');
const testIfThere = existsSync(SHARED) ? test : test.skip;

testIfThere.each(['.', 'misread', 'encodings', 'nested'])(
  'the lists in %s give their pairs',
  async (folder) => {
    const expected = JSON.parse(readFileSync(join(SHARED, folder, 'expected.json'), 'utf8'));
    const found = {};
    for (const file of Object.keys(expected)) {
      const options = folder === 'encodings' ? { encoding: parse(file).name } : {};
      found[file] = (await openDeck(join(SHARED, folder, file), options)).value?.deck.pairs;
    }
    expect(found).toEqual(expected);
  },
);

testIfThere(
  'each failing list gives its pairs, at once or by the flag of its warning',
  async () => {
    const expected = JSON.parse(readFileSync(join(SHARED, 'failing/expected.json'), 'utf8'));
    const found = {};
    for (const file of Object.keys(expected)) {
      const open = async (options) =>
        (await openDeck(join(SHARED, 'failing', file), options)).value;
      found[file] = (await open((await open()).list.doubts[0]?.proposal)).deck.pairs;
    }
    expect(found).toEqual(expected);
  },
);

testIfThere.each(['.', 'misread', 'failing', 'guessed', 'encodings'])(
  'the reading of each list in %s gives its pairs again',
  async (folder) => {
    for (const file of readdirSync(join(SHARED, folder))) {
      const first = (await openDeck(join(SHARED, folder, file))).value;
      if (!first) continue;
      const again = await openDeck(join(SHARED, folder, file), first.list.reading);
      expect([file, again.value?.deck.pairs]).toEqual([file, first.deck.pairs]);
    }
  },
);
