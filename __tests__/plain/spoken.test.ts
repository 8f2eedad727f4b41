import { figuresInWords } from '../../src/messages/spoken';
import { asSentence } from '../../src/text/aloud';
import { guessing, json, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { play } from '../play/terminal';
import { withUnixTools } from '../systems';

const DRAWING = /[*#─│▁-█\x1b]|Press enter/;

test('a game is told in short sentences, the news first', () => {
  const { lines, out, status } = memory('--screen-reader --deal ABAB', {
    input: '1\n2\n3\n1\n2\n4\n',
  });
  expect(lines.slice(1, 9)).toEqual([
    'Card?',
    '1 is A.',
    'Second card?',
    '2 is B. No match.',
    'Card?',
    '3 is A.',
    'Second card?',
    '1 is A. Match. 1 pair left.',
  ]);
  expect([DRAWING.test(out), status]).toEqual([false, 0]);
});

test('with --reveal both, the two cards are told together', () => {
  expect(memory('--screen-reader --deal ABAB --reveal both', { input: '2 3\n' }).lines).toContain(
    '2 is B. 3 is A. No match.',
  );
});

test('statistics, the review, word progress and lessons have no drawing', () => {
  const { state } = memory('--deal ABAB', { input: guessing('1 2', '1 2', '1 3', '2 4') });
  for (const [command, news] of [
    ['learn capitals --new 2', 'What goes with'],
    ['stats', 'You have played 1 game.'],
    ['review', 'Guess 2'],
    ['words capitals', 'Tomorrow, 2 words.'],
  ]) {
    const { out } = memory(`${command} --screen-reader`, { state, input: '0\n0\n1\n2\n' });
    expect([command, out.includes(news), DRAWING.test(out)]).toEqual([command, true, false]);
  }
});

describe.each(['--plain', '--screen-reader'])('%s', (mode) => {
  const afterAPair = (word) =>
    memory(`${mode} --deal ABAB --reveal each`, {
      input: `1\n3\n${mode === '--plain' ? '\n' : ''}${word}\n2\n`,
    });

  test.each([
    ['help', 'Type left'],
    ['?', 'Type left'],
    ['left', /Face down[:,] 2, 4\./],
    ['score', '1 of 2 pairs in 1 guess'],
  ])('answers %s', (word, answer) => {
    expect(afterAPair(word).out).toMatch(answer);
  });

  test.each(['quit', 'q'])('saves and leaves on %s', (word) => {
    const { status, state } = afterAPair(word);
    expect([status, memory('--resume', { state }).lines[1]]).toEqual([0, 'A * A *']);
  });

  test('leaves the size question on q', () => {
    expect(memory(mode, { input: 'q\n' })).toMatchObject({ status: 0, err: '' });
  });
});

/** Every two of eight cards, often enough to end any game. */
const CARDS = [1, 2, 3, 4, 5, 6, 7, 8];
const EVERY_GUESS = CARDS.flatMap((a) => CARDS.slice(a).map((b) => `${a}\n${b}\n`))
  .join('')
  .repeat(3);

test('every line is a sentence, with no sign that is read aloud', () => {
  const state = newFolder();
  const words = 'help\nleft\nscore\nx\n99\n1 2 3\n';
  const lines = [
    ['--size 8 --vs easy --seed zz', words + EVERY_GUESS],
    ['--size 8 --seed zz --beat 5', words + EVERY_GUESS],
    ['--size 2', '1\n2\n'],
    ['--size 2x3', '1\nq\n'],
    ['', 'help\n7\nr\nq\n'],
    ['learn capitals --new 2', `${words}0\n0\nundo\n0\nhelp\nn\n`],
    ['learn capitals --new 3 --write', 'help\nwrong\nq\n'],
    ['learn capitals --new 0'],
    ['words capitals'],
    ['deck capitals'],
    ['stats'],
    ['review'],
    ['review --duel'],
    ['--nonsense'],
  ].flatMap(([command, input]) => {
    const { lines, err } = memory(`${command} --screen-reader`, { state, input });
    return [...lines, ...err.split('\n').filter(Boolean)];
  });
  expect(lines.length).toBeGreaterThan(200);
  expect(lines.filter((line) => /[:;=!"()/]|\d[-x]\d|location|[^.?]$/.test(line))).toEqual([]);
});

test.each(['6 : 2', 'O(log n)', '1:30', '5"', ':', 'x = 1'])(
  'the face %s keeps its signs',
  (face) => {
    expect(asSentence(`What goes with "${face}"?`)).toBe(`What goes with ${face}?`);
  },
);

test('dates, times and shapes are put in words', () => {
  expect(figuresInWords('2026-12-05, 2x3, 1/3 pairs, 1:05, 0:00')).toBe(
    '5 December 2026, 2 by 3, 1 of 3 pairs, 1 minute 5 seconds, under a second',
  );
});

test('repeat says the last thing again, and costs no guess', () => {
  const { lines } = memory('--screen-reader --deal ABAB', { input: '1\nrepeat\nRepeat\n3\n' });
  const news = ['1 is A.', 'Second card?'];
  expect(lines.slice(2, 9)).toEqual([...news, ...news, ...news, '3 is A. Match. 1 pair left.']);
});

test.each([
  ['das Fenstar', 'You wrote a, instead of e.'],
  ['das Fenser', 'You left out t.'],
  ['das Fennster', 'You added n.'],
  ['das Fesnter', 'You misplaced '],
])('the letter that differs in %s is said', (typed, news) => {
  const list = newFile('house.csv', 'window,das Fenster\ndog,der Hund\n');
  const { out } = memory(`learn ${list} --write --screen-reader`, { input: `${typed}\n` });
  expect(out).toContain(`Almost. ${news}`);
});

test("a duel's review gives the listener's costliest three slips", () => {
  const { state } = memory('--screen-reader --size 16 --vs hard --seed zz', {
    input: `${[1, 2, 4, 5, 6, 7, 9, 10, 11, 14, 9, 10].join('\n')}\n`,
  });
  const slips = json('review --duel', state)
    .moves.map((move, index) => ({ ...move, guess: index + 1 }))
    .filter(({ player, cost }) => player === 1 && cost > 0)
    .sort((one, other) => other.cost - one.cost);
  expect(slips.length).toBeGreaterThan(3);
  expect(memory('review --duel --screen-reader', { state }).out.match(/^Guess \d+/gm)).toEqual(
    slips.slice(0, 3).map(({ guess }) => `Guess ${guess}`),
  );
});

describe('ACCESSIBLE', () => {
  const env = { ACCESSIBLE: '1' };

  test.each([
    ['1', '', '--screen-reader'],
    ['true', '', '--screen-reader'],
    ['', '', '--plain'],
    ['0', '', '--plain'],
    ['1', '--plain', '--plain'],
  ])('set to %j, with %j, is %s', (ACCESSIBLE, flag, mode) => {
    expect(memory(`--deal ABAB ${flag}`, { env: { ACCESSIBLE } }).out).toBe(
      memory(`--deal ABAB ${mode}`).out,
    );
  });

  test.each(['stats --json', '--version'])('leaves %s alone', (args) => {
    expect(memory(args, { env }).out).toBe(memory(args).out);
  });

  withUnixTools('leaves a host the full screen', async () => {
    const host = await play('host --names Ada --listen 127.0.0.1', { env, first: 'ssh' });
    expect(host.modes.screen).toBe('alternate');
  });
});

withUnixTools('the first line of the home screen names --screen-reader', async () => {
  expect((await play('')).lines[0]).toContain('memory --screen-reader');
});

withUnixTools('practice offers another round on a terminal, and none to a script', async () => {
  const command = `learn ${newFile('one.csv', 'dog,der Hund\n')} --practice --write --screen-reader`;
  const terminal = await play(command, { first: 'dog' });
  await terminal.type('der Hund\r').sees('Another round?');
  await terminal.type('yes\rder Hund\rno\r').sees('[status 0');
  expect(terminal.text.match(/Practice done/g)).toHaveLength(2);
  expect(memory(command, { input: 'der Hund\n' }).lines.at(-1)).toMatch(/^Practice done/);
});
