// What lessons keep from day to day.
import { makeDeck } from '../../src/engine/deck';
import { Learner } from '../../src/learning/learner';
import { addDays } from '../../src/records/dates';
import { read } from '../decks/read';
import { workbookParts, zip } from '../decks/samples';
import { TODAY } from '../games';
import { newSession } from '../sessions';

const listAt = (path, words) => ({
  deck: makeDeck('list', Object.entries(words)),
  list: null,
  source: { path, options: {} },
});

/** One person's lessons, each on a day that the test sets. */
function newLearner() {
  const session = newSession({ mayWrite: false });
  const start = (list, day = 0, more = {}) => {
    session.world.date = addDays(TODAY, day);
    return session.lessons.start(list, {
      newWords: 200,
      quiz: true,
      reverse: false,
      write: true,
      seed: null,
      ...more,
    });
  };
  async function learn(list, day, more) {
    const lesson = await start(list, day, more);
    const [answers, asked] = [new Map(list.deck.pairs), []];
    for (let { step } = lesson.view; step.kind === 'check'; { step } = lesson.view) {
      asked.push(step.question.word);
      lesson.answer(answers.get(step.question.word));
    }
    return asked;
  }
  const progress = (list) => session.lessons.progressWith(list);
  return { store: session.store, start, learn, progress };
}

describe('rows that fit the same question', () => {
  const listOf = (...pairs) => ({ ...listAt('/de', {}), deck: makeDeck('list', pairs) });
  const BANK = listOf(['die Bank', 'bench'], ['dog', 'Hund'], ['die Bank', 'bank']);
  const answersTo = async (learner, list) =>
    (await learner.progress(list)).words.map(({ answers }) => answers);

  test('the row that was answered advances, and the one that was asked comes in its place', async () => {
    const learner = newLearner();
    const lesson = await learner.start(BANK);
    expect(lesson.answer('bank')).toMatchObject({ right: true, word: ['die Bank', 'bank'] });
    expect(await answersTo(learner, BANK)).toEqual([0, 0, 1]);
    lesson.answer('Hund');
    expect(lesson.answer(null).word).toEqual(['die Bank', 'bench']);
  });

  test('the same answer twice shows the other, which is asked again', async () => {
    const learner = newLearner();
    const lesson = await learner.start(BANK);
    const verdicts = ['bank', 'Hund', 'bank'].map((typed) => lesson.answer(typed));
    expect(verdicts[2]).toMatchObject({ right: true, unanswered: ['die Bank', 'bench'] });
    expect(await answersTo(learner, BANK)).toEqual([0, 1, 1]);
    expect(lesson.view).toMatchObject({ missed: [['die Bank', 'bench']], step: { again: true } });
  });

  const BEGIN = listOf(['beginnen', 'to begin'], ['anfangen', 'to begin, to commence'], ['a', 'b']);

  test('a row that names the word among others is right too', async () => {
    const lesson = await newLearner().start(BEGIN, 0, { reverse: true });
    expect([lesson.view.step.question.word, lesson.grade('anfangen')]).toEqual([
      'to begin',
      'right',
    ]);
  });

  test('and is never offered as a wrong answer', async () => {
    const lesson = await newLearner().start(BEGIN, 0, { reverse: true, write: false });
    expect(lesson.view.step.question.answers.toSorted()).toEqual(['a', 'beginnen']);
  });
});

describe('an Almost', () => {
  const list = listAt('/es', { 'he spoke': 'habló' });

  test('is asked again, is not right the first time, and never makes a word known', async () => {
    const learner = newLearner();
    for (let day = 0; day < 700; day += 100) {
      const lesson = await learner.start(list, day);
      expect(lesson.answer('hablo')).toMatchObject({ almost: true });
      expect(lesson.view).toMatchObject({ step: { again: true }, missed: list.deck.pairs });
      lesson.answer('habló');
    }
    expect(await learner.progress(list)).toMatchObject({ known: 0, words: [{ answers: 7 }] });
  });

  test('that is stored as hard keeps its date, but makes no word known', async () => {
    const learner = newLearner();
    const answer = { front: 'he spoke', back: 'habló', right: true, almost: true };
    for (let day = -600; day <= 0; day += 100)
      learner.store.addAnswer({ ...answer, date: addDays(TODAY, day) });
    const { known, words } = await learner.progress(list);
    expect([known, words[0].misses, words[0].due > addDays(TODAY, 21)]).toEqual([0, 0, true]);
  });
});

describe('"I was right"', () => {
  const list = listAt('/de', { dog: 'Hund', cat: 'Katze' });

  test('accepts that answer for that word from then on, until it is undone', async () => {
    const learner = newLearner();
    const first = await learner.start(list, 0);
    first.answer('Köter');
    first.overrule();
    first.answer('Mieze');
    first.overrule();
    first.undo();
    first.answer('Katze');
    const later = await learner.start(list, 50);
    const grades = {};
    for (let { step } = later.view; step.kind === 'check' && !step.again; { step } = later.view) {
      grades[step.question.word] = ['köter', 'Mieze'].map((typed) => later.grade(typed));
      later.answer(null);
    }
    expect(grades).toEqual({ dog: ['right', 'wrong'], cat: ['wrong', 'wrong'] });
  });

  test('in practice holds for the window, and stores nothing', async () => {
    const [learner, dog] = [newLearner(), listAt('/de', { dog: 'Hund' })];
    const first = await learner.start(dog, 0, { practice: true });
    first.answer('Köter');
    first.overrule();
    const second = await learner.start(dog, 0, { practice: true });
    expect([second.grade('Köter'), [...learner.store.answers()]]).toEqual(['right', []]);
  });
});

test.each([false, true])(
  "a workbook's words keep what was learnt without their formats (reverse: %s)",
  async (reverse) => {
    const parts = workbookParts({
      Words: [
        ['a third', 1 / 3],
        ['Moon', new Date('1969-07-01')],
        [0.5, 0.75],
        ['new', 0.25],
      ],
    });
    parts['xl/styles.xml'] =
      '<styleSheet><cellXfs><xf numFmtId="12"/><xf numFmtId="17"/></cellXfs></styleSheet>';
    parts['xl/worksheets/sheet0.xml'] = parts['xl/worksheets/sheet0.xml'].replace(
      /(?=><v>0\.)/g,
      ' s="0"',
    );
    const list = (await read(zip(parts), '', { header: false })).value;
    const learner = newLearner();
    for (const pair of [
      ['a third', '0.333333333333333'],
      ['Moon', '1969-07-01'],
      ['0.5', '0.75'],
    ]) {
      const [front, back] = reverse ? pair.toReversed() : pair;
      learner.store.addAnswer({ date: TODAY, front, back, right: true });
    }
    const opened = { deck: makeDeck('list', list.pairs), list, source: null };
    const { words } = await (await Learner.load(learner.store, TODAY, opened, reverse)).progress();
    expect(list.pairs.join(' ')).toBe('a third,1/3 Moon,Jul-69 1/2,3/4 new,1/4');
    expect(words.map(({ answers }) => answers)).toEqual([1, 1, 1, 0]);
  },
);

describe('practice on 120 words', () => {
  const words = Array.from({ length: 120 }, (_, n) => [`w${n}`, `x${n}`]);
  const list = listAt('/long', Object.fromEntries(words));
  const sixRounds = async (round) => {
    const asked = [];
    for (let n = 0; n < 6; n++) asked.push(...(await round(n)));
    return new Set(asked).size;
  };

  test('asks them all in six rounds, and then all again', async () => {
    const learner = newLearner();
    const round = () => learner.learn(list, 0, { practice: true });
    expect([await sixRounds(round), await sixRounds(round)]).toEqual([120, 120]);
  });

  test('draws from the whole list in a new window too', async () => {
    const round = (n) => newLearner().learn(list, 0, { practice: true, seed: `${n}` });
    expect(await sixRounds(round)).toBeGreaterThan(70);
  });
});
