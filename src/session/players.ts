// What can be known of the players on this computer, and changed about them.
import { accept, refuse, type Result } from '../engine/result';
import type { ProfileCounts } from '../messages/profiles';
import { freeAnimal, freeColour, playerNamed, type Player } from '../records/person';
import type { SavedChoices } from '../records/settings';
import { causeOf, codeOf } from '../stdio/system-errors';
import { freeName } from '../storage/profiles';
import type { Store } from '../storage/store';
import { clean } from '../text/clean';
import { sum } from '../text/numbers';
import { DEFAULT_PROFILE, profileNamed } from '../text/profile-name';
import { Albums } from './albums';
import { DeckLibrary } from './deck-library';
import { History } from './history';
import type { World } from './world';

/** Reads without writing or warning, so that a damaged file is reported later, to the profile's own player. */
export async function countsOf(own: Store, id: string, world: World): Promise<ProfileCounts> {
  const store = own.forPlayer(id, false);
  const { stats, runs, together } = await new History(store, world, () => undefined).overview();
  const lists = new DeckLibrary(store, new Albums(store, false), () => undefined).recentLists(
    world.lessonDay(),
  );
  const due = sum(lists.map((list) => list.due));
  return { games: stats.games, saves: [...store.saves()].length, due, runs, together };
}

/** Apart from the counts, since it reads every answer and only a removal needs it. */
export function wordsOf(own: Store, id: string): number {
  const answers = own.forPlayer(id, false).answers();
  return new Set(Array.from(answers, ({ front, back }) => `${front}\n${back}`)).size;
}

/** What the page of a player sets. Without an id, they are new. */
export interface PlayerChange extends Omit<Player, 'id'> {
  readonly id: string | null;
  /** What a new player's home screen starts with. */
  readonly choices?: Partial<SavedChoices>;
}

/** Gives the player's id. */
export async function savePlayer(own: Store, change: PlayerChange): Promise<Result<string>> {
  const { id, choices, ...fields } = change;
  const name = clean(change.name);
  const store = id === null ? own.forProfile(name) : own.forPlayer(id);
  const others = own.family().players.filter((other) => other.id !== id);
  const isTaken = profileNamed(name) ? playerNamed(name, others) : !store.profile.isFirst;
  if (isTaken) return refuse(`There is a player called ${name} already.`);
  return changing(own, async () => {
    await store.changeProfile({ ...fields, name });
    if (choices)
      store.changeSettings((old) => ({ ...old, choices: { ...old.choices, ...choices } }));
    await store.flush();
    return store.player.id;
  });
}

export const removePlayer = (own: Store, id: string): Promise<Result<string>> =>
  changing(own, async () => {
    await (await import('../photos/load')).clearCache();
    await own.forPlayer(id).changeProfile({ removed: true });
    return id;
  });

/** They give way to whoever has taken their name, colour or animal meanwhile. */
export function bringBack(own: Store, id: string): Promise<Result<string>> {
  const [store, { players }] = [own.forPlayer(id), own.family()];
  const { name, colour, animal } = store.player;
  // The first profile takes its place back, and needs no name there.
  const isNameFree = id === DEFAULT_PROFILE && profileNamed(name) === null;
  return changing(own, async () => {
    await store.changeProfile({
      removed: false,
      name: isNameFree ? name : freeName(name, players),
      colour: players.some((other) => other.colour === colour) ? freeColour(players) : colour,
      animal: players.some((other) => other.animal === animal) ? freeAnimal(players) : animal,
    });
    return id;
  });
}

async function changing<T>(own: Store, work: () => Promise<T>): Promise<Result<T>> {
  // Those who have no colour yet get theirs first, so that it does not shift.
  own.keepLooks();
  await own.flush();
  if (!own.canSave) return refuse('Players cannot be changed while nothing is saved.');
  try {
    return accept(await work());
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return refuse(`The player cannot be changed: ${causeOf(error)}.`);
  }
}
