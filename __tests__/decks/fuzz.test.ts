import fc from 'fast-check';
import { clean } from '../../src/text/clean';
import { read } from './read';
import { ankiPackage, basic, collection, workbook, workbookParts, zip } from './samples';

const PETS = [
  ['dog', 'Hund'],
  ['cat', 'Katze'],
];

async function expectNoHarm(content, name = '', options = {}) {
  const list = await read(content, name, options);
  if (!list.ok) return expect(list.error).toMatch(/^[A-Z"][^\p{Cc}]*\.$/u);
  expect(list.value.pairs.flat().filter((face) => !face || face !== clean(face))).toEqual([]);
}

const LENGTH = Number(process.env.FUZZ_LENGTH ?? 0.25);
const check = (runs, ...property) =>
  fc.assert(fc.asyncProperty(...property), { numRuns: Math.ceil(runs * LENGTH), seed: 1 });

const textOf = (pieces) =>
  fc.array(fc.constantFrom(...pieces), { size: 'medium' }).map((all) => all.join(''));

const options = fc.record(
  {
    columns: fc.constantFrom('1,2', '2+1,3', 'Front,Back', '', '+'),
    separator: fc.constantFrom('space', 'none', 'tab', '::', "'", 'a', '\\', '('),
    encoding: fc.constantFrom('utf-16', 'gbk', 'latin1', 'replacement'),
    header: fc.boolean(),
  },
  { requiredKeys: [] },
);

test('any bytes give clean faces or a refusal', () =>
  check(1000, fc.uint8Array({ maxLength: 60 }), (bytes) => expectNoHarm(bytes)));

test('so does any list, with any options', () => {
  const pieces = [
    ...',;\t|"\'\n\n\r\0\x1b#“”a猫\u0301',
    ' - ',
    ' = ',
    '  ',
    '<b>',
    '&#27;',
    'sep=',
    '#html:true\n',
    '#guid column:1\n',
    '#columns:',
    'Front',
    'Back',
    '{{c1::',
    '}}',
    '///',
  ];
  return check(3000, textOf(pieces), fc.oneof(fc.constant({}), options), (text, chosen) =>
    expectNoHarm(text, '', chosen),
  );
});

test('so do any notes', () => {
  const pieces = [
    ...'\n\n\n|*`[]()?a \\',
    '\n|--|--|\n',
    '\nQ: ',
    '\nA: ',
    '\n## ',
    '::',
    '==',
    '---\n',
    'a: b\n',
    '<!--',
    '-->',
  ];
  return check(2000, textOf(pieces), (text) => expectNoHarm(text, 'notes.md'));
});

test('so does any JSON, whole or cut short', () =>
  check(1000, fc.json(), fc.nat(200), (text, length) =>
    expectNoHarm(text.slice(0, length), 'a.json'),
  ));

const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });

function damaged(content, places) {
  const bytes = Buffer.from(content);
  for (const [at, byte] of places) bytes[at % bytes.length] = byte;
  return bytes;
}

test('so does a damaged archive', async () => {
  const archives = fc.constantFrom(workbook({ PETS }), await ankiPackage([basic(PETS)]));
  await check(400, archives, changes, (archive, places) => expectNoHarm(damaged(archive, places)));
});

test('so does a sound archive with a damaged part', async () => {
  const parts = workbookParts({ PETS });
  await check(300, fc.constantFrom(...Object.keys(parts)), changes, (name, places) =>
    expectNoHarm(zip({ ...parts, [name]: damaged(parts[name], places) })),
  );
  const database = await collection([basic(PETS)]);
  await check(200, changes, (places) =>
    expectNoHarm(zip({ 'collection.anki21': damaged(database, places) })),
  );
});
