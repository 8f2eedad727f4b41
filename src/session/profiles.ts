// The profiles on this computer, as the question "Who is playing?" knows them.
import { accept, refuse, type Result } from '../engine/result';
import { removedNotice, type ProfileCounts } from '../messages/profiles';
import { causeOf, codeOf } from '../stdio/system-errors';
import type { Store } from '../storage/store';
import { clean } from '../text/clean';
import { sum } from '../text/numbers';
import { DEFAULT_PROFILE, profileKey } from '../text/profile-name';
import { Albums } from './albums';
import { DeckLibrary } from './deck-library';
import { History } from './history';
import type { Session } from './session';
import type { World } from './world';

export interface ProfileList {
  /** Null is the default profile, as long as it has no name. */
  readonly members: readonly (string | null)[];
  readonly last: string | null;
}

/** A default profile that nobody has used gives way to two named ones. */
export function profileListOf(store: Store): ProfileList {
  const named = store.profiles();
  const usual = store.forProfile(null);
  const hasDefault = usual.profile === null && (named.length < 2 || usual.isUsed);
  return { members: hasDefault ? [...named, null] : named, last: store.lastPlayer() };
}

/** Reads without writing or warning, so that a damaged file is reported later, to the profile's own player. */
export async function countsOf(
  own: Store,
  profile: string | null,
  world: World,
): Promise<ProfileCounts> {
  await own.flush();
  const store = own.forProfile(profile, false);
  const { stats, runs } = await new History(store, world, () => undefined).overview();
  const lists = new DeckLibrary(store, new Albums(store, false), () => undefined).recentLists(
    world.lessonDay(),
  );
  return {
    games: stats.games,
    saves: [...store.saves()].length,
    due: sum(lists.map(({ due }) => due)),
    runs,
  };
}

/** Apart from the counts, since it reads every answer and only a removal needs it. */
export function wordsOf(own: Store, profile: string | null): number {
  const answers = own.forProfile(profile, false).answers();
  return new Set(Array.from(answers, ({ front, back }) => `${front}\n${back}`)).size;
}

/** Gives the session to go on with, since the profile in use may be the one that has changed. */
export async function renameMember(
  session: Session,
  profile: string | null,
  typed: string,
): Promise<Result<Session>> {
  const name = clean(typed);
  const others = session.store.profiles().filter((other) => other !== profile);
  if ([DEFAULT_PROFILE, ...others].some((other) => profileKey(other) === profileKey(name)))
    return refuse(`There is a profile called ${name} already.`);
  const done = await change(session, () => session.store.forProfile(profile).renameProfile(name));
  if (!done.ok) return done;
  return accept(
    session.forProfile(profile === session.store.profile ? name : session.store.profile),
  );
}

export async function removeMember(
  session: Session,
  profile: string | null,
): Promise<Result<{ next: Session; notice: string }>> {
  const folder = await change(session, async () => {
    await (await import('../photos/load')).clearCache();
    return session.store.forProfile(profile).removeProfile();
  });
  if (!folder.ok) return folder;
  return accept({
    next: session.forProfile(profile === session.store.profile ? null : session.store.profile),
    notice: removedNotice(profile ?? DEFAULT_PROFILE, folder.value),
  });
}

/** Saves everything first, so that nothing is written to a folder that has moved. */
async function change<T>(session: Session, work: () => Promise<T>): Promise<Result<T>> {
  await session.pause();
  if (!session.store.canSave) return refuse('Profiles cannot be changed while nothing is saved.');
  try {
    return accept(await work());
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return refuse(`The profile cannot be changed: ${causeOf(error)}.`);
  }
}
