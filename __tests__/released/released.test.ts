// What scripts can rely on. The snapshots were taken from version 1.0.0 and must never be updated.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { json, memory } from '../command';
import { newFile, newFolder } from '../folders';

const LIST =
  'Week 1\nEnglish,German\ndog,der Hund\ndoor,die Tür\n"no, thanks","nein, danke"\nsun,Sonne\n';

/** Tries every two of six cards in turn, twice over, so that any game ends. */
function everyGuess(between) {
  const cards = [1, 2, 3, 4, 5, 6];
  const guesses = cards.flatMap((a) => cards.slice(a).map((b) => `${a}${between}${b}\n\n`));
  return guesses.join('').repeat(2);
}

function transcript(args, options = {}) {
  const { out, err, status } = memory(args, options);
  const short = out.replace(/\n{3,}/g, (breaks) => `\n<${breaks.length} line breaks>\n`);
  return `${short}${err}<status ${status}>`;
}

function versionOneState() {
  const state = newFolder();
  cpSync(join(__dirname, '../storage/version-1'), join(state, 'memory-tui'), { recursive: true });
  return state;
}

/** Later releases may add keys. */
const only = (keys, object) => Object.fromEntries(keys.split(' ').map((key) => [key, object[key]]));

describe('the dialogue', () => {
  const play = (flags) =>
    transcript(`--size 6 --seed pinned --no-save ${flags}`, {
      input: everyGuess(flags.includes('both') ? ' ' : '\n'),
    });

  describe.each(['letters', 'emoji', 'sums', 'hiragana', 'a list'])('with %s', (deck) => {
    test.each(['both', 'each'])('revealing %s', (reveal) => {
      const name = deck === 'a list' ? newFile('list.csv', LIST) : deck;
      expect(play(`--deck ${name} --reveal ${reveal}`)).toMatchSnapshot();
    });
  });

  test.each([
    '--vs easy',
    '--vs medium',
    '--vs hard',
    '--vs perfect',
    '--players 2',
    '--players 4',
  ])('with %s', (flags) => expect(play(flags)).toMatchSnapshot());

  test.each(['letters', 'emoji', 'sums', 'hiragana'])('with 52 cards of %s', (deck) => {
    const args = `--size 52 --seed pinned --deck ${deck}`;
    expect(transcript(args, { input: '1 52\n\n20 33\n' })).toMatchSnapshot();
  });

  test('from the size question, with wrong answers', () => {
    const input = '5\nsix\n2x2\n9 1\n1 1\nx\n\n1 2 3\n1\n2\n\n';
    expect(transcript('--seed pinned', { input })).toMatchSnapshot();
  });

  test('resumed', () => {
    const options = { state: versionOneState(), input: '1\n8\n\n\n' };
    expect(transcript('--resume', options)).toMatchSnapshot();
  });
});

describe('the commands', () => {
  test.each(['stats', 'review'])('%s', (command) => {
    const text = transcript(command, { state: versionOneState() });
    expect(
      text
        .replace(/streak: \d+ days?/, 'streak: by the date')
        .replace(/row: \d+/, 'row: by the date'),
    ).toMatchSnapshot();
  });

  test('stats --json', () => {
    const stats = json('stats', versionOneState());
    expect(only('games boards recent opponents', stats)).toMatchSnapshot();
    expect(stats.streak).toEqual({ current: expect.any(Number), longest: 1 });
  });

  test('review --json', () => {
    const review = json('review', versionOneState());
    expect(only('guesses best par luck slips moves', review)).toMatchSnapshot();
  });

  test('deck, and deck --json', () => {
    const file = newFile('list.csv', `${LIST}dog,der Hund\ncat,\nmoon,Mond,m\n`);
    expect(transcript(['deck', file])).toMatchSnapshot();
    expect(only('pairs cards skipped warnings', json(`deck ${file}`))).toMatchSnapshot();
  });

  test.each([
    '--colour',
    '--colour=red',
    '-x',
    '-hx',
    '-',
    '--seed',
    '--seed=',
    '--seed --plain',
    '--seed -5 --size 2',
    '--plain=yes',
    '--size -4',
    '--size 4 --size 5',
    '--daily --seed a',
    '--reveal both --vs easy',
    '--players 2 --vs easy',
    '--deal ABAB --size 6',
    'stats --size 4',
    'stats now',
    'deck',
    'deck -- --missing.csv',
    '4x4',
    'review',
  ])('the answer to %s', (args) => expect(transcript(args)).toMatchSnapshot());
});
