import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const NODE = process.execPath;
export const MEMORY = resolve('dist/memory.js');

/** Two runs of the same thing differ by less than this in processor time. */
export const NOISE = 1.15;

const scratch = mkdtempSync(join(tmpdir(), 'memory-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'run-'));

/** Variables such as NODE_EXTRA_CA_CERTS slow every Node start, which would flatter the ratios. */
export const bareEnv = (state: string) => ({
  PATH: process.env.PATH ?? '',
  HOME: state,
  XDG_STATE_HOME: state,
  TERM: 'xterm-256color',
  LANG: 'C.UTF-8',
});

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const medianOf = (runs: Record<string, number>[], key: string) =>
  median(runs.map((run) => run[key]));

/** Runs the contenders in turn, round after round, so that a busy moment hits them all alike. */
export async function interleave<T>(rounds: number, contenders: (() => Promise<T> | T)[]) {
  const results: T[][] = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, run] of contenders.entries()) results[index].push(await run());
  }
  return results;
}

/** Times `node -e 0`. It takes turns with whatever is held against it. */
function timeBareNode() {
  const env = bareEnv(scratch);
  const start = performance.now();
  spawnSync(NODE, ['-e', '0'], { env });
  return { seconds: (performance.now() - start) / 1000 };
}

/** How long a process's main thread has run. Unlike the clock, that leaves out its waits for a busy core. */
export const processorMs = (pid: number) =>
  parseInt(readFileSync(`/proc/${pid}/schedstat`, 'utf8')) / 1e6;

/** The same for `node -e 0`, which can be read from its end until this process next waits. */
function processorMsOfBareNode() {
  const { pid = NaN } = spawn(NODE, ['-e', '0'], { env: bareEnv(scratch), stdio: 'ignore' });
  const pause = new Int32Array(new SharedArrayBuffer(4));
  while (!readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z')) Atomics.wait(pause, 0, 0, 20);
  return processorMs(pid);
}

/** Both ways of timing `node -e 0`. */
export const bareNode = () => ({ ...timeBareNode(), processorMs: processorMsOfBareNode() });

export function heading(title: string) {
  console.log(`\n${title}`);
}

/** Prints a figure. One that misses its limit fails the run. */
export function report(name: string, figure: string, limit?: { text: string; met: boolean }) {
  const verdict = limit ? `${limit.met ? 'ok' : 'MISSED'} (${limit.text})` : '';
  console.log(`  ${name.padEnd(44)}${figure.padEnd(22)}${verdict}`.trimEnd());
  if (limit && !limit.met) process.exitCode = 1;
}

export const atMost = (value: number, limit: number, unit: string) => ({
  text: `at most ${Number(limit.toFixed(2))}${unit}`,
  met: value <= limit,
});

/** Prints a processor time against that of `node -e 0`. */
export function reportProcessorTime(
  name: string,
  runs: Record<string, number>[],
  bareRuns: Record<string, number>[],
  limit: number,
) {
  const ms = medianOf(runs, 'processorMs');
  const ratio = ms / medianOf(bareRuns, 'processorMs');
  report(name, `${ms.toFixed(1)} ms, ${ratio.toFixed(2)}x`, atMost(ratio, limit, 'x'));
}

/** Prints a time whose limit is a multiple of `node -e 0`, and so holds on any processor. */
export function reportTime(
  name: string,
  seconds: number,
  bareRuns: Record<string, number>[],
  limit: number,
) {
  const ratio = seconds / medianOf(bareRuns, 'seconds');
  report(name, `${seconds.toFixed(2)} s, ${ratio.toFixed(1)}x`, atMost(ratio, limit, 'x'));
}
