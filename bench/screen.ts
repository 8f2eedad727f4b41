import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeFields } from '../src/storage/fields';
import {
  atMost,
  bareNode,
  heading,
  interleave,
  medianOf,
  MEMORY,
  newFolder,
  NODE,
  NOISE,
  report,
  reportProcessorTime,
} from './measure';
import { MOTION_MS, Run, sleep } from './pty';

const STARTS = 41;
const ROUNDS = 9;
/** As a multiple of `node -e 0`. */
const FIRST_FRAME = 2;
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

export async function timeStart(command: string[], until = FRAME_END, state = newFolder()) {
  const run = new Run(command, state);
  const [processorMs, start] = await Promise.all([run.processorMsUntil(until), run.msUntil(until)]);
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { start, processorMs, megabytes };
}

/** `restMs` lets the motion of one input end, so that none of its frames passes for the next answer. */
export async function timeInputs(run: Run, inputs: string[], restMs = 0) {
  const all = [];
  for (const input of inputs) {
    all.push(await run.answer(input));
    await sleep(restMs);
  }
  const [ms, processorMs, bytes] = ['ms', 'processorMs', 'bytes'].map((key) => medianOf(all, key));
  return { ms, processorMs, bytes };
}

/** One short game, with motion on: its first frame, 50 cursor moves, 7 picks and its memory. */
export async function playOnce(state = newFolder(), command = GAME, clicks = CLICKS) {
  const run = new Run(command, state);
  const processorMs = await run.processorMsUntil(FRAME_END);
  await sleep(MOTION_MS);
  const move = await timeInputs(run, WALK);
  const click = await timeInputs(run, clicks, MOTION_MS);
  const megabytes = run.peakMegabytes();
  await run.stop();
  return {
    ...{ processorMs, megabytes, bytes: move.bytes },
    ...{ key: move.ms, click: click.ms, processorMsOfClick: click.processorMs },
  };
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
  const keys = [];
  for (const key of HOME_WALK) keys.push(await run.answer(key));
  await run.stop();
  return { key: medianOf(keys, 'processorMs'), slowest: Math.max(...keys.map(({ ms }) => ms)) };
}

export async function benchScreen() {
  const longList = stateWithLongList();
  const [start52, climb, home, homeWithList, startOfBaseline, bare] = await interleave<
    Record<string, number>
  >(STARTS, [
    () => timeStart(GAME),
    () => timeStart([...HOME, 'climb']),
    () => timeStart(HOME),
    () => timeStart(HOME, FRAME_END, longList),
    () => timeStart(BASELINE),
    bareNode,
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
    1000 * medianOf(bare, 'seconds'),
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
  report('First frame, by the clock', `${medianOf(start52, 'start').toFixed(1)} ms`);
  reportProcessorTime('First frame, processor time', start52, bare, FIRST_FRAME);
  reportProcessorTime('The same of a climb', climb, bare, FIRST_FRAME);
  reportProcessorTime('The same of the home screen', home, bare, FIRST_FRAME);
  against('A key to its frame', medianOf(game, 'key'), key, 'ms', 1.5);
  against('A click to its first frame', medianOf(game, 'click'), key, 'ms', 2.5);
  against('Peak memory', medianOf(game, 'megabytes'), megabytes, 'MB', 1.7);
  const bytes = medianOf(game, 'bytes');
  report('Bytes for a cursor move', `${bytes}`, atMost(bytes, 500, ''));

  heading('The home screen, with a list of a million rows among the recent ones');
  reportProcessorTime('First frame, processor time', homeWithList, bare, FIRST_FRAME);
  const keyAtHome = medianOf(keysAtHome, 'key');
  against('A key, against one with no list', medianOf(keysWithList, 'key'), keyAtHome, 'ms', NOISE);
  against('The slowest key, against node -e 0', medianOf(keysWithList, 'slowest'), start, 'ms', 1);
}
