import fc from 'fast-check';
import { BUILT_IN_DECKS, builtInDeck } from '../../src/decks/built-in';
import { cardsIn, makeDeck } from '../../src/engine/deck';
import { widthOf } from '../../src/text/width';
import { dealt, setupOf } from '../games';

/** Two cards look like a pair if they read the same, or the list pairs them. */
function expectFair(deck, seed) {
  const { faces, game } = dealt(setupOf(cardsIn(deck), { deck, seed }));
  const listed = new Set(
    deck.pairs.flatMap(([a, b]) => [`${a}|${b}`, `${b}|${a}`].map((key) => key.toLowerCase())),
  );
  const wrong = faces.flatMap((a, one) =>
    faces.slice(0, one).filter((b, other) => {
      const alike = listed.has(`${a}|${b}`.toLowerCase()) || a.toLowerCase() === b.toLowerCase();
      return alike !== (game.rules.deal[one] === game.rules.deal[other]);
    }),
  );
  expect(wrong).toEqual([]);
}

test.each(BUILT_IN_DECKS)('$name fills 52 cards fairly', (deck) => {
  expect([cardsIn(deck), cardsIn(makeDeck('', deck.fair))]).toEqual([52, 52]);
  for (let n = 0; n < 20; n++) expectFair(deck, `${n}`);
});

test('a board is fair however the rows share their faces', () => {
  const face = fc.constantFrom(...'abcdefghijAB');
  fc.assert(
    fc.property(fc.array(fc.tuple(face, face), { minLength: 1 }), fc.string(), (pairs, seed) =>
      expectFair(makeDeck('list', pairs), seed),
    ),
    { numRuns: 500 },
  );
});

test('a row that is tangled with many does not shrink the deck', () => {
  expect(
    cardsIn(
      makeDeck('list', [
        ['a', 'b'],
        ['a', 'x'],
        ['b', 'y'],
        ['x', 'p'],
        ['y', 'q'],
      ]),
    ),
  ).toBe(4);
});

test('the built-in faces are right', () => {
  for (const [sum, answer] of builtInDeck('sums').pairs)
    expect(sum.split('+').reduce((a, b) => a + Number(b), 0)).toBe(Number(answer));
  for (const [emoji] of builtInDeck('emoji').pairs)
    expect([/^\p{Emoji_Presentation}$/u.test(emoji), widthOf(emoji)]).toEqual([true, 2]);
  const kana = Object.fromEntries(builtInDeck('hiragana').pairs);
  expect([Object.keys(kana).length, ...[...'あしつふやをん'].map((face) => kana[face])]).toEqual([
    46,
    'a',
    'shi',
    'tsu',
    'fu',
    'ya',
    'wo',
    'n',
  ]);
});

test('different seeds draw from all of a long list', () => {
  const deck = makeDeck(
    'list',
    Array.from({ length: 60 }, (_, n) => [`a${n}`, `b${n}`]),
  );
  const faces = Array.from(
    { length: 100 },
    (_, n) => dealt(setupOf(16, { deck, seed: `${n}` })).faces,
  );
  expect(new Set(faces.flat()).size).toBe(120);
});
