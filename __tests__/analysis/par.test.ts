import { par } from '../../src/analysis/par';

test.each([
  [1, 1],
  [3, 4.333333333],
  [8, 12.392984793],
  [18, 28.533182059],
  [26, 41.44352361],
])('par for %d pairs, one card at a time, is %d', (pairs, expected) => {
  expect(par(pairs, 'each')).toBeCloseTo(expected, 7);
});

test('blind par is twice the pairs, less one', () => {
  for (let pairs = 1; pairs <= 26; pairs++)
    expect(par(pairs, 'both')).toBeCloseTo(2 * pairs - 1, 9);
});

function allDeals(cards, deal = '') {
  if (deal.length === cards) return [deal];
  // Letters come in the order of their first card, since their names tell nothing.
  const letters = [...'ABCD'].slice(0, Math.min(cards / 2, new Set(deal).size + 1));
  return letters.flatMap((letter) =>
    deal.split(letter).length < 3 ? allDeals(cards, deal + letter) : [],
  );
}

/** Tries every move against every deal that is still possible. It knows no formula. */
function search(cards, blind) {
  const memo = new Map();
  const places = [...Array(cards).keys()];
  const turn = (deals, shown, turned, then) => {
    const known = [...new Set([...shown, ...turned])].sort();
    const groups = new Map();
    for (const deal of deals) {
      const look = known.map((card) => known.find((other) => deal[other] === deal[card])).join();
      groups.set(look, [...(groups.get(look) ?? []), deal]);
    }
    return (
      [...groups.values()].reduce((sum, group) => sum + group.length * then(group, known), 0) /
      deals.length
    );
  };
  const toGo = (deals, shown, taken) => {
    if (taken.length === cards) return 0;
    const key = [deals[0], shown, taken].join(' ');
    if (memo.has(key)) return memo.get(key);
    const allowed = places.filter((card) => blind || !taken.includes(card));
    const close = (a, b) => (group, known) => {
      const matched = group[0][a] === group[0][b] && !taken.includes(a);
      // A guess that shows nothing and takes nothing only adds one.
      if (!matched && known.length === shown.length) return Infinity;
      return 1 + toGo(group, known, matched ? [...taken, a, b].sort() : taken);
    };
    const second = (a) => (group, known) =>
      Math.min(
        ...allowed.filter((b) => b !== a).map((b) => turn(group, known, [a, b], close(a, b))),
      );
    memo.set(
      key,
      Math.min(
        ...allowed.map((a) =>
          blind ? second(a)(deals, shown) : turn(deals, shown, [a], second(a)),
        ),
      ),
    );
    return memo.get(key);
  };
  return toGo(allDeals(cards), [], []);
}

describe.each(['each', 'both'])('reveal %s', (reveal) => {
  test.each([1, 2, 3])('par for %d pairs is what a brute-force search finds', (pairs) => {
    expect(par(pairs, reveal)).toBeCloseTo(search(2 * pairs, reveal === 'both'), 9);
  });
});
