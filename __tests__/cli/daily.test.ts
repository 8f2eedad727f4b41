import { guessing, json, memory } from '../command';
import { newFile, newFolder } from '../folders';

const at = (moment, TZ) => ({
  env: { TZ },
  node: [
    '-r',
    newFile(
      'clock.js',
      `Date = class extends Date { constructor(...a) { super(...(a.length ? a : ['${moment}'])) } }`,
    ),
  ],
});

const EVERY_CARD = guessing(...Array.from({ length: 12 }, (_, n) => `${2 * n + 1} ${2 * n + 2}`));

test.each([
  ['America/Chicago', '2026-06-02T04:00Z', '2026-06-01'],
  ['America/New_York', '2026-03-08T05:30Z', '2026-03-08'],
  ['America/New_York', '2026-03-09T04:30Z', '2026-03-09'],
  ['America/New_York', '2026-11-02T04:30Z', '2026-11-01'],
  ['America/New_York', '2026-11-02T05:30Z', '2026-11-02'],
])('in %s at %s, the daily deal is that of %s and of no other day', (zone, moment, date) => {
  const seeded = (seed) => memory(`--size 4x6 --seed ${seed}`, { input: EVERY_CARD }).out;
  const { out } = memory('--daily', { input: EVERY_CARD, ...at(moment, zone) });
  expect(out).toBe(seeded(date));
  expect(out).not.toBe(seeded(date.replace(/\d$/, (day) => `${(Number(day) + 1) % 10}`)));
});

test('it sets a best once, is practice after that, and counts for the streak', () => {
  const deal = 'JFGFEDIBHJCAEKDCALHKBIGL';
  const pairs = [...new Set(deal)].map((c) => `${deal.indexOf(c) + 1} ${deal.lastIndexOf(c) + 1}`);
  const day = { state: newFolder(), input: guessing(...pairs), ...at('2026-12-25T12:00Z', 'UTC') };
  const [first, second] = [memory('--daily', day), memory('--daily', day)];
  expect(first.out).toMatch(/New personal best[^]*Memory daily 2026-12-25, blind\n12 guesses/);
  expect(second.out).toContain('Memory daily 2026-12-25, blind, practice');
  expect(second.out).not.toContain('personal best');
  expect(json('stats', day.state)).toMatchObject({ games: 2, streak: { longest: 1 } });
});
