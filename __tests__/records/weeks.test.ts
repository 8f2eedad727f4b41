import { chancesOf } from '../../src/analysis/recall';
import { Sample } from '../../src/analysis/span';
import { spanLine } from '../../src/messages/stats';
import { addDays } from '../../src/records/dates';
import { WeekCollector } from '../../src/records/weeks';
import { gameOf, recordOf, TODAY } from '../games';
import { sixWeeks } from '../six-weeks';

function collected(records) {
  const collector = new WeekCollector(TODAY);
  for (const record of records) collector.add(record);
  return collector;
}

function sampleOf(age, others, hits, misses) {
  const sample = new Sample();
  for (let n = 0; n < hits + misses; n++) sample.add({ age, others, isHit: n < hits });
  return sample;
}

test('a chance has its age, and the other cards that lay face down', () => {
  expect(chancesOf(gameOf('AABCDBCD', [3, 4, 1, 2, 6, 5, 7, 4]))).toEqual([
    { age: 2, others: 5, isHit: false },
    { age: 3, others: 5, isHit: true },
  ]);
});

test('the span is the age at which half are recalled, beyond what blind luck hits', () => {
  // 1/2 + 1/2 of one in five is 60%.
  expect(sampleOf(7, 5, 60, 40).span / 7).toBeCloseTo(1, 1);
  expect(
    [sampleOf(7, 5, 30, 0), sampleOf(7, 5, 0, 30), sampleOf(7, 5, 20, 9)].map(({ span }) => span),
  ).toEqual([expect.closeTo(100), 0.5, null]);
});

test('six weeks of gains show, though the boards grew', () => {
  const collector = collected(sixWeeks(TODAY));
  const { span, earlier } = collector.trend();
  expect(span / earlier.span).toBeGreaterThan(2);
  expect(spanLine(collector.trend())).toMatch(
    /^You hold a card for \d+ guesses\. (Four|Five) weeks ago it was \d\.$/,
  );
  expect(collector.weeks().map(({ week }) => week)).toEqual(
    [5, 4, 3, 2, 1, 0].map((ago) => addDays('2026-03-02', -7 * ago)),
  );
});

test('a player who stays the same is told of no change', () => {
  const claims = [...'abcd'].map(
    (name) => collected(sixWeeks(TODAY, Array(6).fill(5), name)).trend().earlier,
  );
  expect(claims).toEqual([null, null, null, null]);
});

test('a week counts solo games that were not blind or practice, for a year', () => {
  const game = (setup, more) => recordOf('ABAB', [1, 2, 3, 1, 2, 4], setup, more);
  const others = [
    game({ reveal: 'both' }),
    game({ seats: 2 }),
    game({}, { isUnranked: true }),
    game({}, { date: '2025-03-01' }),
  ];
  const collector = collected([game(), game(), ...others]);
  expect(collector.weeks()).toEqual([{ week: '2026-03-02', games: 2, chances: 2, span: null }]);
  expect(spanLine(collector.trend())).toContain('about 6 more games');
});

test('however sure a change is, it counts only beyond a third', () => {
  const atAge = (age) => sampleOf(age, 5, 60_000, 40_000);
  expect([10, 12].map((age) => atAge(8).differsFrom(atAge(age)))).toEqual([false, true]);
});
