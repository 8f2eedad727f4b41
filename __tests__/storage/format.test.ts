import fc from 'fast-check';
import { isOver, reduce, replay } from '../../src/engine/game';
import { readFinished, readRecord, writeRecord } from '../../src/storage/format';
import { clean } from '../../src/text/clean';
import { recordOf } from '../games';

const FINISHED = recordOf('ABAB', [1, 2, 1, 3, 2, 4]);
const changed = (fields) => JSON.stringify({ ...JSON.parse(writeRecord(FINISHED)), ...fields });

test('any game comes back exactly, whatever its faces', () => {
  const face = fc.string({ unit: 'binary' }).map(clean).filter(Boolean);
  fc.assert(
    fc.property(
      fc.constantFrom({}, { reveal: 'both' }, { seats: 3, starter: 2 }, { seats: 'hard' }),
      fc.array(fc.integer({ min: 1, max: 4 })),
      fc.array(face, { minLength: 4, maxLength: 4 }),
      fc.boolean(),
      (setup, picks, faces, turnedBack) => {
        const { date, ...record } = recordOf('ABAB', picks, setup, { faces, elapsedMs: 1234 });
        record.game = replay(record.game.rules, record.game.picks);
        if (isOver(record.game)) {
          expect(readFinished(writeRecord({ ...record, date }))).toEqual({ ...record, date });
        } else {
          if (turnedBack) record.game = reduce(record.game, { type: 'turn-back' });
          expect(readRecord(writeRecord(record))).toEqual(record);
        }
      },
    ),
    { numRuns: 300 },
  );
});

test.each([
  { picks: [1, 3] },
  { picks: [1, 1, 1, 3, 2, 4] },
  { picks: [1, 3, 2, 4, 1] },
  { picks: [1, 3, 2, 5] },
  { deal: 'AAAB' },
  { columns: 0 },
  { players: 9 },
  { faces: ['a', 'b', 'c'] },
  { faces: ['a', 'b', 'c', '\x1b[2J'] },
  { id: '../elsewhere' },
  { elapsedMs: -1 },
  { date: 'today' },
  { version: 0 },
])('a record with %j is damaged', (fields) => {
  expect(readFinished(changed(fields))).toBe('damaged');
});

test('a record of a later version is not judged', () => {
  expect(readFinished(changed({ version: 99, picks: 'anything' }))).toBe('newer');
});

test('whatever the readers are given, they refuse it or give a game that the rules allow', () => {
  const text = writeRecord(FINISHED);
  const names = [...Object.keys(JSON.parse(text)), 'faces', 'lastUp'];
  const mangled = fc.oneof(
    fc.json(),
    fc.dictionary(fc.constantFrom(...names), fc.jsonValue(), { maxKeys: 2 }).map(changed),
    fc
      .tuple(fc.nat(text.length), fc.string({ maxLength: 2 }), fc.nat(3))
      .map(([at, noise, lost]) => text.slice(0, at) + noise + text.slice(at + lost)),
  );
  fc.assert(
    fc.property(mangled, fc.constantFrom(readFinished, readRecord), (stored, read) => {
      const record = read(stored);
      if (typeof record === 'string') expect(['damaged', 'newer']).toContain(record);
      else expect(replay(record.game.rules, record.game.picks)).toEqual(record.game);
    }),
    { numRuns: 3000 },
  );
});
