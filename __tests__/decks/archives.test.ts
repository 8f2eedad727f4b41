import { openDeck } from '../../src/decks/open';
import { newFile } from '../folders';
import { pairsOf, read } from './read';
import {
  ankiPackage,
  basic,
  collection,
  workbook,
  workbookParts,
  zip,
  ZSTD_BLOCK,
  ZSTD_HEADER,
  zstdBlock,
} from './samples';

const PETS = [
  ['dog', 'Hund'],
  ['cat', 'Katze'],
];
const READ = ['dog=Hund', 'cat=Katze'];

describe('a workbook', () => {
  test('may have a title, a header and an empty margin', async () => {
    const rows = [
      ['Week 1'],
      [],
      [null, 'No.', 'English', 'German'],
      ...PETS.map((pair, n) => [null, n + 1, ...pair]),
    ];
    const { pairs, skipped } = (await read(workbook({ Words: rows, Empty: [] }))).value;
    expect([pairs, skipped.map(({ line }) => line)]).toEqual([PETS, [1, 3]]);
  });

  test('gives numbers and dates as a person would write them', async () => {
    const rows = [
      ['sum', 0.1 + 0.2],
      ['bond', '007'],
      ['wall', new Date('1989-11-09')],
      ['tea', new Date('1899-12-30T16:30Z')],
    ];
    expect(await pairsOf(workbook({ rows }))).toEqual([
      'sum=0.3',
      'bond=007',
      'wall=1989-11-09',
      'tea=16:30',
    ]);
  });

  const book = workbook({ Cover: [['My words']], Pets: PETS, 'Week 2': [['sun', 'Sonne']] });

  test('is read from its first list, and says that there are others', async () => {
    expect((await read(book)).value).toMatchObject({
      pairs: PETS,
      doubts: [{ flag: "--sheet 'Week 2'", text: 'sun | Sonne' }],
    });
  });

  test.each(['week 2', '3'])('is read from the sheet %s without a doubt', async (sheet) => {
    expect((await read(book, '', { sheet })).value).toMatchObject({
      pairs: [['sun', 'Sonne']],
      doubts: [],
    });
  });

  test('names its sheets when another is asked for', async () => {
    expect(await pairsOf(book, '', { sheet: 'x' })).toBe(
      'It has no sheet "x". Its sheets are Cover, Pets, Week 2.',
    );
  });

  test('may have a sheet that is only a chart', async () => {
    const parts = workbookParts({ Chart: [], PETS });
    const name = 'xl/_rels/workbook.xml.rels';
    parts[name] = parts[name].replace('/worksheet"', '/chartsheet"');
    expect(await pairsOf(zip(parts))).toEqual(READ);
  });

  test('with a cell in the farthest corner is refused', async () => {
    const parts = workbookParts({ PETS });
    const name = 'xl/worksheets/sheet0.xml';
    parts[name] = parts[name].replace('r="2"', 'r="1048576"').replace('B2', 'XFD1048576');
    expect(await pairsOf(zip(parts))).toContain('too far apart');
  });
});

describe.each([false, true])('an Anki package (old: %s)', (old) => {
  const pack = (...types) => ankiPackage(types, { old });
  const core = {
    name: 'Core',
    fields: ['Sort Index', 'Vocabulary-Kanji', 'Vocabulary-Kana', 'Vocabulary-English', 'Audio'],
    notes: [
      ['7', '雲', 'くも', 'cloud', '[sound:1.mp3]'],
      ['3', '橋', 'はし', 'bridge', ''],
    ],
  };
  const cloze = { name: 'Cloze', fields: ['Text', 'Extra'], notes: [['A {{c1::cat}} purrs', 'x']] };

  test('gives the text of its notes, and has no header', async () => {
    const notes = [
      ['<b>Word</b>', 'Meaning&nbsp;[sound:a.mp3]'],
      ['<img src="a.png">', ''],
    ];
    expect((await read(await pack(basic(notes)))).value).toMatchObject({
      pairs: [['Word', 'Meaning']],
      columns: ['Front', 'Back'],
      skipped: [{ line: 2, reason: 'it has no text' }],
    });
  });

  test('has its fields chosen for each type of note', async () => {
    const mixed = await pack(basic(PETS), core, cloze);
    expect(await pairsOf(mixed)).toEqual([...READ, '雲=cloud', '橋=bridge', 'A [...] purrs=cat']);
    expect((await read(mixed)).value.doubts).toMatchObject([
      { flag: '--sheet Core --columns 2+3,4' },
    ]);
    expect(await pairsOf(mixed, '', { sheet: 'Core', columns: '2,3' })).toEqual([
      '雲=くも',
      '橋=はし',
    ]);
  });
});

describe('an archive', () => {
  /** Changes a number in the directory's entry for the first file. */
  function patched(archive, place, value) {
    const copy = Buffer.from(archive);
    copy.writeUInt32LE(value, copy.indexOf('PK\x01\x02') + place);
    return copy;
  }
  const [FLAGS, CHECKSUM, PACKED_SIZE, SIZE] = [8, 16, 20, 24];
  const DEFLATED_AND_LOCKED = 0x8_0001;
  const book = workbook({ PETS });
  const zeros = (last) => zstdBlock(Buffer.alloc(1), { size: ZSTD_BLOCK, repeated: true, last });
  const bomb = (header) =>
    zip({
      'collection.anki21b': Buffer.concat([header, ...Array(8000).fill(zeros(false)), zeros(true)]),
    });
  const claimsOneByte = Buffer.from([...ZSTD_HEADER.subarray(0, 4), 0x20, 1]);
  const lockedOffice = Buffer.concat([
    Buffer.from('d0cf11e0', 'hex'),
    Buffer.from('EncryptedPackage', 'utf16le'),
  ]);

  test.each([
    ['is cut short', book.subarray(0, -30), 'damaged'],
    ['has a wrong checksum', patched(book, CHECKSUM, 1), 'damaged'],
    ['is larger than it says', patched(book, SIZE, 10), 'damaged'],
    ['holds no database', zip({ 'collection.anki2': 'nonsense'.repeat(200) }), 'damaged'],
    [
      'is locked by zip',
      patched(book, FLAGS, DEFLATED_AND_LOCKED),
      'locked with a password. Save a copy',
    ],
    ['is locked by Excel', lockedOffice, 'locked with a password. Save a copy'],
    ['says that it is too large', patched(book, SIZE, 200_000_001), 'over 200 MB'],
    ['hides a gigabyte in zstd', bomb(ZSTD_HEADER), 'over 200 MB'],
    ['calls that gigabyte one byte', bomb(claimsOneByte), 'over 200 MB'],
    ['holds something else', zip({ 'a.txt': 'a' }), 'no .xlsx workbook or Anki package'],
  ])('that %s is refused', async (_, archive, cause) => {
    expect(await pairsOf(archive)).toContain(cause);
  });

  test('may hold sounds of any size, which are never read', async () => {
    const database = await collection([basic(PETS)], { old: true });
    const archive = zip({ 0: Buffer.alloc(21_000_000), 'collection.anki2': database }, 0);
    // The sound claims more bytes than the file has, so any try to read it would fail.
    const huge = patched(patched(archive, SIZE, 4_000_000_000), PACKED_SIZE, 4_000_000_000);
    expect((await openDeck(newFile('sounds.apkg', huge))).value.deck.pairs).toEqual(PETS);
  });
});
