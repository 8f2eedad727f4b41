// More that scripts and listeners can rely on. These snapshots too are from 1.0.0, and stay as they are.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { memory } from '../command';
import { newFile, newFolder } from '../folders';
import { clockAt } from './clock';

/** The list that the answers in the stored sample belong to. */
const LEARNT = 'English;German\ndog;der Hund\ndoor;die Tür\nsun;die Sonne\nmoon;der Mond\n';

const CARDS = [1, 2, 3, 4, 5, 6];
/** Tries every two of six cards in turn, twice over, so that any game ends. */
const EVERY_GUESS = CARDS.flatMap((a) => CARDS.slice(a).map((b) => `${a}\n${b}\n\n`))
  .join('')
  .repeat(2);

function transcript(args, { day = '2026-12-25', ...options } = {}) {
  const { out, status } = memory(args, { ...options, node: clockAt(day) });
  return `${out.replace(/\n{3,}/g, (breaks) => `\n<${breaks.length} line breaks>\n`)}<status ${status}>`;
}

function versionOneState() {
  const state = newFolder();
  cpSync(join(__dirname, '../storage/version-1'), join(state, 'memory-tui'), { recursive: true });
  return state;
}

test.each([
  '--screen-reader',
  '--screen-reader --vs hard',
  '--screen-reader --players 2 --names Ann,Bo',
  '--players 2 --names Ann,Bo',
  '--vs easy --names Ann',
  '--beat 3',
  '--beat 30',
])('a game with %s', (flags) => {
  const args = `--size 6 --seed pinned --no-save ${flags}`;
  expect(transcript(args, { input: EVERY_GUESS })).toMatchSnapshot();
});

test.each(['stats --screen-reader', 'review --screen-reader', 'share'])('%s', (args) => {
  expect(transcript(args, { state: versionOneState() })).toMatchSnapshot();
});

test('share, after a game with a seed', () => {
  const { state } = memory('--size 6 --seed pinned --deck food', {
    input: EVERY_GUESS,
    node: clockAt('2026-12-25'),
  });
  expect(transcript('share', { state }).replace(/ in \d+:\d\d/, ' in 0:00')).toMatchSnapshot();
});

describe.each(['animals', 'food', 'capitals'])('the deck %s', (deck) => {
  test('has its faces', () => expect(transcript(['deck', deck])).toMatchSnapshot());

  test('is dealt by a seed', () => {
    const args = `--size 6 --seed pinned --no-save --deck ${deck}`;
    expect(transcript(args, { input: EVERY_GUESS })).toMatchSnapshot();
  });
});

describe('words', () => {
  const words = (list, flags, day) =>
    transcript(['words', newFile('words.csv', list), ...flags], { state: versionOneState(), day });

  describe.each(['2026-12-05', '2026-12-10'])('on %s', (day) => {
    test('as text', () => expect(words(LEARNT, [], day)).toMatchSnapshot());

    test('as JSON, to which later releases may add keys', () => {
      const [json, status] = words(LEARNT, ['--json'], day).split('<status ');
      const keys = ['total', 'unseen', 'due', 'words', 'front', 'back', 'answers', 'misses'];
      expect(JSON.stringify(JSON.parse(json), keys, 2)).toMatchSnapshot();
      expect(status).toBe('0>');
    });
  });
});
