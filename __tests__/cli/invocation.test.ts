import { version } from '../../package.json';
import { parseInvocation } from '../../src/cli/invocation';
import { FLAGS } from '../../src/cli/flags';
import { guessing, json, memory } from '../command';

test.each([
  ['--size 5', '5 is not an even number between 2 and 52'],
  ['--size 54', '54 is not an even number between 2 and 52'],
  ['--deal ABA', 'even number of cards'],
  ['--deal AAAA', 'A appears 4 times'],
  ['--deal ABAB --size 2x3', '--size asks for 6 cards, but --deal has 4'],
  ['--colour', 'Unknown flag --colour'],
  ['--seed', '--seed needs a value'],
  ['--plain=yes', '--plain takes no value'],
  ['--reveal all', '--reveal is each or both'],
  ['--reveal both --vs easy', '--reveal both is for one player'],
  ['--reveal both --players 2', '--reveal both is for one player'],
  ['--pictures oil', '--pictures is auto, kitty, sixel or blocks, not "oil"'],
  ['--players 5', 'from 1 to 4'],
  ['--vs god', 'easy, medium, hard or perfect'],
  ['--daily --size 4', '--daily and --size do not go together'],
  ['--deck emoji --ascii', 'cannot be shown in ASCII mode'],
  ['words.csv', 'Did you mean --deck words.csv?'],
  ['daily', 'Did you mean --daily?'],
  ['deck', 'needs a file'],
  ['stats --size 4', '--size does not go with "memory stats"'],
  ['--deck \x1b[2J.csv', '\\u001b[2J.csv: It cannot be read'],
])('%j is a wrong call', (args, cause) => {
  const { out, err, status } = memory(args);
  expect([out, status]).toEqual(['', 2]);
  expect(err).toMatch(/^memory: [ -~]*\n$/);
  expect(err).toContain(cause);
});

test('a value may follow its flag or be joined to it, and a size shapes a deal', () => {
  expect(parseInvocation(['--deal=cbacab', '--size', '3X2']).value.game).toMatchObject({
    deal: 'CBACAB',
    size: { cards: 6, columns: 2 },
  });
});

test('the help names every flag, has examples and fits 80 columns', () => {
  const { out, lines, status } = memory('--help');
  for (const word of [...Object.keys(FLAGS).map((flag) => `--${flag}`), 'Examples:']) {
    expect(out).toContain(word);
  }
  expect([lines.filter((line) => line.length > 80), status]).toEqual([[], 0]);
});

test('--version', () => {
  expect(memory('--version').lines).toEqual([version]);
});

test('with no games, stats says how to start and review fails', () => {
  const { out, status, state } = memory('stats');
  expect([out, status]).toEqual(['No games yet. Run "memory" to play one.\n', 0]);
  expect(json('stats', state).games).toBe(0);
  expect(memory('review --json')).toMatchObject({
    out: '',
    err: expect.stringContaining('no finished solo game'),
    status: 1,
  });
});

test('review and stats report a game, and a later duel leaves the review alone', () => {
  const guesses = ['1 2', '3 4', '1 4', '1 4', '2 5', '3 5', '2 6'];
  const { state } = memory('--deal CBACAB', { input: guessing(...guesses) });
  memory('--deal AA --vs easy', { input: '1\n2\n\n', state });
  expect(json('review', state)).toEqual({
    ...{ guesses: 7, best: 3, par: 5, luck: expect.closeTo(1, 9), slips: 1, stars: 2 },
    moves: guesses.map((guess, n) => ({ cards: guess.split(' ').map(Number), cost: +(n === 3) })),
  });
  expect(memory('review', { state }).out).toContain('The C at 1 was already matched.');
  expect(json('stats', state)).toMatchObject({
    games: 2,
    boards: [{ cards: 6, reveal: 'both', games: 1, averageGuesses: 7, bestGuesses: null }],
    recent: [{ guesses: 7, slipsPerPair: 1 / 3 }],
    opponents: { easy: { wins: 1, draws: 0, losses: 0 } },
  });
});
