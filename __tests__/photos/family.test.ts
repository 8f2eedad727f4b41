// Photos as people keep them: in folders within folders, in a phone's format, and in bursts.
import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { memory } from '../command';
import { newFolder } from '../folders';
import { folderOf, image, scenery } from './samples';
import { withUnixFiles } from '../systems';

function read(folder, ...flags) {
  const env = { XDG_CACHE_HOME: newFolder() };
  const { pairs, skipped } = JSON.parse(memory(['deck', folder, '--json', ...flags], { env }).out);
  return {
    faces: pairs.map(([face]) => face),
    skipped: skipped.map(({ text, reason }) => `${text}: ${reason}`),
  };
}

test('HEIC, JFIF, JPE, AVIF and TIFF play, and another image is named', async () => {
  const folder = await folderOf(['a.avif', 'b.tiff']);
  for (const name of ['c.jfif', 'd.jpe']) await image().jpeg().toFile(join(folder, name));
  copyFileSync(join(__dirname, 'red-blue.heic'), join(folder, 'e.HEIC'));
  writeFileSync(join(folder, 'cut.heic'), '\0\0\0\x18ftypheic');
  writeFileSync(join(folder, 'f.CR2'), 'x');
  expect(read(folder)).toEqual({
    faces: ['a', 'b', 'c', 'd', 'e'],
    skipped: [
      expect.stringContaining('cut.heic: it is damaged'),
      'f.CR2: CR2 is not read; save it as JPEG',
    ],
  });
});

withUnixFiles(
  'a folder without photos takes those inside it, and equal names are two photos',
  async () => {
    const folder = await folderOf(['2024/a.png', '2025/a.png', '2025/may/b.png', '.trash/c.png']);
    symlinkSync(await folderOf(['outside.png']), join(folder, '2024', 'link'));
    symlinkSync(folder, join(folder, 'loop'));
    expect(read(folder)).toEqual({ faces: ['a', 'a 2', 'b'], skipped: [] });
  },
);

test('a folder with photos takes those inside it only with --subfolders', async () => {
  const folder = await folderOf(['a.png', 'trip/b.png']);
  expect([read(folder).faces, read(folder, '--subfolders').faces]).toEqual([['a'], ['a', 'b']]);
});

test('folders that lie too deep are refused', () => {
  const folder = newFolder();
  mkdirSync(join(folder, ...'d'.repeat(21)), { recursive: true });
  expect(memory(['deck', folder])).toMatchObject({
    status: 2,
    err: expect.stringMatching(/over 20 deep/),
  });
});

test('what programs keep for themselves is left out and counted, and so is a private folder', async () => {
  const folder = await folderOf([
    ...['2025/a.png', 'Private/p.png', '2025/Scans/tax.png', 'Trash/t.png', '#recycle/r.png'],
    ...['Locked Folder/l.png', '2025/@eaDir/e.png', 'Photos Library.photoslibrary/originals/o.png'],
    ...['Screenshots/1.png', '2025/Screenshot 2025-01-02.png', '2025/IMG_0042.PNG'],
  ]);
  expect(read(folder).faces).toEqual(['a']);
  const { out } = memory(['deck', folder]);
  expect(out).toContain(
    "Left out: 3 screenshots, 2 bins, 1 locked folder, 1 thumbnail or folder of them, 1 program's library, 2 in folders that are not chosen.",
  );
  expect(out).toContain('File > Export');
  expect([read(join(folder, 'Trash')).faces, read(join(folder, 'Screenshots')).faces]).toEqual([
    ['t'],
    ['1'],
  ]);
  expect(memory(['deck', join(folder, 'Photos Library.photoslibrary', 'originals')])).toMatchObject(
    {
      status: 2,
      err: expect.stringContaining('File > Export'),
    },
  );
});

test('screenshots play where there is nothing else', async () => {
  expect(read(await folderOf(['Screenshot 1.png', 'Screenshots/2.png'])).faces).toEqual([
    'Screenshot 1',
  ]);
});

withUnixFiles('a link to a photo is followed only at the top', async () => {
  const [folder, other] = [
    await folderOf(['a.png', 'trip/b.png']),
    await folderOf(['c.png', 'd.png']),
  ];
  symlinkSync(join(other, 'c.png'), join(folder, 'c.png'));
  symlinkSync(join(other, 'd.png'), join(folder, 'trip', 'd.png'));
  expect(read(folder, '--subfolders').faces).toEqual(['a', 'c', 'b']);
});

withUnixFiles('an empty file or a broken link at the top does not hide the folders', async () => {
  const folder = await folderOf(['trip/b.png']);
  writeFileSync(join(folder, 'empty.jpg'), '');
  symlinkSync('nowhere', join(folder, 'link.jpg'));
  expect(read(folder).faces).toEqual(['b']);
});

test('beside one wallpaper, a dialogue names --subfolders', async () => {
  const folder = await folderOf(['wallpaper.png', 'trip/b.png']);
  expect(memory(['--deck', folder, '--no-save']).out).toContain('which --subfolders takes');
});

test('BigTIFF, an AVIF branded mif1, .HIF and a JPEG without its end marker play', async () => {
  const folder = newFolder();
  await image().tiff({ bigtiff: true }).toFile(join(folder, 'a.tif'));
  const avif = await image().avif().toBuffer();
  avif.write('mif1', 8);
  writeFileSync(join(folder, 'b.avif'), avif);
  copyFileSync(join(__dirname, 'red-blue.heic'), join(folder, 'c.HIF'));
  const jpeg = await sharp(...scenery(400))
    .jpeg()
    .toBuffer();
  writeFileSync(join(folder, 'd.jpg'), jpeg.subarray(0, -2));
  writeFileSync(join(folder, 'e.jpg'), jpeg.subarray(0, jpeg.length >> 1));
  expect(read(folder)).toEqual({ faces: ['a', 'b', 'c', 'd'], skipped: ['e.jpg: it is damaged'] });
});
