// The people who play. A player has a profile; a visitor only sits down for a game.
import { profileKey } from '../text/profile-name';

export interface Person {
  /** A player's, which no rename changes. A visitor has none. */
  readonly id: string | null;
  /** Empty for someone who has given none. */
  readonly name: string;
  /** Its place in `COLOURS`. */
  readonly colour: number;
  readonly animal: string | null;
  /** The misses that their turn lasts. */
  readonly tries: number;
}

export interface Player extends Person {
  readonly id: string;
  readonly animal: string;
}

/** The players on this computer. */
export interface Family {
  /** The one whose profile is in use. */
  readonly own: Player;
  /** In alphabetical order, and then the first profile, as long as it has no name. */
  readonly players: readonly Player[];
  readonly removed: readonly Player[];
}

export const COLOURS = ['blue', 'pink', 'yellow', 'green', 'violet', 'orange', 'teal', 'red'];
export const PLAYER_ANIMALS = Array.from('🦊🐸🐼🐙🦁🐧🐷🐢🐝🐳🐶🦋🐘🐞');

/** The first of those that are used least. */
const leastUsed = <Value>(all: readonly Value[], used: readonly unknown[]): Value => {
  const uses = all.map((value) => used.filter((other) => other === value).length);
  return all[uses.indexOf(Math.min(...uses))] as Value;
};

export const freeColour = (others: readonly Partial<Person>[]): number =>
  leastUsed(
    [...COLOURS.keys()],
    others.map(({ colour }) => colour),
  );

export const freeAnimal = (others: readonly Partial<Person>[]): string =>
  leastUsed(
    PLAYER_ANIMALS,
    others.map(({ animal }) => animal),
  );

export const visitor = (name: string, colour: number): Person => ({
  id: null,
  name,
  colour,
  animal: null,
  tries: 1,
});

export const playerNamed = <Known extends Person>(name: string, players: readonly Known[]) =>
  players.find((player) => name !== '' && profileKey(player.name) === profileKey(name));

/** Whoever has a player's name is that player, but for a second one of the same name. */
export function recognised(people: readonly Person[], players: readonly Player[]): Person[] {
  const found = people.map(({ id, name }) =>
    id === null ? playerNamed(name, players) : undefined,
  );
  return people.map((person, at) => (found.indexOf(found[at]) === at && found[at]) || person);
}

/** A player as they are today, since a game or a line-up may be older than a change. */
export function asToday(person: Person, players: readonly Player[]): Person {
  const player = players.find(({ id }) => id === person.id);
  return player ? { ...player, name: player.name || person.name } : person;
}

/**
 * The people for so many seats. The player in use takes the only seat, or else the first, if nobody is
 * named for it. Visitors give way in colour.
 */
export function seated(wanted: readonly Person[], seats: number, family: Family): Person[] {
  const { own, players } = family;
  // Someone who plays alone and has no profile has never been given an animal.
  const shown = (person: Person) =>
    person.id === own.id && isOnlyUser(family) ? { ...person, animal: null } : person;
  if (seats === 1) return [shown({ ...own, name: wanted[0]?.name ?? '' })];

  const people = Array.from({ length: seats }, (_, seat) =>
    asToday(wanted[seat] ?? visitor('', seat), players),
  );
  const isFirstFree = people[0]?.id === null && people[0].name === '';
  if (isFirstFree && !people.some(({ id }) => id === own.id)) people[0] = own;
  people.forEach((person, seat) => {
    const others = people.filter(({ id }, at) => at < seat || id !== null);
    if (person.id === null && others.some(({ colour }) => colour === person.colour))
      people[seat] = { ...person, colour: freeColour(people) };
  });
  return people.map(shown);
}

const isOnlyUser = ({ own, players }: Family): boolean => own.name === '' && players.length === 1;
