import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { json, memory } from '../command';
import { climbed, flawless, missOn } from '../games';

const [first, second] = climbed('', flawless, { seed: 'plum' }).run.cleared;
const miss = missOn({ ...second, takenBy: second.takenBy.map(() => null) });
const PICKS = [...first.picks.map((card) => card + 1), ...miss, ...miss, ...miss, ...miss];

const typed = (picks, afterGuess) =>
  picks.map((card, at) => `${card}\n${at % 2 ? afterGuess : ''}`).join('');

test.each([
  ['--plain', '\n'],
  ['--screen-reader', ''],
])('with %s it plays one card at a time, with no further pause', (flag, afterGuess) => {
  const { out, status, state } = memory(`climb --seed plum ${flag}`, {
    input: typed(PICKS, afterGuess),
  });
  expect(out).toMatch(
    /Board 1 of 11: 4 cards\.[^]*Board 2 of 11: 6 cards\.[^]*You had seen the . at \d before, so it could not match\.\s2 hearts left\.[^]*1 heart left\.[^]*Your climb ends with 2 pairs\./,
  );
  expect([status, json('stats', state)]).toMatchObject([
    0,
    { games: 0, climbs: { games: 1, best: 2 } },
  ]);
  expect(memory('stats', { state }).out).toContain('your best is 2 pairs');
});

test('it is resumed with the hearts that were left', () => {
  const { state } = memory('climb --seed plum --screen-reader', {
    input: `${typed(PICKS.slice(0, -4), '')}quit\n`,
  });
  const { out } = memory('--resume --screen-reader', {
    state,
    input: `score\n${typed(PICKS.slice(-4), '')}`,
  });
  expect(out).toMatch(/2 pairs\. 2 hearts left\.[^]*Your climb ends with 2 pairs\./);
});

test('without a climb, the statistics have no best', () => {
  expect(json('stats').climbs).toEqual({ games: 0, best: null });
});

test('a climb is shared with its score, and the challenge speaks of it', () => {
  const input = typed(PICKS, '');
  const { state } = memory('climb --seed plum --screen-reader', { input });
  const command = memory('share', { state }).lines.at(-1);
  expect(command).toBe('memory climb --deck letters --seed plum --beat 2');
  const { out } = memory('climb --seed plum --beat 7 --screen-reader', { input });
  expect(out).toMatch(
    /The score to beat is 7 pairs\.[^]*The challenger wins.* 7 pairs beat your 2\./,
  );
});

test.each(['--plain', '--screen-reader'])(
  'with %s, it names a partner, and gives a second look after a break',
  (flag) => {
    const { state, out } = memory(`climb --deck capitals ${flag}`, { input: '1\n' });
    expect(out).toMatch(/It goes with "?\w/);
    const saves = join(state, 'memory-tui', 'saves');
    utimesSync(join(saves, readdirSync(saves)[0]), 1000, 1000);
    expect(memory(`--resume ${flag}`, { state }).out).toContain('a second look');
  },
);
