// The folder beside this file is what version 1 wrote. It must never be edited.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json, memory } from '../command';
import { newFile, newFolder } from '../folders';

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

test('its answers are read whole', () => {
  const list = newFile('words.csv', 'dog;der Hund\ndoor;die Tür\nsun;die Sonne\nmoon;der Mond\n');
  const { out, err } = memory(['words', list, '--json'], { state: sample() });
  const counts = JSON.parse(out).words.map(({ front, answers, misses }) => [
    front,
    [answers, misses],
  ]);
  expect(err).toBe('');
  expect(Object.fromEntries(counts)).toEqual({
    dog: [2, 0],
    door: [3, 1],
    sun: [2, 1],
    moon: [2, 0],
  });
});

test('its settings are all kept when another list is added to them', () => {
  const state = sample();
  const settings = () => JSON.parse(readFileSync(join(state, 'memory-tui/settings.json'), 'utf8'));
  const before = settings();
  const path = newFile('pets.csv', 'cat,Katze\ncow,Kuh\n');
  const { err } = memory(['learn', path, '--quiz'], { state });
  expect(err).not.toContain('settings');
  expect(settings()).toMatchObject({
    choices: before.choices,
    animation: before.animation,
    lists: [{ path }, ...before.lists],
  });
});
