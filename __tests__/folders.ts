import { mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function newFolder() {
  // On macOS the temporary folder lies behind a link, and on Windows it may have a short name.
  made.push(realpathSync.native(mkdtempSync(join(tmpdir(), 'memory-'))));
  return made.at(-1);
}

export function newFile(name, content) {
  const path = join(newFolder(), name);
  writeFileSync(path, content);
  return path;
}
