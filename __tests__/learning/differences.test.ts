import { differences } from '../../src/learning/differences';

const marked = (letters) =>
  letters.map(({ text, differs }) => (differs ? `<${text}>` : text)).join('');

test.each([
  ['die Katse', 'die Katze', 'die Kat<s>e', 'die Kat<z>e'],
  ['das hund', 'der Hund', 'd<a><s> hund', 'd<e><r> Hund'],
  ['ecole', 'école', '<e>cole', '<é>cole'],
  ['larje', 'big; large', 'lar<j>e', 'big; lar<g>e'],
  ['begn', '(to) begin.', 'begn', '(to) beg<i>n.'],
  ['собаака', 'собака', 'соба<а>ка', 'собака'],
  ['たべろ', 'たべる', 'たべ<ろ>', 'たべ<る>'],
  ['Vogel', 'die Katze', 'Vogel', 'die Katze'],
  ['', 'Hund', '', 'Hund'],
])('"%s" against "%s"', (typed, answer, ...expected) => {
  expect(Object.values(differences(typed, answer)).map(marked)).toEqual(expected);
});
