import { linesOf } from '../../src/plain/lines';
import { converse, guessing, memory } from '../command';
import { newFile } from '../folders';

const SIZE = ['How many cards do you want to play with?', 'Enter an even number between 2 and 52:'];
const ASK = [
  'Enter two distinct locations on the board that you want revealed.',
  'i.e two integers in the range [1, 6]',
];
const NUMBERS = '1 2 3 4 5 6';

test('it asks for a size, shows a guess, and puts it out of sight', () => {
  const { out, lines } = memory('--seed hello', { input: '6\n1 2\n\n' });
  const question = ['* * * * * *', NUMBERS, ...ASK];
  expect(lines).toEqual([
    ...SIZE,
    ...question,
    ...['C A * * * *', NUMBERS, 'Press enter to continue'],
    ...question,
  ]);
  expect(out).toContain(`continue${'\n'.repeat(24)}`);
  expect(out).not.toContain('\x1b');
});

test('CBACAB takes 7 guesses, 4 more than the best possible', () => {
  const input = `${guessing('1 2')}3 3\n${guessing('3 4', '1 4', '1 4', '2 5', '3 5', '2 6')}`;
  const { lines, status, err } = memory('--deal CBACAB', { input });
  expect(lines.slice(-6)).toEqual([
    'Press enter to continue',
    'C B A C A B',
    NUMBERS,
    'Congratulations! You completed the game with 7 guesses.',
    'That is 4 more than the best possible.',
    '7 guesses: par is 5.0, bad luck cost you 1.0, and 1 slip cost you 1.0.',
  ]);
  expect([status, err]).toEqual([0, '']);
});

test.each(['1,2\n', ' 1 ,  2 \n', '1\n2\n', '1\t2\r\n', '1 2'])('%j is a guess', (input) => {
  expect(memory('--deal CBACAB', { input }).lines.slice(2, 5)).toEqual([...ASK, 'C B * * * *']);
});

test.each([
  ['7 1', '7 is out of range: the locations go from 1 to 6.'],
  ['3 3', 'That is 3 twice: the two locations must be distinct.'],
  ['3\n3', 'That is 3 twice: the two locations must be distinct.'],
  ['1 two', '"two" is not a whole number.'],
  ['1 2 3', 'That is more than two locations.'],
  ['\x1b]0;x', '"]0;x" is not a whole number.'],
])('%j is told why, asked again without the board, and counts nothing', (wrong, why) => {
  const { lines } = memory('--deal AABBCC', {
    input: `${wrong}\n${guessing('1 2', '3 4', '5 6')}`,
  });
  expect(lines.slice(4, 8)).toEqual([why, ...ASK, 'A A * * * *']);
  expect(lines).toContain('That is a perfect game: the best possible.');
});

test.each(['5', '54', 'six', ''])('the size %j is asked again', (size) => {
  expect(memory('', { input: `${size}\n` }).lines).toEqual([
    ...SIZE,
    expect.stringContaining('is not an even number between 2 and 52'),
    ...SIZE,
  ]);
});

test('one card at a time, each is asked for and named', () => {
  const ask = 'Enter a location in the range [1, 6]:';
  expect(memory('--deal CBACAB --reveal each', { input: '5\n1\n' }).lines.slice(2)).toEqual([
    ...[ask, 'You turn 5: A', ask, 'You turn 1: C'],
    ...['C * * * A *', NUMBERS, 'Press enter to continue'],
  ]);
});

test('the other players are named with their cards', () => {
  const people = memory('--deal ABAB --players 2', { input: '1\n2\n\n3\n1\n\n2\n4\n\n' }).lines;
  expect(people).toContain('Player 2 turns 3: A');
  expect(people.at(-1)).toBe('Player 2 wins with 2 pairs!');
  const computer = memory('--deal ABAB --vs perfect --deck sums', { input: '1\n2\n\n\n\n' }).lines;
  expect(computer).toContain('Computer turns 3: 2');
  expect(computer.at(-1)).toBe('Computer wins with 2 pairs!');
});

test('a long board wraps, and every face stands above its number', () => {
  const { lines } = memory('--size 52 --seed 0', { input: '10 52\n' });
  const [top, topNumbers, bottom, bottomNumbers] = lines.slice(6);
  expect(lines.filter((line) => line.length > 80)).toEqual([]);
  expect([top.indexOf('N'), bottom.indexOf('P')]).toEqual([
    topNumbers.indexOf('10'),
    bottomNumbers.indexOf('52'),
  ]);
});

test('wide faces and combining accents keep the numbers in line', () => {
  const file = newFile('list.csv', '猫猫,cat\nq\u0301,q\n');
  const { lines } = memory(['--deck', file, '--deal', 'ABAB'], { input: '1 2\n' });
  expect(lines.slice(4, 6)).toEqual(['猫猫  q\u0301  *  *', '1     2  3  4']);
});

test('input that ends in mid-game gives a message and status 1', () => {
  expect(memory('--size 4', { input: '1' })).toMatchObject({
    err: 'memory: The input ended before the game did.\n',
    status: 1,
  });
});

test('a closed pipe ends it quietly', async () => {
  const { child, hears, ended } = converse('--size 4');
  await hears('i.e');
  child.stdout.destroy();
  child.stdin.write('1 2\n');
  expect(await ended).toMatchObject({ err: '', status: 0 });
});

test('lines are the same however the input is cut, and an endless one is not kept', async () => {
  const lines = [];
  for await (const line of linesOf(['1\r', '\n2', ' 3\r\r', 'x'.repeat(1e6)])) lines.push(line);
  expect(lines).toEqual(['1', '2 3', '', 'x'.repeat(1000)]);
});
