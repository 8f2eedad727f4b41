import { linkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { timeCommand } from './command';
import { atMost, heading, MEMORY, newFolder, NODE, report } from './measure';
import { Run } from './pty';

const square = (side: number, background: string) =>
  sharp({ create: { width: side, height: side, channels: 3, background } });

/** With every colour at full resolution, which takes the most memory. */
async function hugePhotos() {
  const folder = newFolder();
  const first = join(folder, '0.jpg');
  await square(9999, 'red').jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toFile(first);
  for (let n = 1; n < 8; n++) linkSync(first, join(folder, `${n}.jpg`));
  return folder;
}

async function twoAmongEmpty(count: number) {
  const folder = newFolder();
  for (let n = 0; n < count; n++) writeFileSync(join(folder, `${n}.jpg`), '');
  for (const colour of ['red', 'blue'])
    await square(50, colour).toFile(join(folder, `${colour}.jpg`));
  return folder;
}

async function secondsToBoard(folder: string) {
  const args = ['--deck', folder, '--size', '4', '--seed', 'bench'];
  const run = new Run([NODE, MEMORY, ...args], newFolder(), { width: 160, height: 50 });
  const seconds = (await run.msUntil('restart')) / 1000;
  await run.stop();
  return seconds;
}

export async function benchHardPhotos() {
  heading('Hard folders of photos');
  const { megabytes } = timeCommand(['deck', await hugePhotos()], newFolder());
  report(
    'Eight progressive JPEGs of 9999x9999',
    `${megabytes.toFixed(0)} MB`,
    atMost(megabytes, 700, ' MB'),
  );
  const few = await secondsToBoard(await twoAmongEmpty(1000));
  const many = await secondsToBoard(await twoAmongEmpty(10_000));
  report(
    'Two photos among 10,000 empty files',
    `${many.toFixed(2)} s, and ${few.toFixed(2)} s among 1,000`,
    atMost(many / few, 10, ' times'),
  );
}
