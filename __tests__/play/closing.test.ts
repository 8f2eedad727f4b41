// Closing the window is an ordinary way to leave, however slow the disk is.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json, MEMORY, memory } from '../command';
import { newFile } from '../folders';
import { Terminal } from './terminal';
import { withUnixTools } from '../systems';

const SLOW_DISK = newFile(
  'slow-disk.js',
  `const fs = require('node:fs');
  const { fsync } = fs;
  fs.fsync = (file, done) => setTimeout(() => fsync(file, done), 30);`,
);

/** Like a terminal's shell, it passes the hangup on with a SIGCONT. It outlives it, to note the status. */
const SHELL = `exec 3<&0
"$@" <&3 &
game=$!
trap 'kill -HUP $game; kill -CONT $game' HUP
wait $game
wait $game
echo $? >"$NOTES/status"`;

function start(args) {
  const command = [process.execPath, '-r', SLOW_DISK, MEMORY, '--no-animation', ...args.split(' ')];
  return new Terminal(['bash', '-c', SHELL, 'bash', ...command.filter(Boolean)]);
}

/** Each step is the text to wait for, and the keys to type then. Gives the exit status. */
async function closeAfter(game, steps) {
  for (const [text, keys = ''] of steps) (await game.sees(text)).type(keys);
  // node-pty's own way to close also sends a signal.
  game.pty._socket.destroy();
  await game.ended;
  return Number(readFileSync(join(game.notes, 'status'), 'utf8'));
}

const PICKED = [['quit', '1\r'], ['Find the match']];
const WON = [['quit', '1\r3\r2\r4\r'], ['Congratulations']];
const then = (steps, keys, text) => [...steps.slice(0, -1), [steps.at(-1)[0], keys], [text]];

withUnixTools.each([
  ['the board', PICKED],
  ['the help', then(PICKED, '?', 'How to play')],
  ['a question', then(PICKED, 'r', 'Throw this game away')],
  ['the home screen', then(PICKED, 'n', 'How many cards')],
  ['the statistics', then(PICKED, 's', 'Statistics')],
])('on %s the status is 129, and the pick is saved', async (_, steps) => {
  const game = start('--deal ABAB');
  expect(await closeAfter(game, steps)).toBe(129);
  expect(JSON.parse(game.saved).picks).toEqual([1]);
});

withUnixTools.each([
  ['the result', '', WON],
  ['the review', '', then(WON, 'v', 'Review')],
  ['the plain dialogue', '--plain', [['Enter two', '1 3\r\r2 4\r'], ['A B A B']]],
])('at once after the last pick, on %s, the game is in the history', async (_, flags, steps) => {
  const game = start(`--deal ABAB ${flags}`);
  expect(await closeAfter(game, steps)).toBe(129);
  const history = readFileSync(join(game.state, 'memory-tui', 'history.jsonl'), 'utf8');
  expect(JSON.parse(history).picks).toEqual([1, 3, 2, 4]);
});

withUnixTools('so is one whose player has just pressed q', async () => {
  const game = start('--deal ABAB');
  await game.sees('quit');
  await game.type('1\r3\r2\r4\rq').sees('Congratulations');
  expect([0, 129]).toContain(await closeAfter(game, []));
  expect(json('stats', game.state).games).toBe(1);
});

withUnixTools.each([
  ['on the full screen', '', [['Paris', '0'], ['France = Paris']]],
  ['in a dialogue', '--screen-reader', [['Paris', '0\r'], ['No.']]],
])('a lesson %s keeps its answer', async (_, flags, steps) => {
  const game = start(`learn capitals ${flags}`);
  expect(await closeAfter(game, steps)).toBe(129);
  expect(json('words capitals', game.state).words[0].answers).toBe(1);
});

withUnixTools('a climb is saved', async () => {
  const game = start('climb');
  expect(await closeAfter(game, PICKED)).toBe(129);
  expect(memory('--resume', { state: game.state }).out).toContain('Resuming: climb');
});

withUnixTools.each([
  ['the lobby of a table', 'host --listen 127.0.0.1:0 --names Ada', [['Send this line']]],
  ['the settings', '', [['quit', 'm'], ['Motion']]],
  ['the file browser', '', [['quit', 'o'], ['Own cards']]],
])('on %s the status is 129', async (_, args, steps) => {
  expect(await closeAfter(start(args), steps)).toBe(129);
});
