import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeRandom } from '../src/engine/random';
import { addDays } from '../src/records/dates';
import { writeFields } from '../src/storage/fields';
import {
  atMost,
  heading,
  interleave,
  medianOf,
  MEMORY,
  newFolder,
  NODE,
  NOISE,
  report,
  reportProcessorTime,
  bareNode,
} from './measure';
import { Run } from './pty';
import { playOnce, timeInputs } from './screen';

const ROUNDS = 5;
const [WORDS, ANSWERS] = [10_000, 100_000];

/** Each word was asked ten times, three days apart. One time in five the learner came a day late. */
function learnerState() {
  const state = newFolder();
  const pairs = Array.from({ length: WORDS }, (_, n) => [`tree ${n}`, `el árbol ${n}`]);
  const random = makeRandom('answers');
  const log = Array.from({ length: ANSWERS }, (_, n) => {
    const [front, back] = pairs[n % WORDS];
    return writeFields({
      date: addDays('2020-01-01', 3 * Math.floor(n / WORDS) + Number(random.unit() < 0.2)),
      front,
      back,
      right: random.unit() < 0.85,
    });
  });
  mkdirSync(join(state, 'memory-tui'));
  writeFileSync(join(state, 'memory-tui', 'answers.jsonl'), `${log.join('\n')}\n`);
  writeFileSync(join(state, 'words.csv'), `English,Spanish\n${pairs.join('\n')}\n`);
  return state;
}

async function takeLesson() {
  const state = learnerState();
  const run = new Run(
    [NODE, MEMORY, 'learn', join(state, 'words.csv'), '--quiz', '--header'],
    state,
  );
  const processorMs = await run.processorMsUntil('quit');
  await run.msUntil('quit');
  const answers = [];
  for (let n = 0; n < 10; n++) {
    answers.push(await timeInputs(run, ['0']));
    await run.answer('\r');
  }
  await run.stop();
  return { processorMs, answer: medianOf(answers, 'processorMs') };
}

export async function benchLessons() {
  const [lessons, games, bare] = await interleave<Record<string, number>>(ROUNDS, [
    takeLesson,
    () => playOnce(),
    bareNode,
  ]);
  const [answer, pick] = [medianOf(lessons, 'answer'), medianOf(games, 'processorMsOfClick')];
  heading('A lesson with 10,000 words and 100,000 answers');
  reportProcessorTime('First question, processor time', lessons, bare, 26);
  report(
    'An answer, and a pick in a game',
    `${answer.toFixed(2)}, ${pick.toFixed(2)} ms`,
    atMost(answer / pick, NOISE, 'x'),
  );
}
