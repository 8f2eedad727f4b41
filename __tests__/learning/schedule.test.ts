import { createEmptyCard, fsrs, Rating } from 'ts-fsrs';
import { makeDeck } from '../../src/engine/deck';
import { makeRandom } from '../../src/engine/random';
import { AnswerLog } from '../../src/learning/answer-log';
import { Examiner } from '../../src/learning/question';
import { progressOfWord } from '../../src/learning/schedule';
import { addDays } from '../../src/records/dates';
import { REAL_WORLD } from '../../src/session/world';
import { newFolder } from '../folders';
import { TODAY } from '../games';
import { newSession } from '../sessions';

const PAIRS = Array.from({ length: 200 }, (_, n) => [`word${n}`, `Wort${n}`]);
const DECK = makeDeck('list', PAIRS);

/** Takes a day's lesson in a new process, as it were. `knows` decides each answer. */
async function takeLesson(state, date, knows, { deck = DECK, newWords = 10 } = {}) {
  const { store, lessons } = newSession({ state, world: { ...REAL_WORLD, lessonDay: () => date } });
  const lesson = await lessons.start(
    { deck, list: null, source: null },
    {
      newWords,
      quiz: false,
      seed: date,
    },
  );
  const firstChecks = [];
  for (let { step } = lesson.view; step.kind !== 'done'; { step } = lesson.view) {
    if (step.kind === 'meet') lesson.dealGame();
    else if (step.kind === 'play') lesson.endGame();
    else {
      const { word, answers } = step.question;
      const right = knows(word, step.again);
      if (!step.again) firstChecks.push([word, right]);
      lesson.answer(right ? answers.indexOf(word.replace('word', 'Wort')) : null);
    }
  }
  await store.flush();
  return { firstChecks, progress: await lessons.progress() };
}

test("over 60 days all 200 words are met by day 20, each due date is the library's, and none is asked early", async () => {
  const state = newFolder();
  const random = makeRandom('learner');
  const library = fsrs({ enable_short_term: false, enable_fuzz: false });
  const cards = new Map();
  const dueOf = (word) => cards.get(word)?.due.toISOString().slice(0, 10) ?? null;

  for (let day = 0; day < 60; day++) {
    const date = addDays(TODAY, day);
    const due = [...cards.keys()].filter((word) => dueOf(word) <= date);
    const { firstChecks, progress } = await takeLesson(
      state,
      date,
      (word) => random.unit() < (cards.has(word) ? 0.85 : 0.4),
    );
    expect(
      firstChecks
        .map(([word]) => word)
        .filter((word) => cards.has(word))
        .sort(),
    ).toEqual(due.sort());
    const now = new Date(`${date}T00:00Z`);
    for (const [word, right] of firstChecks) {
      cards.set(
        word,
        library.next(
          cards.get(word) ?? createEmptyCard(now),
          now,
          right ? Rating.Good : Rating.Again,
        ).card,
      );
    }
    expect(progress.words.map((word) => word.due)).toEqual(PAIRS.map(([word]) => dueOf(word)));
    expect(progress.unseen).toBe(Math.max(0, 190 - 10 * day));
  }
});

test("a lesson holds the longest overdue first, and then new words in the list's order", async () => {
  const state = newFolder();
  await takeLesson(state, TODAY, (word, again) => again || word === 'word0', { newWords: 2 });
  const { firstChecks } = await takeLesson(state, addDays(TODAY, 30), () => true, { newWords: 2 });
  expect(firstChecks.map(([word]) => word)).toEqual(['word1', 'word0', 'word2', 'word3']);
});

test('progress goes by the two faces in their order, and not by the list', async () => {
  const state = newFolder();
  await takeLesson(state, TODAY, () => true, { newWords: 2 });
  const deck = makeDeck('renamed', [
    ['word7', 'Wort7'],
    ['word1', 'Wort1'],
    ['Wort0', 'word0'],
  ]);
  const { progress } = await takeLesson(state, TODAY, () => true, { deck, newWords: 0 });
  expect(progress.words.map(({ answers }) => answers)).toEqual([0, 1, 0]);
});

test('wrong answers are drawn anew, and are never also right', () => {
  const list = [
    ['big', 'groß'],
    ['big', 'dick'],
    ['large', 'Groß'],
    ['tall', 'groß, hoch'],
    ...PAIRS.slice(0, 9),
  ];
  const examiner = new Examiner(list, makeRandom('questions'));
  const questions = Array.from({ length: 30 }, () => examiner.choices(list[0]).answers.toSorted());
  expect(new Set(questions.map(({ length }) => length))).toEqual(new Set([6]));
  expect(new Set(questions.flat().filter((answer) => !answer.startsWith('Wort')))).toEqual(
    new Set(['groß']),
  );
  expect(new Set(questions.map(String)).size).toBeGreaterThan(10);
});

function progressOf(answers) {
  const log = new AnswerLog();
  for (const answer of answers) log.add(answer);
  return progressOfWord(['a', 'b'], log.all());
}

test('answers count by their dates, even if a clock was set back between them', () => {
  const answers = [
    ['03-08', true],
    ['03-12', false],
    ['03-13', true],
  ].map(([day, right]) => ({ date: `2026-${day}`, front: 'a', back: 'b', right }));
  const repeat = { ...answers[0], right: false };
  expect(progressOf([answers[2], answers[0], answers[1], repeat])).toEqual(progressOf(answers));
  expect(progressOf(answers)).toMatchObject({ answers: 3, misses: 1, firstAsked: '2026-03-08' });
});

test("undo takes back this window's answer, though another has answered since", async () => {
  const state = newFolder();
  const opened = { deck: makeDeck('one', PAIRS.slice(0, 1)), list: null, source: null };
  const [a, b] = [newSession({ state }), newSession({ state })];
  const options = { newWords: 1, quiz: true, write: true, seed: 'same' };
  for (const session of [a, b]) await session.lessons.start(opened, options);
  for (const [session, act] of [
    [a, (lesson) => lesson.answer('Wort0')],
    [b, (lesson) => lesson.answer(null)],
    [b, (lesson) => lesson.answer('Wort0')],
    [a, (lesson) => lesson.undo()],
  ]) {
    act(session.lessons.current);
    await session.store.flush();
  }
  const { words } = await newSession({ state }).lessons.progressWith(opened);
  expect(words).toMatchObject([{ answers: 1, misses: 1 }]);
});

test('an undo of version 1 names no lesson, and takes back the last answer of its day', () => {
  const answer = { date: TODAY, front: 'a', back: 'b' };
  const log = [{ right: false }, { right: false, undo: true }, { right: true }];
  expect(progressOf(log.map((more) => ({ ...answer, ...more })))).toMatchObject({
    answers: 1,
    misses: 0,
  });
});
