import { spawnSync } from 'node:child_process';
import { linkSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import {
  atMost,
  bareEnv,
  heading,
  interleave,
  medianOf,
  MEMORY,
  newFolder,
  NODE,
  report,
  reportTime,
  bareNode,
} from './measure';
import { Run } from './pty';
import { dealGame, soloSetup } from '../src/modes/deal';
import { makeDeck } from '../src/engine/deck';
import { sizeFor } from '../src/engine/size';
import { TURN_MS } from '../src/tui/scene/motion';

const ROUNDS = 3;
const [IN_FOLDER, DEALT] = [2000, 26];
export const SEED = 'bench';
const PICTURE_END = '\x1b\\';

/** sharp alone, making copies of the same size, all at once. */
const SHARP_ALONE = `
  const sharp = require('sharp');
  for (const file of process.argv.slice(1))
    sharp(file).rotate().resize(400, 400, { fit: 'outside' }).raw().toBuffer();`;

/** Twelve megapixels of blurred noise, which make a file about as large as a phone's. */
export async function makePhoto(file: string) {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const create = { width: 1000, height: 750, channels: 3, background: 'black', noise } as const;
  const small = await sharp({ create }).jpeg().toBuffer();
  await sharp(small).resize(4000, 3000).jpeg({ quality: 90 }).toFile(file);
}

/** The photos that the seed deals all differ. The others are links to one more, to spare the disk. */
export async function makeFolder() {
  const folder = join(newFolder(), 'family');
  mkdirSync(folder);
  const names = Array.from({ length: IN_FOLDER }, (_, n) => `IMG_${1000 + n}`);
  const deck = makeDeck(
    'family',
    names.map((name) => [name, name]),
  );
  const setup = { ...soloSetup(deck), size: sizeFor(2 * DEALT), seed: SEED };
  const { faces } = dealGame(setup, { id: '', dealSeed: '', opponentSeed: '' }, '');
  const dealt = new Set(faces);
  const fileOf = (name: string) => join(folder, `${name}.jpg`);
  const [spare, ...others] = names.filter((name) => !dealt.has(name)).map(fileOf);
  const files = [...dealt].map(fileOf);
  await Promise.all([spare, ...files].map(makePhoto));
  for (const file of others) linkSync(spare, file);
  return { folder, files, faces };
}

function timeSharp(files: string[]) {
  const start = performance.now();
  const { status } = spawnSync(NODE, ['-e', SHARP_ALONE, ...files], { env: bareEnv(newFolder()) });
  if (status !== 0) throw new Error('sharp did not read the photos.');
  return { seconds: (performance.now() - start) / 1000 };
}

export function startGame(folder: string, home: string, pairs: number, ...flags: string[]) {
  const args = ['--deck', folder, '--size', String(2 * pairs), '--seed', SEED, ...flags];
  return new Run([NODE, MEMORY, ...args], home, { width: 160, height: 50 });
}

/** `home` holds the cache. The board takes picks from its first frame, which ends in its hints. */
export async function timeBoard(folder: string, home: string, pairs = DEALT) {
  const run = startGame(folder, home, pairs);
  const seconds = (await run.msUntil('restart')) / 1000;
  const megabytes = run.peakMegabytes();
  await run.stop();
  return { seconds, megabytes };
}

/** The last card is picked at once, before its picture could be made ahead. */
async function timePicture(folder: string, home: string, protocol: string) {
  const run = startGame(folder, home, DEALT, '--pictures', protocol, '--no-animation');
  await run.msUntil('restart');
  const { ms } = await run.answerWith(`${2 * DEALT}\r`, PICTURE_END);
  await run.stop();
  return { ms };
}

export async function benchPhotos() {
  heading(`${DEALT} photos of 12 megapixels, from a folder of ${IN_FOLDER}`);
  const { folder, files } = await makeFolder();
  let home = '';
  const [bare, alone, first, second, kitty, sixel] = await interleave<Record<string, number>>(
    ROUNDS,
    [
      bareNode,
      () => timeSharp(files),
      () => timeBoard(folder, (home = newFolder())),
      () => timeBoard(folder, home),
      () => timePicture(folder, home, 'kitty'),
      () => timePicture(folder, home, 'sixel'),
    ],
  );
  const [bySharp, byGame] = [alone, first].map((runs) => medianOf(runs, 'seconds'));
  report('sharp alone', `${bySharp.toFixed(2)} s`);
  report(
    'To the board, the first time',
    `${byGame.toFixed(2)} s, ${(byGame / bySharp).toFixed(2)} times`,
    atMost(byGame / bySharp, 1.8, " times sharp's"),
  );
  reportTime('To the board, the second time', medianOf(second, 'seconds'), bare, 8);
  const peak = Math.max(...[...first, ...second].map(({ megabytes }) => megabytes));
  report('Peak memory', `${peak.toFixed(0)} MB`, atMost(peak, 300, ' MB'));
  for (const [protocol, runs] of Object.entries({ kitty, sixel })) {
    const ms = medianOf(runs, 'ms');
    report(
      `A pick to its picture, in ${protocol}`,
      `${ms.toFixed(0)} ms`,
      atMost(ms, TURN_MS, ' ms'),
    );
  }
}
