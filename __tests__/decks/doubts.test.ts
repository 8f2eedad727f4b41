// What is guessed is said, and an option settles it.
import { pairsOf, read } from './read';

const bytes = (text) => Buffer.from(text, 'latin1');
const SETTLED = { doubts: [], warnings: [] };

test.each([
  ['expression,reading,meaning\n雲,くも,cloud\n橋,はし,bridge', '雲=cloud'],
  ['Simplified,Traditional,Pinyin,English\n云,雲,yún,cloud\n桥,橋,qiáo,bridge', '云=cloud'],
  ['Kana,Romaji,English\nくも,kumo,cloud\nはし,hashi,bridge', 'くも=cloud'],
  ['English,German,French\ndog,Hund,chien\ncat,Katze,chat', 'dog=Hund'],
  ['dog,Hund,chien\ncat,Katze,chat', 'dog=Hund'],
  ['dog,Hund,chien\ncat,Katze,chat\ncow,Kuh', 'dog=Hund'],
  ['雲,くも,kumo,cloud\n橋,はし,hashi,bridge', '雲=cloud'],
  ['云\t雲\tyun2\tyún\tcloud\n桥\t橋\tqiao2\tqiáo\tbridge', '云=cloud'],
  ['otter [ˈɒtə] n.水獭\nspoon [spuːn] n.勺子', 'otter=n.水獭'],
])('%j gives %s, and says what is left out', async (content, first) => {
  expect((await pairsOf(content))[0]).toBe(first);
  const list = (await read(content)).value;
  expect(list).toMatchObject({ doubts: [{ note: expect.stringContaining('left out') }] });
  const columns = list.doubts[0].flag.replace('--columns ', '');
  expect((await read(content, '', { columns })).value).toMatchObject(SETTLED);
});

test.each([
  ['English,Standard Spanish,IPA\ndog,perro,pero\ncat,gato,gato', 'dog=perro'],
  ['word,example_sentence,meaning_en\nHund,Ein Hund.,dog\nKuh,Eine Kuh.,cow', 'Hund=dog'],
  ['run,v.,laufen\ncat,n.,Katze', 'run=laufen'],
  ['dog,Hund,true,unit_1,#pets\nsun,Sonne,false,unit_2,#sky #day', 'dog=Hund'],
  ['b$Kq7]x!2Z,dog,Hund,https://a.example/1\nQ{9z~fT.@1,sun,Sonne,https://a.example/2', 'dog=Hund'],
  ['max_len,longest size,api_1\nmin_len,shortest size,api_2', 'max_len=longest size'],
  ['No,English,Français,IPA\n1,key,clé,kle\n2,cup,,\n3,jar,,', 'key=clé'],
])('%j gives %s, and no warning', async (content, first) => {
  const { pairs, doubts } = (await read(content)).value;
  expect([pairs[0].join('='), doubts]).toEqual([first, []]);
});

test.each([
  [
    'dog,dogs,true,dɒg,The dog barks.,Hund\nsun,suns,false,sʌn,The sun is up.,Sonne',
    '--columns 1,6',
    'dog=Hund',
  ],
  [
    'Uno,Due,Tre,English\nil re,i re,la regina,king\nil lupo,i lupi,la lupa,wolf',
    '--columns 1,4',
    'il re=king',
  ],
  ['expression,reading,meaning\n雲,くも,cloud', '--columns 1+2,3', '雲 くも=cloud'],
  ['mela (apple)\nferro da stiro (flat iron)\n', "--separator '('", 'mela=apple'],
])('the doubt about %j names %s, and the pair %s that it gives', async (content, flag, pair) => {
  const [doubt] = (await read(content, '', { header: /^Uno/.test(content) || undefined })).value
    .doubts;
  expect([doubt.flag, doubt.instead.join('=')]).toEqual([flag, pair]);
  expect(await pairsOf(content, '', doubt.proposal)).toContain(pair);
});

test.each([
  ['dog,<b>Hund</b>\ncat,<i>Katze</i>', 'markup'],
  ['[["dog","{{Hund}}"],["cat","{{Katze}}"]]', 'markup'],
  ['Bees live in a\tBees live in a hive\nIce is\tIce is cold', 'repeats the other'],
  ['[{"word":"dog"},{"word":"cat"}]', 'paired with itself'],
  [
    [...'abcd'].map((letter) => `front: ${letter}\nback: ${letter}2\n`).join('\n'),
    'same few faces',
  ],
])('the pairs of %j are in doubt: %s', async (content, note) => {
  const { doubts } = (await read(content)).value;
  expect(doubts[0].note).toContain(note);
});

test.each([
  ['a.yaml', 'Pets:\n  - dog: [Hund]\n  - cat: [Katze]\n', 'YAML. Convert it to JSON'],
  ['a.txt', "day:\n  - ['dog', 'Hund']\n  - ['cat', 'Katze']\n", 'YAML'],
  ['a.txt', '#+title: Pets\n* One\n** Front\ndog\n** Back\nHund\n', 'Org mode'],
  ['a.md', 'START\nBasic\ndog\nBack: Hund\nEND\n', 'Obsidian_to_Anki'],
  ['a.tex', '\\begin{document}\n\\card{dog}{Hund}\n', 'LaTeX'],
])('%s with %j is named', async (name, content, format) => {
  expect(await pairsOf(content, name)).toContain(format);
});

test('a simple list in such a format is still read', async () => {
  expect(await pairsOf('dog: Hund\ncat: Katze\n', 'a.yaml')).toEqual(['dog=Hund', 'cat=Katze']);
});

const WORDS = 'Word,"Sound, in kana",Meaning\n雲,くも,cloud\n';

test.each([
  ['3,1', 'cloud=雲'],
  ['1+2, 3', '雲 くも=cloud'],
  ['word,Sound, in kana', '雲=くも'],
  ['3', 'cloud=cloud'],
])('the columns %s give %s', async (columns, pair) => {
  expect(await pairsOf(WORDS, '', { columns })).toEqual([pair]);
});

test.each([
  [{ columns: '1,4' }, 'It has no column "4". Its columns are 1 (Word), 2 (Sound, in kana), 3'],
  [{ columns: '0,1' }, 'It has no column "0"'],
  [{ columns: '1,2,3' }, 'does not name two columns'],
  [{ columns: '1,' }, 'does not name two columns'],
  [{ separator: 'tab' }, 'No line has a tab. It seems to be split at each comma.'],
  [{ separator: '"' }, 'cannot hold a quote'],
  [{ encoding: 'klingon' }, 'There is no encoding "klingon". Try utf-8, '],
  [{ sheet: '1' }, 'It has no sheet to choose.'],
])('%j is refused', async (options, cause) => {
  expect(await pairsOf(WORDS, '', options)).toContain(cause);
});

test.each([
  ['dog-Hund\ncat-Katze\n', '-'],
  ['dog:Hund\ncat:Katze\n', 'colon'],
  ['dog Hund\ncat die Katze\n', 'space'],
])('%j is not split until the separator %s is given', async (content, separator) => {
  const { doubts } = (await read(content)).value;
  expect(doubts[0].flag).toBe(`--separator ${separator}`);
  const list = (await read(content, '', { separator })).value;
  expect([list, list.pairs[0]]).toMatchObject([SETTLED, ['dog', 'Hund']]);
  expect((await read(content, '', { separator: 'none' })).value).toMatchObject(SETTLED);
});

test.each([
  ['\\t', 'a,b - c=d'],
  [' - ', 'a,b=c d'],
  ['COMMA', 'a=b - c d'],
])('the separator %j is obeyed', async (separator, pair) => {
  expect(await pairsOf('a,b - c\td\n', '', { separator })).toEqual([pair]);
});

test.each([
  'Monday,Lundi\ndog,chien\ncat,chat\ncow,vache\n',
  'event,year\nHastings,1066\nMagna Carta,1215\nBastille,1789\n',
  'foo,bar\nкот,cat\nдом,house\nлес,forest\n',
])('the header of %j is guessed, and a flag overrules that', async (content) => {
  expect((await read(content)).value.pairs).toHaveLength(3);
  for (const header of [true, false]) {
    const list = (await read(content, '', { header })).value;
    expect([list, list.pairs.length]).toMatchObject([SETTLED, header ? 3 : 4]);
  }
});

test('lines that come two by two are taken for pairs, with a doubt', async () => {
  const content = 'dog\nHund\n\ncat\nKatze\n\ncow\nKuh\n';
  expect(await pairsOf(content)).toEqual(['dog=Hund', 'cat=Katze', 'cow=Kuh']);
  expect((await read(content)).value.doubts).toMatchObject([{ flag: '--separator none' }]);
  expect(await pairsOf('a\nb\nc\nd\n', '', { separator: 'newline' })).toEqual(['a=b', 'c=d']);
});

test.each([
  ['macintosh', 'K\x8ase', 'Käse'],
  ['windows-1250', 'ksi\xb9\xbfka', 'książka'],
  ['windows-1250', '\xf8e\xe8', 'řeč'],
  ['windows-1251', '\xea\xee\xf2', 'кот'],
  ['windows-1253', '\xed\xe5\xf1\xfc', 'νερό'],
  ['gbk', '\xd1\xa7\xc9\xfa', '学生'],
  ['shift_jis', '\x82\xcb\x82\xb1', 'ねこ'],
  ['euc-kr', '\xb0\xed\xbe\xe7\xc0\xcc', '고양이'],
])('%s is a guess until it is named', async (encoding, raw, word) => {
  const content = bytes(`a,b\nword,${raw}\n`);
  expect((await read(content)).value).toMatchObject({
    doubts: [{ line: 2, flag: expect.stringContaining('--encoding ') }],
  });
  const list = (await read(content, '', { encoding })).value;
  expect([list, list.pairs[1][1]]).toMatchObject([SETTLED, word]);
});

test('an encoding that cannot be right is refused', async () => {
  expect(await pairsOf(bytes('door,T\xfcr'), '', { encoding: 'utf8' })).toContain(
    'Line 1 is not in utf-8',
  );
});

test.each([
  'dog = Hund\ncat => Katze\nowl = Eule\n',
  'Words\t\tMore\nFront\tBack\tLevel\ndog\tHund\t1\ncat\tKatze\t2\nowl\tEule\t1\n',
  'Part 1\nEN,XX,ImageURL\ndog,Hund,a.png\ncat,Katze,b.png\nPart 2\nEN,XX,ImageURL\nowl,Eule,c.png\n',
  '[{"dog": "Hund"}, {"cat": ["Katze"]}, {"owl": "Eule"}]',
  '* dog\u3000Hund\n* cat\u3000Katze\n* owl\u3000Eule\n',
  'dog;Hund\t\ncat;Katze\t\nowl;Eule\t\n',
])('%j gives its pairs', async (content) => {
  expect(await pairsOf(content)).toEqual(['dog=Hund', 'cat=Katze', 'owl=Eule']);
});

test('the length of a face is counted in characters as a reader sees them', async () => {
  expect(await pairsOf(`a,${'🇩🇪'.repeat(251)}\nb,${'🐶'.repeat(501)}\n`)).toHaveLength(1);
});

test('an answer keeps a code block with an empty line in it', async () => {
  expect(await pairsOf('Q: Two steps?\nA:\n```sh\none\n\n# two\n```\n\nprose\n', 'a.md')).toEqual([
    'Two steps?=one # two',
  ]);
});
