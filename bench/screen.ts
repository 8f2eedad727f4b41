import { resolve } from 'node:path';
import { atMost, heading, interleave, medianOf, MEMORY, newFolder, NODE, report } from './measure';
import { MOTION_MS, Run, sleep } from './pty';

const STARTS = 41;
const ROUNDS = 9;
const BASELINE = [NODE, resolve('bench/baseline.js')];
const GAME = [NODE, MEMORY, '--size', '52', '--seed', 'bench'];
/** The last word of the hint line, and so of the frame. */
const FRAME_END = 'quit';

const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\x1bO${letter}`);
const WALK = Array(5).fill([RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, UP, LEFT, UP, LEFT]).flat();
const CLICKS = Array.from({ length: 7 }, (_, card) => `\x1b[<0;${10 + 6 * card};9M`);

async function timeStart(command: string[], until: string, stays = true) {
  const run = new Run(command, newFolder(), { stays });
  const start = await run.msUntil(until);
  const megabytes = stays ? run.peakMegabytes() : NaN;
  await run.stop();
  return { start, megabytes };
}

/** `restMs` lets the motion of one input end, so that none of its frames passes for the next answer. */
export async function timeInputs(run: Run, inputs: string[], restMs = 0) {
  const all = [];
  for (const input of inputs) {
    all.push(await run.answer(input));
    await sleep(restMs);
  }
  return { ms: medianOf(all, 'ms'), bytes: medianOf(all, 'bytes') };
}

/** One short game, with motion on: its first frame, 50 cursor moves, 7 picks and its memory. */
export async function playOnce(state = newFolder(), command = GAME, clicks = CLICKS) {
  const run = new Run(command, state);
  const start = await run.msUntil(FRAME_END);
  await sleep(MOTION_MS);
  const move = await timeInputs(run, WALK);
  const click = await timeInputs(run, clicks, MOTION_MS);
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { start, key: move.ms, bytes: move.bytes, click: click.ms, megabytes };
}

export async function benchScreen() {
  const [start52, home, startOfBaseline, bare] = await interleave(STARTS, [
    () => timeStart(GAME, FRAME_END),
    () => timeStart([NODE, MEMORY], FRAME_END),
    () => timeStart(BASELINE, FRAME_END),
    () => timeStart([NODE, '-e', '0'], 'done', false),
  ]);
  const [game, baseline, idle] = await interleave<Record<string, number>>(ROUNDS, [
    () => playOnce(),
    () => playOnce(newFolder(), BASELINE, []),
    () => timeStart([NODE, '-e', 'fs.writeSync(1, "idle"); setInterval(() => {}, 1000)'], 'idle'),
  ]);
  const against = (name: string, value: number, base: number, unit: string, limit: number) =>
    report(
      name,
      `${value.toFixed(1)} ${unit}, ${(value / base).toFixed(2)}x`,
      atMost(value / base, limit, 'x'),
    );
  const [start, megabytes, key] = [
    medianOf(bare, 'start'),
    medianOf(idle, 'megabytes'),
    medianOf(baseline, 'key'),
  ];

  heading(`52 cards at 80x24, medians of ${STARTS} starts and ${ROUNDS} games, interleaved`);
  report('node -e 0, and an idle Node', `${start.toFixed(1)} ms, ${megabytes.toFixed(1)} MB`);
  report(
    'Baseline: first frame, memory',
    `${medianOf(startOfBaseline, 'start').toFixed(1)} ms, ${medianOf(baseline, 'megabytes').toFixed(1)} MB`,
  );
  report('Baseline: a key to its frame', `${key.toFixed(2)} ms`);
  against('First frame', medianOf(start52, 'start'), start, 'ms', 2);
  against('First frame of the home screen', medianOf(home, 'start'), start, 'ms', 2);
  against('A key to its frame', medianOf(game, 'key'), key, 'ms', 1.5);
  against('A click to its first frame', medianOf(game, 'click'), key, 'ms', 2.5);
  against('Peak memory', medianOf(game, 'megabytes'), megabytes, 'MB', 1.7);
  const bytes = medianOf(game, 'bytes');
  report('Bytes for a cursor move', `${bytes}`, atMost(bytes, 500, ''));
}
