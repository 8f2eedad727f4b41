// Photos as a family keeps them: a library of many folders, and a phone's HEICs.
import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { atMost, heading, interleave, medianOf, newFolder, NODE, report } from './measure';
import { makePhoto, SEED, startGame, timeBoard } from './photos';
import { makeDeck } from '../src/engine/deck';
import { dealGame, soloSetup } from '../src/modes/deal';

const [FOLDERS, IN_EACH, DEALT] = [500, 100, 8];
/** As many as a climb needs. */
const FROM_A_PHONE = 26;

const HEIC_ALONE = `(async () => {
  const decoder = new (require('libheif-js/wasm-bundle').HeifDecoder)();
  for (const file of process.argv.slice(1)) {
    const [image] = decoder.decode(require('fs').readFileSync(file));
    const [width, height] = [image.get_width(), image.get_height()];
    const pixels = { data: new Uint8ClampedArray(4 * width * height), width, height };
    await new Promise((resolve) => image.display(pixels, resolve));
    image.free();
  }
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

async function makeHeics(count: number, ...flags: string[]) {
  const [jpegs, heics] = [newFolder(), newFolder()];
  const files = Array.from({ length: count }, (_, n) => join(heics, `${n}.heic`));
  for (const [n, file] of files.entries()) {
    await makePhoto(join(jpegs, `${n}.jpg`));
    const args = [
      '-q',
      '35',
      '-p',
      'preset=ultrafast',
      ...flags,
      join(jpegs, `${n}.jpg`),
      '-o',
      file,
    ];
    if (spawnSync('heif-enc', args).status !== 0)
      throw new Error("This part needs heif-enc, from Debian's libheif-examples.");
  }
  return { jpegs, heics, files };
}

function timeLibraryAlone(files: string[]) {
  const start = performance.now();
  if (spawnSync(NODE, ['-e', HEIC_ALONE, ...files]).status !== 0)
    throw new Error('libheif did not read the photos.');
  return { seconds: (performance.now() - start) / 1000 };
}

/** From the start to the board, through the page on which photos are chosen. */
async function timeLibrary(folder: string) {
  const run = startGame(folder, newFolder(), DEALT);
  const toPage = await run.msUntil('hide a photo');
  const { ms } = await run.answerWith('\r', 'restart');
  await run.stop();
  return { seconds: (toPage + ms) / 1000 };
}

const beside = (own: number, other: number) => `${own.toFixed(2)} s, beside ${other.toFixed(2)} s`;

async function benchThumbnails() {
  const { jpegs, heics } = await makeHeics(FROM_A_PHONE, '-t', '320');
  const timers = [heics, jpegs].map((folder) => () => timeBoard(folder, newFolder(), FROM_A_PHONE));
  const [own, other] = (await interleave(3, timers)).map((runs) => medianOf(runs, 'seconds'));
  report(
    `${FROM_A_PHONE} HEICs with thumbnails, and JPEGs`,
    beside(own, other),
    atMost(own / other, 1.5, ' times'),
  );
}

export async function benchLibrary() {
  heading(`${DEALT} photos of 12 megapixels, as a family keeps them`);
  const library = await makeLibrary();
  const { jpegs, heics, files } = await makeHeics(DEALT);
  const jpegHome = newFolder();
  await timeBoard(jpegs, jpegHome, DEALT);
  let home = '';
  const runs = await interleave<Record<string, number>>(3, [
    () => timeLibrary(library),
    () => timeLibraryAlone(files),
    () => timeBoard(heics, (home = newFolder()), DEALT),
    () => timeBoard(heics, home, DEALT),
    () => timeBoard(jpegs, jpegHome, DEALT),
  ]);
  rmSync(library, { recursive: true });
  const [dealt, alone, first, second, asJpeg] = runs.map((one) => medianOf(one, 'seconds'));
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
  await benchThumbnails();
}
