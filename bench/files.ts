import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFinished } from '../src/storage/format';
import { computer, playOut } from './games';
import { atMost, bareEnv, heading, interleave, MEMORY, newFolder, NODE, report } from './measure';
import { medianOf, playOnce } from './screen';

const ROUNDS = 7;
/** Two runs of the same thing differ by about this much. */
const NOISE = 1.15;

/** Runs a command to its end. The preloaded line has it report its peak memory. */
function timeCommand(args: string[], state: string, input = '') {
  const probe = join(state, 'probe.js');
  writeFileSync(
    probe,
    'process.on("exit", () => require("fs").writeSync(3, `${process.resourceUsage().maxRSS}`));',
  );
  const start = performance.now();
  const run = spawnSync(NODE, ['-r', probe, MEMORY, ...args], {
    env: bareEnv(state),
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (run.status !== 0 || run.stderr.length > 0)
    throw new Error(`memory ${args.join(' ')}: ${run.stderr}`);
  return { seconds, megabytes: Number(run.output[3]) / 1024 };
}

/** Games of 16, 24, 36 and 52 cards in equal parts, played with a medium memory. */
function stateWith(games: number) {
  const played = Array.from({ length: 400 }, (_, n) =>
    playOut([16, 24, 36, 52][n % 4], [computer('medium')], `${n}`),
  );
  const lines = Array.from({ length: games }, (_, n) =>
    writeFinished({
      ...played[n % played.length],
      id: `game-${n}`,
      elapsedMs: 60_000 + n,
      date: '2026-01-01',
    }),
  );
  const state = newFolder();
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'history.jsonl'), `${lines.join('\n')}\n`);
  return state;
}

async function scaling(name: string, small: () => Record<string, number>, large: typeof small) {
  const runs = await interleave(ROUNDS, [small, large]);
  const [seconds, megabytes] = ['seconds', 'megabytes'].map((key) =>
    runs.map((run) => medianOf(run, key)),
  );
  const figure = (at: number) => `${seconds[at].toFixed(2)} s, ${megabytes[at].toFixed(0)} MB`;
  report(`${name}, 10,000`, figure(0), atMost(seconds[0], 0.3, ' s'));
  const growth = Math.max(seconds[1] / seconds[0], megabytes[1] / megabytes[0]);
  report(`${name}, 100,000`, figure(1), atMost(growth, 10, ' times that'));
}

export async function benchHistory() {
  const [empty, small, large] = [newFolder(), stateWith(10_000), stateWith(100_000)];
  heading('A long history');
  const [without, withMany] = await interleave(15, [() => playOnce(empty), () => playOnce(small)]);
  for (const [name, key] of [
    ['First frame', 'start'],
    ['A pick', 'click'],
  ]) {
    const [before, after] = [without, withMany].map((runs) => medianOf(runs, key));
    const figure = `${before.toFixed(2)}, ${after.toFixed(2)} ms`;
    report(`${name} with no games, with 10,000`, figure, atMost(after / before, NOISE, 'x'));
  }
  await scaling(
    'memory stats, games',
    () => timeCommand(['stats'], small),
    () => timeCommand(['stats'], large),
  );
}

export async function benchDecks() {
  const open = (rows: number) => {
    const state = newFolder();
    const lines = Array.from({ length: rows }, (_, n) =>
      n % 5 === 0 ? `"yes, please ${n}","sí, por favor ${n}"` : `tree ${n},el árbol ${n}`,
    );
    const file = join(state, 'words.csv');
    writeFileSync(file, `Week 1\nEnglish,Spanish\n${lines.join('\n')}\n`);
    return () => timeCommand(['--deck', file, '--size', '2', '--no-save'], state, '1 2\n\n');
  };
  heading('A long word list, opened and played');
  await scaling('memory --deck, rows', open(10_000), open(100_000));
}
