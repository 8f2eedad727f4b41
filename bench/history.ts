import { localDate } from '../src/session/world';
import { addDays } from '../src/records/dates';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeRecord } from '../src/storage/format';
import { scaling, timeCommand } from './command';
import { computer, playOut } from './games';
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
import { Run } from './pty';
import { playOnce } from './screen';

const ROUNDS = 7;

/** Games of 16, 24, 36 and 52 cards in equal parts, played with a medium memory. */
function stateWith(games: number) {
  const played = Array.from({ length: 400 }, (_, n) =>
    playOut([16, 24, 36, 52][n % 4], [computer('medium')], `${n}`),
  );
  const lines = Array.from({ length: games }, (_, n) =>
    writeRecord({
      ...played[n % played.length],
      id: `game-${n}`,
      elapsedMs: 60_000 + n,
      // All within the last year, which is the most work for the weeks.
      date: addDays(localDate(new Date()), Math.floor((360 * n) / games) - 360),
    }),
  );
  const state = newFolder();
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'history.jsonl'), `${lines.join('\n')}\n`);
  return state;
}

async function finishResumed(state: string) {
  timeCommand(['--deal', 'AA', '--screen-reader'], state, '1\nq\n');
  const run = new Run([NODE, MEMORY, '--resume'], state);
  await run.msUntil('quit');
  const { ms } = await run.answer('2\r');
  await run.msUntil('Congratulations');
  await run.quit();
  return ms;
}

export async function benchHistory() {
  const [empty, small, large] = [newFolder(), stateWith(10_000), stateWith(100_000)];
  heading('A long history');
  const [without, withMany] = await interleave(ROUNDS, [
    () => playOnce(empty),
    () => playOnce(small),
  ]);
  for (const [name, key] of [
    ['First frame', 'processorMs'],
    ['A pick', 'processorMsOfClick'],
  ]) {
    const [before, after] = [without, withMany].map((runs) => medianOf(runs, key));
    const figure = `${before.toFixed(2)}, ${after.toFixed(2)} ms`;
    report(`${name} with no games, with 10,000`, figure, atMost(after / before, NOISE, 'x'));
  }
  const [wins] = await interleave(ROUNDS, [() => finishResumed(large)]);
  report(
    'The win of a resumed game, with 100,000',
    `${median(wins).toFixed(1)} ms`,
    atMost(median(wins), 50, ' ms'),
  );
  await scaling(
    'memory stats, games',
    () => timeCommand(['stats'], small),
    () => timeCommand(['stats'], large),
    14,
  );
}
