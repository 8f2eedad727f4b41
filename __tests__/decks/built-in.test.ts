import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal } from '@xterm/headless';
import { BUILT_IN_DECKS, builtInDeck } from '../../src/decks/built-in';
import { hasPicture, PICTURE_FACES } from '../../src/decks/picture-faces';
import { cardsIn } from '../../src/engine/deck';
import { widthOf } from '../../src/text/width';
import { dealt, setupOf } from '../games';

describe.each(BUILT_IN_DECKS.map(({ name }) => name))('%s', (name) => {
  const deck = builtInDeck(name);

  test('fills 52 cards', () => {
    expect(cardsIn(deck)).toBe(52);
  });

  test('has no face in two pairs', () => {
    const faces = (name === 'sums' ? deck.fair : deck.pairs).flatMap((pair) => [...new Set(pair)]);
    expect(faces).toEqual([...new Set(faces)]);
  });
});

// These are promised to players, and must never change.
test.each([
  ['animals', '🐧,🐇,🐇,🐧,🐎,🐘,🐎,🐘'],
  ['food', '🌽,🍒,🍒,🌽,🍰,🥕,🍰,🥕'],
  ['capitals', 'United Kingdom,Belgium,Brussels,London,Helsinki,Jordan,Finland,Amman'],
])('a seed deals %s as %s', (name, faces) => {
  expect(dealt(setupOf(8, { seed: 'hello', deck: builtInDeck(name) })).faces.join()).toBe(faces);
});

test('the picture decks pair each picture face with itself', () => {
  const pairs = BUILT_IN_DECKS.flatMap(({ pairs }) => pairs).filter(([face]) => hasPicture(face));
  expect(pairs.filter(([front, back]) => front !== back)).toEqual([]);
  expect(new Set(pairs.map(([front]) => front))).toEqual(new Set(PICTURE_FACES));
});

test('a terminal that knows only Unicode 11 gives every picture face two cells', async () => {
  const terminal = new Terminal({ allowProposedApi: true });
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';
  for (const face of PICTURE_FACES) {
    await new Promise<void>((done) => terminal.write(`\r${face}`, done));
    expect(face).toMatch(/^\p{Emoji_Presentation}$/u);
    expect([face, terminal.buffer.active.cursorX, widthOf(face)]).toEqual([face, 2, 2]);
  }
});

test('capitals are spelt in ASCII, and none starts like its country', () => {
  for (const [country, capital] of builtInDeck('capitals').pairs) {
    expect(`${country} ${capital}`).toMatch(/^[A-Za-z -]+$/);
    expect(capital.slice(0, 3)).not.toBe(country.slice(0, 3));
  }
});
