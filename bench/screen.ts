import { existsSync } from 'node:fs';
import { atMost, heading, interleave, median, MEMORY, newFolder, NODE, report } from './measure';
import { Run } from './pty';

const ROUNDS = 25;
const C_GAME = '/usr/games/nbmemoblocks';
const GAME = [NODE, MEMORY, '--size', '52', '--seed', 'bench'];
/** The last word of the hint line, and so of the frame. */
const FRAME_END = 'quit';

const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\x1bO${letter}`);
const WALK = [RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, UP, LEFT, UP, LEFT];
/** Every card once. */
const CLICKS = Array.from(
  { length: 52 },
  (_, card) => `\x1b[<0;${4 + 6 * (card % 13)};${4 + 5 * Math.floor(card / 13)}M`,
);

async function timeStart(command: string[], until: string, state = newFolder(), stays = true) {
  const run = new Run(command, state, stays);
  const ms = await run.msUntil(until);
  await run.stop();
  return ms;
}

async function answers(run: Run, inputs: string[]) {
  const all = [];
  for (const input of inputs) all.push(await run.answer(input));
  return { ms: median(all.map(({ ms }) => ms)), bytes: median(all.map(({ bytes }) => bytes)) };
}

/** One short game: its first frame, 50 cursor moves, 52 picks and its memory. */
export async function playOnce(state = newFolder()) {
  const run = new Run(GAME, state);
  const start = await run.msUntil(FRAME_END);
  const move = await answers(run, Array(5).fill(WALK).flat());
  const click = await answers(run, CLICKS);
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { start, key: move.ms, bytes: move.bytes, click: click.ms, megabytes };
}

async function idleNode() {
  const run = new Run(
    [NODE, '-e', 'fs.writeSync(1, "idle"); setInterval(() => {}, 1000)'],
    newFolder(),
  );
  await run.msUntil('idle');
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { megabytes };
}

async function playCGame() {
  const run = new Run([C_GAME], newFolder());
  const start = await run.msUntil('EMORY');
  const move = await answers(run, WALK);
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { start, key: move.ms, bytes: move.bytes, megabytes };
}

export const medianOf = (runs: Record<string, number>[], key: string) =>
  median(runs.map((run) => run[key]));

export async function benchScreen() {
  const [game, prompt, bare, idle, c] = await interleave<Record<string, number>>(ROUNDS, [
    playOnce,
    async () => ({ start: await timeStart([NODE, MEMORY], FRAME_END) }),
    async () => ({ start: await timeStart([NODE, '-e', '0'], 'done', newFolder(), false) }),
    idleNode,
    ...(existsSync(C_GAME) ? [playCGame] : []),
  ]);

  heading(`52 cards at 80x24, medians of ${ROUNDS} interleaved runs`);
  const against = (name: string, value: number, base: number, unit: string, limit: number) =>
    report(
      name,
      `${value.toFixed(1)} ${unit}, ${(value / base).toFixed(2)}x`,
      atMost(value / base, limit, 'x'),
    );
  const [start, megabytes] = [medianOf(bare, 'start'), medianOf(idle, 'megabytes')];
  report('node -e 0, and an idle Node', `${start.toFixed(1)} ms, ${megabytes.toFixed(1)} MB`);
  against('First frame', medianOf(game, 'start'), start, 'ms', 2.2);
  against('First frame of the size prompt', medianOf(prompt, 'start'), start, 'ms', 2.2);
  against('Peak memory', medianOf(game, 'megabytes'), megabytes, 'MB', 1.4);
  const [key, click, bytes] = ['key', 'click', 'bytes'].map((name) => medianOf(game, name));
  report('Key to finished frame', `${key.toFixed(2)} ms`, atMost(key, 2, ' ms'));
  report(
    'Click to finished frame, with its save',
    `${click.toFixed(2)} ms`,
    atMost(click, 2, ' ms'),
  );
  report('Bytes for a cursor move', `${bytes}`, atMost(bytes, 500, ''));
  if (!c) return report('nbmemoblocks', 'not installed');
  report(
    'nbmemoblocks: first frame, memory',
    `${medianOf(c, 'start').toFixed(1)} ms, ${medianOf(c, 'megabytes').toFixed(1)} MB`,
  );
  report(
    'nbmemoblocks: key, bytes',
    `${medianOf(c, 'key').toFixed(2)} ms, ${medianOf(c, 'bytes')}`,
  );
}
