import { makeRandom } from '../../src/engine/random';
import { Lesson } from '../../src/learning/lesson';

test('a word that is missed twice is listed once', () => {
  const words = [['dog', 'Hund']];
  const random = makeRandom('lesson');
  const lesson = new Lesson({
    deck: 'pets',
    list: words,
    words,
    quiz: true,
    random,
    onAnswer() {},
  });
  lesson.answer(null);
  lesson.answer(null);
  expect(lesson.view).toMatchObject({ asked: 1, missed: words });
});
