// Each profile has a folder, which is its identity and never moves. The first one's is the state folder
// itself, and the others lie inside that. `profile.json` says who it is, and whether they are removed,
// so each change is one write, and a window that is still playing never writes for somebody else.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MAX_TRIES } from '../engine/game';
import {
  COLOURS,
  freeAnimal,
  freeColour,
  PLAYER_ANIMALS,
  playerNamed,
  type Player,
} from '../records/person';
import { codeOf } from '../stdio/system-errors';
import { clean } from '../text/clean';
import {
  DEFAULT_PROFILE,
  MAX_PROFILE_NAME,
  objectionToProfile,
  profileKey,
} from '../text/profile-name';
import { limited } from '../text/typing';
import { isOneOf, isString, isWhole, readFields, writeFields } from './fields';
import { namesIn, readSmallFile } from './files';
import { fingerprint } from './problems';
import { changeFile } from './replace';

const VERSION = 2;

/** What `profile.json` holds. */
export type ProfileFields = Partial<Omit<Player, 'id'> & { readonly removed: boolean }>;

export interface Profile {
  readonly player: Player;
  readonly folder: string;
  readonly isRemoved: boolean;
  /** It is used where no profile is named, and is the only one that needs no name. */
  readonly isFirst: boolean;
  /** As much of its file as can be read. Null if it has none. */
  readonly stored: ProfileFields | null;
}

const pathIn = (folder: string) => join(folder, 'profile.json');

const lastPath = (root: string) => join(root, 'last-player.json');

const OWN_FILES = ['saves', 'history.jsonl', 'answers.jsonl', 'settings.json', 'profile.json'];

export const hasFiles = (folder: string): boolean =>
  OWN_FILES.some((name) => existsSync(join(folder, name)));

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

export const profileText = (folder: string): string | null =>
  orElse(() => readSmallFile(pathIn(folder)), null);

function fieldsIn(text: string): ProfileFields | 'newer' {
  const fields = readFields(text.trim(), VERSION);
  if (typeof fields === 'string') return fields === 'newer' ? fields : {};
  const { name, colour, animal, tries, removed } = fields;
  return {
    ...(isString(name) && !objectionToProfile(name) && { name: clean(name) }),
    ...(isWhole(colour, 0, COLOURS.length - 1) && { colour }),
    ...(isOneOf(PLAYER_ANIMALS, animal) && { animal }),
    ...(isWhole(tries, 1, MAX_TRIES) && { tries }),
    ...(typeof removed === 'boolean' && { removed }),
  };
}

type Found = Pick<Profile, 'folder' | 'stored' | 'isRemoved'>;

/** With the first profile at the start, even if it has no file. */
function findFolders(root: string): Found[] {
  const inside = ['profiles', 'removed'].flatMap((kind) =>
    orElse(() => namesIn(join(root, kind)), []).map((name) => join(root, kind, name)),
  );
  const found = [root, ...inside.sort()].flatMap((folder): Found[] => {
    const text = profileText(folder);
    const stored = text === null ? 'newer' : fieldsIn(text);
    if (stored === 'newer') return [];
    // Version 1 removed a profile by moving it.
    const isMoved = dirname(folder) === join(root, 'removed');
    return [{ folder, stored, isRemoved: stored.removed ?? isMoved }];
  });
  const isRemoved = (folder: string) => found.some((one) => one.folder === folder && one.isRemoved);
  let folder = isRemoved(root) ? usualFolder(root, DEFAULT_PROFILE) : root;
  while (isRemoved(folder)) folder += '-new';
  const first = found.find((one) => one.folder === folder);
  return [
    first ?? { folder, stored: null, isRemoved: false },
    ...found.filter((one) => one !== first),
  ];
}

/** A name that none of these has: this one, or else this one with a number. */
export function freeName(wanted: string, others: readonly Player[]): string {
  let name = wanted;
  for (let copy = 2; profileKey(name) === DEFAULT_PROFILE || playerNamed(name, others); copy++)
    name = `${limited(wanted, MAX_PROFILE_NAME - 3)} ${copy}`;
  return name;
}

/** A profile whose name is lost goes by the letters of its folder. */
function nameOf({ folder, stored }: Found, root: string): string {
  const letters = /[a-z\d]+/.exec(basename(folder))?.[0] ?? 'profile';
  return stored?.name ?? (folder === root ? DEFAULT_PROFILE : limited(letters, MAX_PROFILE_NAME));
}

/**
 * The first profile, and then the others. Whoever has no colour or animal yet gets a free one. Where two
 * have one name, the folder that was made for it keeps it, and the other gets a number.
 */
export function loadProfiles(root: string): [Profile, ...Profile[]] {
  const [first, ...others] = findFolders(root) as [Found, ...Found[]];
  const isInPlace = (one: Found) => Number(usualFolder(root, nameOf(one, root)) === one.folder);
  const looks = [first, ...others].map(({ stored }) => stored ?? {});
  const present: Player[] = [];
  const profileOf = (found: Found): Profile => {
    const { folder, stored, isRemoved } = found;
    const [wanted, isFirst] = [nameOf(found, root), found === first];
    const hasNoName = isFirst && profileKey(wanted) === DEFAULT_PROFILE;
    const player = {
      id: folder === root ? DEFAULT_PROFILE : basename(folder),
      name: hasNoName ? '' : isRemoved ? wanted : freeName(wanted, present),
      colour: stored?.colour ?? freeColour(looks),
      animal: stored?.animal ?? freeAnimal(looks),
      tries: stored?.tries ?? 1,
    };
    if (stored?.colour === undefined) looks.push({ colour: player.colour });
    if (stored?.animal === undefined) looks.push({ animal: player.animal });
    if (!isRemoved) present.push(player);
    return { ...found, player, isFirst };
  };
  return [profileOf(first), ...others.sort((a, b) => isInPlace(b) - isInPlace(a)).map(profileOf)];
}

/** The profile of this name, or else a new one, which is not on the disk yet. Null names the first. */
export function findProfile(root: string, name: string | null): Profile {
  const all = loadProfiles(root);
  if (name === null) return all[0];
  const known = all.find(({ player, isRemoved }) => !isRemoved && playerNamed(name, [player]));
  if (known) return known.stored?.name ? known : { ...known, player: { ...known.player, name } };
  let folder = usualFolder(root, name);
  // The usual folder may belong to a profile that once had this name, or is removed.
  while (all.some((other) => other.folder === folder)) folder += '-new';
  const others = all.map(({ player }) => player);
  const look = { colour: freeColour(others), animal: freeAnimal(others) };
  const player = { id: basename(folder), name, ...look, tries: 1 };
  return { player, folder, isRemoved: false, isFirst: false, stored: null };
}

/** Writes the change, and whatever of the player the file still lacks. */
export async function writeProfile(
  { folder, player }: Profile,
  change: ProfileFields = {},
): Promise<void> {
  const { name, colour, animal, tries } = player;
  await changeFile(pathIn(folder), (old) => {
    const stored = fieldsIn(old ?? '');
    if (stored === 'newer') return null;
    const fields = { name: name || DEFAULT_PROFILE, colour, animal, tries, ...stored, ...change };
    return `${writeFields(fields, VERSION)}\n`;
  });
}

export const removedElsewhere = ({ name }: Player): string =>
  `${name || DEFAULT_PROFILE} was removed in another window. What is played here is kept, and comes back with them.`;

/** The id of the player who played last. An earlier file has only their name. */
export function loadLastPlayer(root: string): string {
  const fields = readFields(orElse(() => readSmallFile(lastPath(root)), null) ?? '');
  const { id, name } = typeof fields === 'string' ? ({} as Record<string, unknown>) : fields;
  return isString(id) ? id : findProfile(root, isString(name) ? name : null).player.id;
}

export async function writeLastPlayer(root: string, id: string): Promise<void> {
  await changeFile(lastPath(root), () => `${writeFields({ id })}\n`);
}
