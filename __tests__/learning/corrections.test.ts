// Progress follows a correction in the same list, and nothing else.
import fc from 'fast-check';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addDays } from '../../src/records/dates';
import { newFolder } from '../folders';
import { TODAY } from '../games';
import { newSession } from '../sessions';

const LESSON = { newWords: 200, quiz: true, reverse: false, write: true, seed: null };

/** One person and a folder of lists, whose rows are written as `dog=Hund`. */
function newLearner() {
  const [session, folder] = [newSession({ mayWrite: false }), newFolder()];
  async function save(name, rows) {
    writeFileSync(join(folder, name), rows.join('\n').replaceAll('=', '\t'));
    return (await session.decks.open(join(folder, name), { separator: 'tab', header: false }))
      .value;
  }
  return {
    store: session.store,
    move: (from, to) => renameSync(join(folder, from), join(folder, to)),
    remove: (name) => rmSync(join(folder, name)),
    async learn(name, rows, day = 0) {
      session.world.date = addDays(TODAY, day);
      const lesson = await session.lessons.start(await save(name, rows), LESSON);
      while (lesson.view.step.kind === 'check') {
        const { word } = lesson.view.step.question;
        const unanswered = rows.filter((row) => row.startsWith(`${word}=`));
        const answers = unanswered.map((row) => row.split('=')[1]);
        const last = [...session.store.answers()].filter(({ front }) => front === word);
        lesson.answer(answers.find((one) => !last.some(({ back }) => back === one)) ?? answers[0]);
      }
    },
    async answers(name, rows) {
      const { words } = await session.lessons.progressWith(await save(name, rows));
      return words.map(({ answers }) => answers).join('');
    },
  };
}

const NOUNS = ['dog=Hund', 'cat=Katze', 'door=Tur', 'hand=Hand', 'tree=Baum', 'house=Haus'];
const WITH_ARTICLES = NOUNS.map((row) => row.replace('=', '=der '));
const SPANISH = ['house=casa', 'table=mesa', 'sun=sol', 'book=libro', 'dog=perro', 'life=vida'];
const PORTUGUESE = ['house=casa', 'table=mesa', 'sun=sol', 'book=livro', 'dog=cão', 'milk=leite'];

test.each([
  ['an article on every row', NOUNS, WITH_ARTICLES, '111111'],
  ['an accent', NOUNS, NOUNS.with(2, 'door=Tür'), '111111'],
  ['an ending', NOUNS, NOUNS.with(0, 'dog=Hund, -e'), '111111'],
  ['a second front', NOUNS, NOUNS.with(2, 'door, gate=Tur'), '111111'],
  ['another word', [...NOUNS, 'to go=gehen'], [...NOUNS, 'to go=fahren'], '1111110'],
  ['another character', [...NOUNS, 'pet=犬'], [...NOUNS, 'pet=猫'], '1111110'],
  ['both sides', NOUNS, NOUNS.with(0, 'the dog=der Hund'), '011111'],
])('in the same file: %s', async (_, before, after, answers) => {
  const learner = newLearner();
  await learner.learn('de', before);
  expect(await learner.answers('de', after)).toBe(answers);
});

test('one of two rows with the same word keeps its progress', async () => {
  const learner = newLearner();
  await learner.learn('de', ['die Bank=bench', 'dog=Hund']);
  await learner.learn('de', ['die Bank=bench', 'dog=Hund', 'die Bank=bank'], 1);
  expect(await learner.answers('de', ['die Bank=park bench', 'dog=Hund', 'die Bank=bank'])).toBe(
    '111',
  );
});

test('a word is followed through one correction after another', async () => {
  const learner = newLearner();
  await learner.learn('de', ['door=Tur']);
  await learner.learn('de', ['door=Tür'], 10);
  expect(await learner.answers('de', ['door, gate=Tür'])).toBe('2');
});

test('a deleted row gives nothing to the one that was asked beside it', async () => {
  const learner = newLearner();
  await learner.learn('de', ['bench=Bank'], -10);
  await learner.learn('de', ['bench=Bank', 'cat=Katze', 'park bench=Bank']);
  expect(await learner.answers('de', ['cat=Katze', 'park bench=Bank'])).toBe('11');
});

test.each([
  ['one row', NOUNS.with(2, 'door=Tür'), '111111'],
  ['every row', WITH_ARTICLES, '111111'],
  ['all rows but one, which is replaced', WITH_ARTICLES.with(4, 'tree=Strauch'), '111101'],
])('a file that has moved keeps a correction of %s', async (_, corrected, answers) => {
  const learner = newLearner();
  await learner.learn('de', NOUNS);
  learner.move('de', 'german');
  expect(await learner.answers('german', corrected)).toBe(answers);
});

test('a file beside it shares only equal pairs, also once the first is gone', async () => {
  const learner = newLearner();
  await learner.learn('es', SPANISH);
  expect(await learner.answers('copy', SPANISH.with(3, 'book=el libro'))).toBe('111011');
  expect(await learner.answers('pt', PORTUGUESE)).toBe('111000');
  learner.remove('es');
  expect(await learner.answers('pt', PORTUGUESE)).toBe('111000');
});

test('a list that was in use beside it stays another list when its file is gone', async () => {
  const learner = newLearner();
  await learner.learn('other', ['cat=Katze'], -9);
  await learner.learn('de', NOUNS, -5);
  learner.remove('de');
  expect(await learner.answers('other', NOUNS.with(2, 'door=Tür'))).toMatch(/^\d\d0/);
});

test('answers that name no list follow their words', async () => {
  const learner = newLearner();
  for (const [front, back] of NOUNS.map((row) => row.split('=')))
    learner.store.addAnswer({ date: TODAY, front, back, right: true });
  expect(await learner.answers('de', WITH_ARTICLES)).toBe('111111');
  expect(await learner.answers('nl', ['dog=hond', 'cat=KATZE'])).toBe('01');
});

describe('on any list', () => {
  const word = fc.stringMatching(/^[a-m]{4,9}$/);
  const other = fc.stringMatching(/^[n-z]{4,9}$/);
  const withLetters = (face, letters) => letters + face.slice(letters.length);
  const KEEPING = [
    (face) => face,
    (face, text) => withLetters(face, text.slice(0, 1)),
    (face, text) => withLetters(face, text.slice(0, 2)),
    (face, text) => face + text.slice(0, 2),
    (face) => face.slice(1),
    (face, text) => `${text} ${face}`,
    (face, text) => `${face}, ${text} ${text}`,
    (face) => face.split(' ')[0],
  ];
  const LOSING = [
    (face, text) => withLetters(face, text.slice(0, 3)),
    (face, text) => face + text,
    (face, text) => face.replace(/\w+$/, text),
  ];
  const row = fc.record({
    faces: fc.tuple(word, word, word, word),
    side: fc.constantFrom(0, 1),
    edit: fc.constantFrom(...KEEPING, ...LOSING),
    text: other,
  });
  const rows = fc.uniqueArray(row, {
    minLength: 1,
    maxLength: 12,
    comparator: (a, b) => a.faces.some((face) => b.faces.includes(face)),
  });

  test('a small change of one side keeps the progress, and a larger one does not', () =>
    fc.assert(
      fc.asyncProperty(rows, async (all) => {
        const pairOf = ({ faces }) => [`${faces[0]} ${faces[1]}x`, `${faces[2]} ${faces[3]}`];
        const edited = (one) =>
          pairOf(one).with(one.side, one.edit(pairOf(one)[one.side], one.text));
        const [before, after] = [pairOf, edited].map((of) => all.map((one) => of(one).join('=')));
        const learner = newLearner();
        await learner.learn('list', before);
        const kept = all.map(({ edit }) => Number(KEEPING.includes(edit)));
        expect(await learner.answers('list', after)).toBe(kept.join(''));
        const equal = after.map((one) => Number(before.includes(one)));
        expect(await learner.answers('beside', after)).toBe(equal.join(''));
      }),
      { numRuns: 40 },
    ));
});
