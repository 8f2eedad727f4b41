import { guessing, memory } from '../command';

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
    ['left', 'Face down: 2, 4.'],
    ['score', '1 of 2 pairs in 1 guess'],
  ])('answers %s', (word, answer) => {
    expect(afterAPair(word).out).toContain(answer);
  });

  test.each(['quit', 'q'])('saves and leaves on %s', (word) => {
    const { status, state } = afterAPair(word);
    expect([status, memory('--resume', { state }).lines[1]]).toEqual([0, 'A * A *']);
  });

  test('leaves the size question on q', () => {
    expect(memory(mode, { input: 'q\n' })).toMatchObject({ status: 0, err: '' });
  });
});
