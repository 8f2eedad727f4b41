import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const NODE = process.execPath;
export const MEMORY = resolve('dist/memory.js');

/** Two runs of the same thing differ by up to a fifth, so only a real loss passes this. */
export const NOISE = 1.4;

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
export function timeBareNode() {
  const env = bareEnv(scratch);
  const start = performance.now();
  spawnSync(NODE, ['-e', '0'], { env });
  return { seconds: (performance.now() - start) / 1000 };
}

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
