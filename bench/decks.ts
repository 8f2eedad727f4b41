import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ankiPackage, basic, workbook } from '../__tests__/decks/samples';
import { scaling, timeCommand } from './command';
import {
  atMost,
  heading,
  interleave,
  medianOf,
  newFolder,
  report,
  reportTime,
  bareNode,
} from './measure';

const ROUNDS = 3;

const pairsOf = (rows: number) =>
  Array.from({ length: rows }, (_, n) =>
    n % 5 === 0 ? [`yes, please ${n}`, `sí, por favor ${n}`] : [`tree ${n}`, `el árbol ${n}`],
  );

function csv(pairs: string[][]) {
  const quoted = (face: string) => (face.includes(',') ? `"${face}"` : face);
  return `Week 1\nEnglish,Spanish\n${pairs.map((pair) => pair.map(quoted).join()).join('\n')}\n`;
}

const FORMATS = [
  { file: 'words.csv', make: csv, limit: 8, by: 'processor' as const },
  { file: 'words.xlsx', make: (pairs: string[][]) => workbook({ Words: pairs }), limit: 26 },
  { file: 'words.apkg', make: (pairs: string[][]) => ankiPackage([basic(pairs)]), limit: 26 },
];

/** Lists on which a careless pattern takes the square of their size. */
const SLOW_LISTS: Record<string, (times: number) => string> = {
  'Open clozes': (times) =>
    `#html:true\ndog\tHund\n${`{{c1::${':'.repeat(19_000 * times)}\tx\n`.repeat(50)}`,
  'Combining marks': (times) => `dog,Hund\ncat,a${'\u0301\u0323'.repeat(100_000 * times)}\n`,
  'Open brackets': (times) => `${'('.repeat(100_000 * times)},x\ndog,Hund\n`,
};

function opener(name: string, content: string | Uint8Array) {
  const state = newFolder();
  const file = join(state, name);
  writeFileSync(file, content);
  return () => timeCommand(['--deck', file, '--size', '2', '--no-save'], state, '1 2\n\n');
}

export async function benchDecks() {
  heading('A long word list, opened and played');
  for (const { file, make, limit, by } of FORMATS) {
    const open = async (rows: number) => opener(file, await make(pairsOf(rows)));
    await scaling(`${file}, rows`, await open(10_000), await open(100_000), limit, by);
  }

  const book = (sheets: number) =>
    opener(
      'sheets.xlsx',
      workbook(
        Object.fromEntries(Array.from({ length: sheets }, (_, n) => [`Week ${n}`, pairsOf(10)])),
      ),
    );
  await scaling('Sheets of ten rows', book(1000), book(10_000), 40);

  heading('A list made to be slow');
  for (const [name, make] of Object.entries(SLOW_LISTS)) {
    const [bare, ...runs] = await interleave(ROUNDS, [
      bareNode,
      ...[1, 10].map((times) => opener('slow.txt', make(times))),
    ]);
    const [once, tenfold] = runs.map((run) => medianOf(run, 'seconds'));
    reportTime(name, once, bare, 13);
    report(
      `${name}, ten times the size`,
      `${tenfold.toFixed(2)} s`,
      atMost(tenfold / once, 10, ' times that'),
    );
  }
}
