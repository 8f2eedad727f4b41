// Each named profile has a folder inside the state folder, with the same files and one for its name.
import { join } from 'node:path';
import { objectionToProfile, profileKey } from '../text/profile-name';
import { isText, readFields, writeFields } from './fields';
import { namesIn, readSmallFile } from './files';
import { fingerprint } from './problems';
import { changeFile } from './replace';

const namePath = (folder: string) => join(folder, 'profile.json');

/** The fingerprint tells profiles apart on any file system. The letters help a person find theirs. */
export function profileFolder(root: string, name: string): string {
  const key = profileKey(name);
  const letters = key.normalize('NFD').replace(/[^a-z\d]/g, '') || 'profile';
  return join(root, 'profiles', `${letters}-${fingerprint(key).slice(0, 16)}`);
}

/** The folders of all named profiles, and whatever else has been put beside them. */
export const profileFolders = (root: string): string[] =>
  namesIn(join(root, 'profiles')).map((name) => join(root, 'profiles', name));

/** As it was first written. Null unless the folder holds a name that leads back to it. */
export function loadProfileName(root: string, folder: string): string | null {
  const fields = readFields(readSmallFile(namePath(folder)) ?? '');
  const name = typeof fields === 'string' ? null : fields.name;
  return isText(name) && !objectionToProfile(name) && profileFolder(root, name) === folder
    ? name
    : null;
}

export async function writeProfileName(root: string, name: string): Promise<void> {
  const folder = profileFolder(root, name);
  await changeFile(namePath(folder), (old) =>
    readFields(old ?? '') === 'newer' || loadProfileName(root, folder)
      ? null
      : `${writeFields({ name })}\n`,
  );
}
