import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LETTERS } from '../src/engine/deal';
import { heading, interleave, median, MEMORY, newFolder, NODE, report } from './measure';
import { MOTION_MS, Run, sleep } from './pty';

const ROUNDS = 5;
const CELEBRATION_MS = 2000;
/** The largest usual board whose cards have room for pictures at 200x60. */
const PAIRS = 12;

/** Each frame is one write. The program notes the time of each, and of each input. */
const SPY = `const times = [];
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (...args) => { const done = write(...args); times.push(performance.now()); return done; };
  const emit = process.stdin.emit.bind(process.stdin);
  process.stdin.emit = (name, ...args) => { if (name === 'data') times.push(null); return emit(name, ...args); };
  process.on('exit', () => require('fs').writeFileSync(__filename + '.json', JSON.stringify(times)));`;

/** The frames that follow the start and each input, as a rate over their first `ms`. */
function ratesOf(times: (number | null)[], spans: number[]) {
  const parts: number[][] = [[]];
  for (const time of times.slice(1)) {
    if (time === null) parts.push([]);
    else parts.at(-1)!.push(time);
  }
  return spans.map((ms, at) => {
    const frames = parts[at].filter((time) => time <= parts[at][0] + ms);
    return (1000 * (frames.length - 1)) / ms;
  });
}

async function playOnce() {
  const state = newFolder();
  const spy = join(state, 'spy.js');
  writeFileSync(spy, SPY);
  const run = new Run(
    [NODE, '-r', spy, MEMORY, '--deck', 'animals', '--deal', LETTERS.slice(0, PAIRS).repeat(2)],
    state,
    { width: 200, height: 60 },
  );
  await run.msUntil('quit');
  const allButOnePair = Array.from({ length: PAIRS - 1 }, (_, n) => `${n + 1}\r${n + 1 + PAIRS}\r`);
  for (const input of [allButOnePair.join(''), `${PAIRS}\r`, `${2 * PAIRS}\r`]) {
    await sleep(MOTION_MS);
    run.send(input);
  }
  await sleep(CELEBRATION_MS);
  // Without pictures or without a win, the rates would be of something else.
  for (const text of ['▄', 'Congratulations']) await run.msUntil(text);
  await run.quit();
  return ratesOf(JSON.parse(readFileSync(`${spy}.json`, 'utf8')), [450, 120, 120, 1700]);
}

export async function benchMotion() {
  const [runs] = await interleave(ROUNDS, [playOnce]);
  heading(`Frames a second on ${2 * PAIRS} picture cards at 200x60, medians of ${ROUNDS} runs`);
  for (const [name, at] of [
    ['Dealing', 0],
    [`A card turns among ${2 * PAIRS - 2} pictures`, 2],
    ['The celebration', 3],
  ] as const) {
    const rate = median(runs.map((rates) => rates[at]));
    report(name, rate.toFixed(0), { text: 'at least 30', met: rate >= 30 });
  }
}
