// Anki's exports and markup, as its manual defines them.
import { pairsOf, read } from './read';
import { ankiPackage } from './samples';

const exported = (...lines) => ['#separator:tab', '#html:true', ...lines].join('\n');

test.each([
  ['食[た]べ 物[もの]', '食べ物'],
  ['a[0] [sic]', 'a[0] [sic]'],
  ['[anki:tts lang=en_US]dog[/anki:tts]', 'dog'],
  ['one<blockquote>two</blockquote>three', 'one two three'],
  ['x<hr id=answer>y', 'y'],
])('the field %s is %s', async (field, text) => {
  expect(await pairsOf(exported(`x\t${field}`))).toEqual([`x=${text}`]);
});

test('a gap is asked for each of its numbers', async () => {
  expect(await pairsOf(exported('{{c1,3::Bees}} make {{c2,3::honey}}\t'))).toEqual([
    '[...] make honey=Bees',
    '[...] make [...]=Bees, honey',
    'Bees make [...]=honey',
  ]);
});

test('a gap is asked from any field of a cloze note, but not from an example', async () => {
  const notes = [['Zoology', 'Week one', 'A {{c1::cat}} purrs']];
  const book = (isCloze) =>
    ankiPackage([{ name: 'Mine', fields: ['A', 'B', 'C'], notes, isCloze }], { old: true });
  expect(await pairsOf(await book(true))).toEqual(['A [...] purrs=cat']);
  expect(await pairsOf(await book(false))).toEqual(['Zoology=Week one']);
  expect(await pairsOf(exported('Zoology\tA {{c1::cat}} purrs'))).toEqual(['A [...] purrs=cat']);
});

test('an export may start with tags, and each of its note types has its own fields', async () => {
  const list = `tags:mine\n${exported(
    '#notetype column:1',
    'Basic\tdog\tHund',
    'Mine\t17\tcat\tKatze',
    'Picture\t{{c1::image-occlusion:rect:left=.1}}\tThe heart',
  )}`;
  expect(await pairsOf(list)).toEqual(['dog=Hund', 'cat=Katze']);
  expect((await read(list)).value.skipped.at(-1)).toMatchObject({
    line: 7,
    reason: expect.stringContaining('picture'),
  });
  expect(await pairsOf(list, '', { sheet: 'Mine', columns: '3,1' })).toEqual(['Katze=17']);
  expect(await pairsOf(list, '', { columns: '2,3' })).toEqual(['dog=Hund', '17=cat']);
});
