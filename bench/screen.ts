import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFields } from '../src/storage/fields';
import {
  atMost,
  heading,
  interleave,
  median,
  medianOf,
  MEMORY,
  newFolder,
  NODE,
  NOISE,
  report,
} from './measure';
import { MOTION_MS, Run, sleep } from './pty';

const STARTS = 41;
const ROUNDS = 9;
const BASELINE = [NODE, resolve('bench/baseline.js')];
const HOME = [NODE, MEMORY];
const GAME = [NODE, MEMORY, '--size', '52', '--seed', 'bench'];
/** The last word of the hint line, and so of the frame. */
const FRAME_END = 'quit';

const [UP, DOWN, RIGHT, LEFT] = ['A', 'B', 'C', 'D'].map((letter) => `\x1bO${letter}`);
export const WALK = Array(5)
  .fill([RIGHT, RIGHT, DOWN, RIGHT, DOWN, LEFT, UP, LEFT, UP, LEFT])
  .flat();
const HOME_WALK = Array(10).fill([DOWN, UP]).flat();
/** In the middle of cards 15 to 21. */
const CLICKS = Array.from({ length: 7 }, (_, card) => `\x1b[<0;${11 + 6 * card};8M`);

async function timeStart(
  command: string[],
  until: string,
  { stays = true, state = newFolder() } = {},
) {
  const run = new Run(command, state, { stays });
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

function stateWithLongList() {
  const state = newFolder();
  const path = join(state, 'words.csv');
  writeFileSync(path, Array.from({ length: 1_000_000 }, (_, n) => `q${n},a${n}\n`).join(''));
  const lists = [{ path, options: {}, name: 'words.csv', cards: 52 }];
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'settings.json'), writeFields({ lists }));
  return state;
}

/** Keys from the first frame on, so that any work that the start sets off is in their way. */
async function pressAtHome(state: string) {
  const run = new Run(HOME, state);
  await run.msUntil(FRAME_END);
  const times = [];
  for (const key of HOME_WALK) times.push((await run.answer(key)).ms);
  await run.stop();
  return { key: median(times), slowest: Math.max(...times) };
}

export async function benchScreen() {
  const longList = stateWithLongList();
  const [start52, climb, home, homeWithList, startOfBaseline, bare] = await interleave(STARTS, [
    () => timeStart(GAME, FRAME_END),
    () => timeStart([...HOME, 'climb'], FRAME_END),
    () => timeStart(HOME, FRAME_END),
    () => timeStart(HOME, FRAME_END, { state: longList }),
    () => timeStart(BASELINE, FRAME_END),
    () => timeStart([NODE, '-e', '0'], 'done', { stays: false }),
  ]);
  const [game, keysAtHome, keysWithList, baseline, idle] = await interleave<Record<string, number>>(
    ROUNDS,
    [
      () => playOnce(),
      () => pressAtHome(newFolder()),
      () => pressAtHome(longList),
      () => playOnce(newFolder(), BASELINE, []),
      () => timeStart([NODE, '-e', 'fs.writeSync(1, "idle"); setInterval(() => {}, 1000)'], 'idle'),
    ],
  );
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
  against('First frame', medianOf(start52, 'start'), start, 'ms', 2.5);
  against('First frame of a climb', medianOf(climb, 'start'), start, 'ms', 2.5);
  against('First frame of the home screen', medianOf(home, 'start'), start, 'ms', 2.5);
  against('A key to its frame', medianOf(game, 'key'), key, 'ms', 1.5);
  against('A click to its first frame', medianOf(game, 'click'), key, 'ms', 2.5);
  against('Peak memory', medianOf(game, 'megabytes'), megabytes, 'MB', 1.7);
  const bytes = medianOf(game, 'bytes');
  report('Bytes for a cursor move', `${bytes}`, atMost(bytes, 500, ''));

  heading('The home screen, with a list of a million rows among the recent ones');
  against('First frame', medianOf(homeWithList, 'start'), start, 'ms', 2.5);
  const keyAtHome = medianOf(keysAtHome, 'key');
  against('A key, against one with no list', medianOf(keysWithList, 'key'), keyAtHome, 'ms', NOISE);
  against('The slowest key, against node -e 0', medianOf(keysWithList, 'slowest'), start, 'ms', 1);
}
