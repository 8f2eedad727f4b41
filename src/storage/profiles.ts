// Each named profile has a folder inside the state folder, with the same files and one for its name.
// That file decides what the profile is called, so the name can be corrected without moving anything.
// The default profile's files lie in the state folder itself, and it may have such a file too.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { codeOf } from '../stdio/system-errors';
import { clean } from '../text/clean';
import {
  DEFAULT_PROFILE,
  MAX_PROFILE_NAME,
  objectionToProfile,
  profileKey,
} from '../text/profile-name';
import { limited } from '../text/typing';
import { isString, readFields, writeFields } from './fields';
import { namesIn, readSmallFile } from './files';
import { fingerprint } from './problems';
import { changeFile } from './replace';

export interface Profile {
  readonly name: string;
  readonly folder: string;
  /** False while its file is missing or damaged. */
  readonly isNamed: boolean;
}

const namePath = (folder: string) => join(folder, 'profile.json');

const lastPath = (root: string) => join(root, 'last-player.json');

/** What belongs to one person. The host's key and the other profiles lie beside it, and do not. */
const OWN_FILES = [
  'saves',
  'history.jsonl',
  'seen',
  'answers.jsonl',
  'settings.json',
  'told.json',
  'profile.json',
];

const ownFilesIn = (folder: string) => OWN_FILES.filter((name) => existsSync(join(folder, name)));

export const hasFiles = (folder: string): boolean => ownFilesIn(folder).length > 0;

/** The fingerprint tells profiles apart on any file system. The letters help a person find theirs. */
function usualFolder(root: string, name: string): string {
  const key = profileKey(name);
  const letters = key.normalize('NFD').replace(/[^a-z\d]/g, '') || 'profile';
  return join(root, 'profiles', `${letters}-${fingerprint(key).slice(0, 16)}`);
}

/** Gives `fallback` for what the system refuses to read, such as a stray file among the folders. */
function orElse<T>(read: () => T, fallback: T): T {
  try {
    return read();
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return fallback;
  }
}

export function profileIn(folder: string): Profile[] {
  const text = orElse(() => readSmallFile(namePath(folder)), null);
  const fields = readFields(text?.trim() ?? '');
  if (text === null || fields === 'newer') return [];
  const name = fields === 'damaged' ? null : fields.name;
  if (isString(name) && !objectionToProfile(name))
    return [{ name: clean(name), folder, isNamed: true }];
  const letters = /[a-z\d]+/.exec(basename(folder))?.[0] ?? 'profile';
  return [{ name: limited(letters, MAX_PROFILE_NAME), folder, isNamed: false }];
}

/** Where two have one name, the folder that was made for it keeps it, and the other gets a number. */
export function loadProfiles(root: string): Profile[] {
  const isInPlace = ({ name, folder }: Profile) => Number(usualFolder(root, name) === folder);
  const taken = new Set([DEFAULT_PROFILE]);
  return orElse(() => namesIn(join(root, 'profiles')), [])
    .map((name) => join(root, 'profiles', name))
    .concat(root)
    .flatMap(profileIn)
    .sort((a, b) => isInPlace(b) - isInPlace(a))
    .map((profile) => {
      let { name } = profile;
      for (let copy = 2; taken.has(profileKey(name)); copy++)
        name = `${limited(profile.name, MAX_PROFILE_NAME - 3)} ${copy}`;
      taken.add(profileKey(name));
      return { ...profile, name };
    });
}

/** The profile of this name, or else the place for a new one. */
export function findProfile(root: string, name: string): Profile {
  const all = loadProfiles(root);
  const known = all.find((profile) => profileKey(profile.name) === profileKey(name));
  if (known) return known.isNamed ? known : { ...known, name };
  let folder = usualFolder(root, name);
  // The usual folder may belong to a profile that once had this name.
  while (all.some((other) => other.folder === folder && other.isNamed)) folder += '-new';
  return { name, folder, isNamed: false };
}

export async function writeProfileName(folder: string, name: string): Promise<void> {
  await changeFile(namePath(folder), (old) =>
    readFields(old ?? '') === 'newer' || profileIn(folder)[0]?.isNamed
      ? null
      : `${writeFields({ name })}\n`,
  );
}

export async function renameProfile(folder: string, name: string): Promise<void> {
  await changeFile(namePath(folder), () => `${writeFields({ name })}\n`);
}

/** Gives the folder to which its files have gone. Moved to `profiles`, that is a profile again. */
export async function moveAside(root: string, folder: string, name: string): Promise<string> {
  mkdirSync(join(root, 'removed'), { recursive: true, mode: 0o700 });
  const aside = mkdtempSync(join(root, 'removed', `${basename(usualFolder(root, name))}-`));
  for (const own of folder === root ? ownFilesIn(root) : namesIn(folder))
    renameSync(join(folder, own), join(aside, own));
  if (folder !== root) rmdirSync(folder);
  await writeProfileName(aside, name);
  return aside;
}

export function loadLastPlayer(root: string): string | null {
  const fields = readFields(orElse(() => readSmallFile(lastPath(root)), null) ?? '');
  return typeof fields !== 'string' && isString(fields.name) ? fields.name : null;
}

export async function writeLastPlayer(root: string, name: string | null): Promise<void> {
  await changeFile(lastPath(root), () => `${writeFields({ name })}\n`);
}
