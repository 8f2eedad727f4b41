// Two games that differ only in cards not yet shown must look the same, to a program as to a player.
import fc from 'fast-check';
import { shuffleDeal } from '../../src/engine/deal';
import { isFaceUp } from '../../src/engine/game';
import { makeRandom, shuffled } from '../../src/engine/random';
import { playerView } from '../../src/records/player-view';
import { recordOf } from '../games';
import { open } from './app';

const FACES = {
  letters: (deal) => [...deal],
  words: (deal) =>
    [...deal].map((pair, card) => (deal.indexOf(pair) === card ? pair : `answer to ${pair}`)),
};

/** A game, and the same picks on a board whose unseen cards have changed places. */
const twoGames = fc
  .record({
    seed: fc.string(),
    picks: fc.array(fc.integer({ min: 1, max: 12 }), { maxLength: 12 }),
    rules: fc.constantFrom({}, { reveal: 'both' }, { seats: 3 }, { seats: 'perfect' }),
    deck: fc.constantFrom(...Object.keys(FACES)),
  })
  .map(({ seed, picks, rules, deck }) => {
    const random = makeRandom(seed);
    const deal = shuffleDeal(12, random);
    const faces = FACES[deck](deal);
    const { game } = recordOf(deal, picks, rules);
    const isShown = (card) =>
      game.picks.slice(0, 2 * game.guesses).includes(card) || isFaceUp(game, card);
    const cards = [...faces.keys()];
    const unseen = [
      ...shuffled(
        cards.filter((card) => !isShown(card)),
        random,
      ),
    ];
    const moved = cards.map((card) => (isShown(card) ? card : unseen.pop()));
    return [cards, moved].map((order) => {
      const dealt = order.map((card) => deal[card]).join('');
      const record = recordOf(dealt, picks, rules, {
        faces: order.map((card) => faces[card]),
        drawnSeed: `seed of ${dealt}`,
      });
      delete record.date;
      return record;
    });
  })
  .filter(([one, other]) => one.game.rules.deal !== other.game.rules.deal);

test("a player's view says nothing of the cards not yet shown", () => {
  fc.assert(
    fc.property(twoGames, ([one, other]) => {
      expect(playerView(one)).toEqual(playerView(other));
    }),
    { numRuns: 300 },
  );
});

test('nor does the scene', async () => {
  const app = await open();
  const sceneOf = (record) => {
    app.session.startUnrecorded(record);
    expect(app.screen).toBe('board');
    return JSON.stringify(app.scene);
  };
  fc.assert(
    fc.property(twoGames, ([one, other]) => {
      expect(sceneOf(one)).toEqual(sceneOf(other));
    }),
  );
});
