// Times the built program through pipes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  atMost,
  bareEnv,
  interleave,
  medianOf,
  MEMORY,
  NODE,
  report,
  reportProcessorTime,
  reportTime,
  bareNode,
} from './measure';

const ROUNDS = 5;

/** The processor time, and the peak of this program alone. `maxRSS` would count the benchmark's, from before the fork. */
const PROBE = `process.on('exit', () => {
  const fs = require('fs');
  const read = (name) => fs.readFileSync('/proc/self/' + name, 'utf8');
  fs.writeSync(3, /VmHWM:\\s*(\\d+)/.exec(read('status'))[1] + ' ' + read('schedstat'));
});`;

/** Runs a command to its end, and has it report its peak memory. */
export function timeCommand(args: string[], state: string, input = '') {
  const probe = join(state, 'probe.js');
  writeFileSync(probe, PROBE);
  const start = performance.now();
  const run = spawnSync(NODE, ['-r', probe, MEMORY, ...args], {
    env: bareEnv(state),
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(`memory ${args.join(' ')}: ${run.stderr}`);
  const [kilobytes, nanoseconds] = String(run.output[3]).split(' ').map(Number);
  return { seconds, megabytes: kilobytes / 1024, processorMs: nanoseconds / 1e6 };
}

type Timed = () => Record<string, number>;

/**
 * The small input may take `limit` times `node -e 0`, and ten times the input ten times as much. Work
 * that a second thread does can only be timed by the clock.
 */
export async function scaling(
  name: string,
  small: Timed,
  large: Timed,
  limit: number,
  by: 'clock' | 'processor' = 'clock',
) {
  const [bare, ...runs] = await interleave<Record<string, number>>(ROUNDS, [
    bareNode,
    small,
    large,
  ]);
  const [seconds, megabytes] = ['seconds', 'megabytes'].map((key) =>
    runs.map((run) => medianOf(run, key)),
  );
  if (by === 'clock') reportTime(`${name}, 10,000`, seconds[0], bare, limit);
  else reportProcessorTime(`${name}, 10,000, processor`, runs[0], bare, limit);
  report(`${name}, 10,000, memory`, `${megabytes[0].toFixed(0)} MB`);
  const growth = Math.max(seconds[1] / seconds[0], megabytes[1] / megabytes[0]);
  report(
    `${name}, 100,000`,
    `${seconds[1].toFixed(2)} s, ${megabytes[1].toFixed(0)} MB`,
    atMost(growth, 10, ' times that'),
  );
}
