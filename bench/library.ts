// Photos as a family keeps them: a library of many folders, and a phone's HEICs.
import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { atMost, heading, interleave, medianOf, newFolder, NODE, report } from './measure';
import { makePhoto, SEED, timeBoard } from './photos';
import { makeDeck } from '../src/engine/deck';
import { dealGame, soloSetup } from '../src/records/setup';

const [FOLDERS, IN_EACH, DEALT] = [500, 100, 8];

const HEIC_ALONE = `(async () => {
  for (const file of process.argv.slice(1))
    await require('heic-decode')({ buffer: require('fs').readFileSync(file) });
})()`;

/** The photos that the seed deals all differ. The others are links to one more, to spare the disk. */
async function makeLibrary() {
  const folder = join(newFolder(), 'library');
  const names = Array.from({ length: FOLDERS * IN_EACH }, (_, n) => `IMG_${10_000 + n}`);
  const deck = makeDeck(
    'library',
    names.map((name) => [name, name]),
  );
  const chance = { id: '', dealSeed: '', opponentSeed: '' };
  const { faces } = dealGame({ ...soloSetup(deck), seed: SEED }, chance, '');
  const spare = join(newFolder(), 'spare.jpg');
  await makePhoto(spare);
  for (const [at, name] of names.entries()) {
    const album = join(folder, String(1000 + Math.floor(at / IN_EACH)));
    mkdirSync(album, { recursive: true });
    if (faces.includes(name)) await makePhoto(join(album, `${name}.jpg`));
    else linkSync(spare, join(album, `${name}.jpg`));
  }
  return folder;
}

async function makeHeics() {
  const [jpegs, heics] = [newFolder(), newFolder()];
  const files = Array.from({ length: DEALT }, (_, n) => join(heics, `${n}.heic`));
  for (const [n, file] of files.entries()) {
    await makePhoto(join(jpegs, `${n}.jpg`));
    const args = ['-q', '35', '-p', 'preset=ultrafast', join(jpegs, `${n}.jpg`), '-o', file];
    if (spawnSync('heif-enc', args).status !== 0)
      throw new Error("This part needs heif-enc, from Debian's libheif-examples.");
  }
  return { jpegs, heics, files };
}

function timeLibraryAlone(files: string[]) {
  const start = performance.now();
  if (spawnSync(NODE, ['-e', HEIC_ALONE, ...files]).status !== 0)
    throw new Error('heic-decode did not read the photos.');
  return { seconds: (performance.now() - start) / 1000 };
}

export async function benchLibrary() {
  heading(`${DEALT} photos of 12 megapixels, as a family keeps them`);
  const library = await makeLibrary();
  const { jpegs, heics, files } = await makeHeics();
  const jpegHome = newFolder();
  await timeBoard(jpegs, jpegHome, DEALT);
  let home = '';
  const runs = await interleave<Record<string, number>>(3, [
    () => timeBoard(library, newFolder(), DEALT),
    () => timeLibraryAlone(files),
    () => timeBoard(heics, (home = newFolder()), DEALT),
    () => timeBoard(heics, home, DEALT),
    () => timeBoard(jpegs, jpegHome, DEALT),
  ]);
  rmSync(library, { recursive: true });
  const [dealt, alone, first, second, asJpeg] = runs.map((one) => medianOf(one, 'seconds'));
  const beside = (own: number, other: number) =>
    `${own.toFixed(2)} s, beside ${other.toFixed(2)} s`;
  report('JPEGs among 50,000 files', `${dealt.toFixed(2)} s`, atMost(dealt, 2, ' s'));
  report(
    'HEICs, and the library alone',
    beside(first, alone),
    atMost(first / alone, 1.3, ' times'),
  );
  report(
    'From the cache, and JPEGs',
    beside(second, asJpeg),
    atMost(second / asJpeg, 1.4, ' times'),
  );
  const peak = Math.max(...runs[2].map(({ megabytes }) => megabytes));
  report('Peak memory with HEICs', `${peak.toFixed(0)} MB`, atMost(peak, 700, ' MB'));
}
