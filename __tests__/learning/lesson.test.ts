// What a lesson asks, and what its answers do to the schedule.
import { makeDeck } from '../../src/engine/deck';
import { addDays, dayNumber } from '../../src/records/dates';
import { REAL_WORLD } from '../../src/session/world';
import { TODAY } from '../games';
import { newSession, watch } from '../sessions';

const numbered = (count) => Array.from({ length: count }, (_, n) => [`w${n}`, `x${n}`]);
const openedOf = (pairs) => ({ deck: makeDeck('list', pairs), list: null, source: null });
const start = (session, pairs, options = {}) =>
  session.lessons.start(openedOf(pairs), { newWords: null, quiz: true, seed: null, ...options });
const progress = async (session, pairs) =>
  (await session.lessons.progressWith(openedOf(pairs))).words;
const questionOf = (lesson) => lesson.view.step.question;

/** A learner who gave these answers `daysAgo`. */
function learner(pairs = [], daysAgo = 0, right = () => true) {
  const session = newSession({ mayWrite: false });
  pairs.forEach(([front, back], n) =>
    session.store.addAnswer({ date: addDays(TODAY, -daysAgo), front, back, right: right(n) }),
  );
  return session;
}

/** Answers all rightly, and gives the words in the order asked. */
function finish(lesson, pairs) {
  const asked = [];
  while (lesson.view.step.kind === 'check') {
    asked.push(questionOf(lesson).word);
    lesson.answer(pairs.find(([front]) => front === asked.at(-1))[1]);
  }
  return asked;
}

describe('choices', () => {
  const choicesFor = async (...answers) =>
    questionOf(
      await start(
        learner(),
        answers.map((answer, n) => [`w${n}`, answer]),
      ),
    ).answers;

  test.each([
    [['1/2', '1/3', '1/4']],
    [['5,000', '10,000', '5,500']],
    [['der Hund, -e', 'der Tisch, -e']],
    [['m/s', 'kg/s']],
  ])('%j are all offered', async (answers) => {
    expect((await choicesFor(...answers)).toSorted()).toEqual(answers.toSorted());
  });

  test('answers that mean the same are not offered together, right or wrong', async () => {
    const alike = ['to begin', 'begin', 'to begin (something)'];
    expect((await choicesFor(...alike, 'cat')).toSorted()).toEqual(['cat', 'to begin']);
    expect(await choicesFor('cat', ...alike)).toHaveLength(2);
  });

  test('with no wrong one to offer, it is asked in writing', async () => {
    expect(await choicesFor('big', 'big; large')).toEqual([]);
  });

  test('a recheck and the game hold only words that have been met', async () => {
    const lesson = await start(learner(), numbered(40), { quiz: false });
    for (let n = 0; n < 5; n++) lesson.answer(null);
    expect(lesson.dealGame().faces.toSorted()).toEqual(numbered(5).flat().toSorted());
    lesson.endGame();
    expect(questionOf(lesson).answers).toEqual(
      expect.arrayContaining(['x0', 'x1', 'x2', 'x3', 'x4']),
    );
  });
});

describe('which words come', () => {
  test('gaps of one sentence are kept apart, and one with no room waits', async () => {
    const gaps = [
      ['[...] make honey', 'Bees'],
      ['Bees make [...]', 'honey'],
    ];
    const pairs = [...gaps, ...numbered(2)];
    expect(finish(await start(learner(), pairs), pairs)).toEqual([
      gaps[0][0],
      'w0',
      'w1',
      gaps[1][0],
    ]);
    expect(finish(await start(learner(), gaps), gaps)).toEqual([gaps[0][0]]);
  });

  test('words that are equally overdue are shuffled', async () => {
    const pairs = numbered(12);
    const session = learner(pairs, 5);
    const first = (await start(session, pairs)).view.step.question.word;
    const asked = finish(await start(session, pairs), pairs);
    expect(asked.toSorted()).toEqual(pairs.map(([front]) => front).toSorted());
    expect([first, ...asked]).not.toEqual(['w0', ...pairs.map(([front]) => front)]);
  });

  test('a pile comes in short rounds, without new words unless they are asked for', async () => {
    const session = learner(numbered(300), 40);
    const totals = [null, 5].map(
      async (newWords) => (await start(session, numbered(400), { newWords })).view.total,
    );
    expect(await Promise.all(totals)).toEqual([20, 25]);
  });

  test('practice takes the weakest first, twenty to a round, and moves nothing', async () => {
    const pairs = numbered(30);
    const session = learner(pairs, 0, (n) => n !== 27);
    const before = await progress(session, pairs);
    const first = finish(await start(session, pairs, { practice: true }), pairs);
    const second = finish(await start(session, pairs, { practice: true }), pairs);
    expect([first[0], first.length, new Set([...first, ...second]).size]).toEqual(['w27', 20, 30]);
    expect([await progress(session, pairs), [...session.store.answers()].length]).toEqual([
      before,
      30,
    ]);
  });
});

describe('the schedule', () => {
  const PAIRS = [
    ['cat', 'die Katze'],
    ['dog', 'der Hund'],
  ];
  const waitAfter = async (steps) => {
    const session = learner();
    steps(await start(session, PAIRS, { write: true, newWords: 1 }));
    const { due } = (await progress(session, PAIRS))[0];
    return due ? dayNumber(due) - dayNumber(TODAY) : 0;
  };

  test.each([
    ['right', 3, (lesson) => lesson.answer('die Katze')],
    ['almost', 1, (lesson) => lesson.answer('die Katse')],
    ['wrong, and then right', 1, (lesson) => ['x', 'die Katze'].map((text) => lesson.answer(text))],
    ['wrong, and taken back', 0, (lesson) => lesson.answer('x') && lesson.undo()],
    [
      'taken back, and then right',
      3,
      (lesson) => lesson.answer('x') && lesson.undo() && lesson.answer('die Katze'),
    ],
    [
      'wrong twice, with the second taken back',
      1,
      (lesson) => lesson.answer('x') && lesson.answer('x') && lesson.undo(),
    ],
    ['overruled', 3, (lesson) => lesson.answer('die Mieze') && lesson.overrule()],
    ['not known, which cannot be overruled', 1, (lesson) => lesson.answer('') && lesson.overrule()],
  ])('after an answer that is %s, a word waits %d days', async (_, days, steps) => {
    expect(await waitAfter(steps)).toBe(days);
  });

  test('where two rows ask the same word, either answer is right', async () => {
    const lesson = await start(
      learner(),
      [
        ['bank', 'die Bank'],
        ['bank', 'das Ufer'],
      ],
      { write: true },
    );
    expect(lesson.answer('das Ufer').right).toBe(true);
  });

  test('a corrected case or full stop keeps the progress, but two words that differ so stay apart', async () => {
    const session = learner(
      [
        ['dog', 'der hund.'],
        ['polish', 'x'],
      ],
      1,
    );
    const words = await progress(session, [
      ['dog', 'der Hund'],
      ['polish', 'x'],
      ['Polish', 'x'],
    ]);
    expect(words.map(({ answers }) => answers)).toEqual([1, 1, 0]);
  });

  test('answers dated after tomorrow are set aside, with one notice', async () => {
    const session = learner(PAIRS, -365);
    const notices = watch(session);
    await progress(session, PAIRS);
    expect([(await progress(session, PAIRS))[0].due, notices]).toEqual([
      null,
      [expect.stringContaining('2 answers dated after tomorrow')],
    ]);
  });

  test('a lesson keeps the day on which it began', async () => {
    const session = learner();
    const lesson = await start(session, PAIRS, { write: true, newWords: 1 });
    lesson.answer('x');
    session.world.date = addDays(TODAY, 1);
    lesson.answer('die Katze');
    expect((await progress(session, PAIRS))[0]).toMatchObject({
      answers: 1,
      due: addDays(TODAY, 1),
    });
  });

  test.each([
    ['00:05', '2026-02-28'],
    ['03:59', '2026-02-28'],
    ['04:00', '2026-03-01'],
  ])('at %s on 1 March the day of lessons is %s', (time, day) => {
    jest.useFakeTimers({ now: new Date(`2026-03-01T${time}`) });
    const lessonDay = REAL_WORLD.lessonDay();
    jest.useRealTimers();
    expect(lessonDay).toBe(day);
  });
});
