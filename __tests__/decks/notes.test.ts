// JSON and Markdown, in the shapes in which people publish word lists.
import { pairsOf, read } from './read';

const PAIRS = [
  ['dog', 'der Hund'],
  ['cat', 'die Katze'],
  ['sun', 'die Sonne'],
];
const each = (write) => PAIRS.map(([front, back], n) => write(front, back, n));
const lines = (write) => `${each(write).join('\n')}\n`;
const records = each((word, meaning, id) => ({ id, meaning, word }));

async function expectPairs(content, name) {
  const list = await read(content, name);
  expect(list).toMatchObject({ value: { pairs: PAIRS, doubts: [], warnings: [] } });
  expect(list.value.skipped.filter(({ doubtful }) => doubtful)).toEqual([]);
}

test.each(
  Object.entries({
    arrays: PAIRS,
    'arrays with a header': [['Front', 'Back'], ...PAIRS],
    objects: records,
    'one object': Object.fromEntries(PAIRS),
    'a list of meanings for each key': Object.fromEntries(each((a, b) => [a, [b]])),
    'an object for each key': Object.fromEntries(each((a, de, level) => [a, { level, de }])),
    'an object for each id': Object.fromEntries(each((en, de, n) => [`w-${n}`, { en, de }])),
    'a wrapper': { about: { author: 'Ann', count: 3 }, tags: ['a'], words: records },
    'a wrapper around one object': { title: 'Pets', words: Object.fromEntries(PAIRS) },
    topics: { pets: Object.fromEntries(PAIRS.slice(0, 2)), sky: { sun: 'die Sonne' } },
    lessons: {
      lessons: [
        { name: 'A', cards: records.slice(0, 2) },
        { name: 'B', cards: [records[2]] },
      ],
    },
    'nested meanings': each((word, text) => ({ word, translations: [{ text, note: null }] })),
    'two parallel lists': { english: each((a) => a), german: each((_, b) => b) },
  }),
)('JSON with %s is read', (_, value) => expectPairs(JSON.stringify(value, null, 1), 'list.txt'));

test('JSON may have one value to a line', () =>
  expectPairs(
    lines((front, back) => JSON.stringify({ front, back })),
    'list.jsonl',
  ));

test('JSON may have a code fence, a comment and a last comma', () =>
  expectPairs(
    `\`\`\`json\n// pets\n{${lines((a, b) => `"${a}": "${b}",`)}}\n\`\`\`\n`,
    'list.txt',
  ));

test('JSON keeps its order, its digits and its repeated keys', async () => {
  const text = '{"10": 1.50, "2": 12345678901234567890, "2": "two", "__proto__": "\\u00e9"}';
  expect(await pairsOf(text)).toEqual([
    '10=1.50',
    '2=12345678901234567890',
    '2=two',
    '__proto__=é',
  ]);
});

test('JSON that is nested without end is refused', async () => {
  expect(await pairsOf('['.repeat(100_000), 'a.json')).toBe(
    'It is JSON, but is nested too deeply.',
  );
});

test('JSON is reported by its lines', async () => {
  expect((await read('[\n["a", "b"],\n\n["c", null]\n]')).value.skipped).toMatchObject([
    { line: 4 },
  ]);
  expect(await pairsOf('{\n"a": "b"\n"c": "d"}')).toBe(
    'It is JSON, but is damaged or cut short at line 3.',
  );
});

const table = (write) => `| Thing | In Germany |\n|:--|--:|\n${lines(write)}`;

test.each(
  Object.entries({
    'a table among prose': `# Week 1\n\nLearn these.\n\n${table((a, b) => `| **${a}** | [${b}](x) |`)}\nMore, soon.\n`,
    'two tables in different orders':
      'Word | Meaning\n-|--\ndog | der Hund\n\n## More\n\nMeaning | Word\n--|--\ndie Katze | cat\ndie Sonne | sun\n',
    'front matter': `---\ntags:\n  - a\n---\n${lines((a, b) => `- ${a} - ${b}`)}`,
    'double colons among prose': `#flashcards\nSome\nlong\nthoughts\non it.\n\n${lines((a, b) => `- ${a}::${b} #card\n<!--SR:!2024-01-01,3,250-->`)}`,
    'question marks': lines((a, b) => `${a}\n?\n${b.replace(' ', '\n')}\n`),
    'questions and answers': lines((a, b) => `Q: ${a}\nA: ${b.replace(' ', '\n')}`),
    'bold labels': lines((a, b, n) => `**Q${n}:** ${a}\n\n**A${n}:**\n\n${b}\n\n---`),
    'headings with paragraphs': `# Week 1\n\nLearn these.\n\n${lines((a, b) => `## ${a}\n\n${b}\n`)}`,
    'headings that divide a list': lines((a, b, n) => `## Part ${n}\n${a} - ${b}`),
  }),
)('Markdown with %s is read', (_, content) => expectPairs(content, 'notes.md'));

test('a highlight is a cloze, and code is kept as it is', async () => {
  const notes = 'The ==sun== is a star\n`std::map`::`<b>**a**</b>`\n2 * 3 * 4::__x__\n';
  expect(await pairsOf(notes, 'notes.md')).toEqual([
    'The [...] is a star=sun',
    'std::map=<b>**a**</b>',
    '2 * 3 * 4=__x__',
  ]);
});

test('a table of another shape is offered as a sheet', async () => {
  const notes = `${table((a, b) => `| ${a} | ${b} |`)}\n| a | b | c |\n|--|--|--|\n| x \\| y | z | |\n`;
  expect((await read(notes)).value).toMatchObject({ pairs: PAIRS });
  expect(await pairsOf(notes, '', { sheet: 'table 2' })).toEqual(['x | y=z']);
});

test('an answer that is too long is reported', async () => {
  const { skipped } = (await read(`Q: a\nA: b\n\nQ: c\nA: ${'long\n'.repeat(120)}`)).value;
  expect(skipped).toMatchObject([{ line: 4, reason: 'a face is over 500 characters' }]);
});
