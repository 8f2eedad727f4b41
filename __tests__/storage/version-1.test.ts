// The folder beside this file is what version 1 wrote. It must never be edited.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { json, memory } from '../command';
import { newFolder } from '../folders';

function sample() {
  const state = newFolder();
  cpSync(join(__dirname, 'version-1'), join(state, 'memory-tui'), { recursive: true });
  return state;
}

test('its history is read whole', () => {
  const { out, err, state } = memory('stats --json', { state: sample() });
  expect(err).toBe('');
  expect(JSON.parse(out)).toMatchObject({
    games: 5,
    boards: [
      { cards: 6, reveal: 'each', bestGuesses: 5, bestSeconds: 1.827 },
      { cards: 6, reveal: 'both', averageGuesses: 7, bestGuesses: null },
      { cards: 24, reveal: 'each', bestGuesses: 12, bestSeconds: 5.191 },
    ],
    streak: { longest: 1 },
    opponents: { perfect: { losses: 1 } },
  });
  expect(json('review', state).slips).toBeCloseTo(7 / 6, 9);
  expect(memory('review', { state }).out).toContain('You had seen the matching "dog" at 2');
});

test('its saved game goes on, and the computer remembers what it saw', () => {
  const { lines } = memory('--resume', { state: sample(), input: '1\n8\n\n' });
  expect(lines.slice(0, 2)).toEqual([
    'Resuming: 2x6, hiragana, vs medium, 1/6 pairs, 0:00.',
    '*  *  *  u  *  *  *  *  *  *   う  *',
  ]);
  expect(lines.filter((line) => line.startsWith('Computer turns'))).toEqual([
    'Computer turns 1: い',
    'Computer turns 6: i',
  ]);
});

test('a deal that it marked as seen is practice', () => {
  const state = sample();
  memory('--size 6 --seed hello', { state, input: '1 5\n\n2 6\n\n3 4\n\n' });
  expect(json('stats', state).recent.at(-1)).toMatchObject({ guesses: 3, practice: true });
});
