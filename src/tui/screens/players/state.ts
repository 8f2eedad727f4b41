import type { ProfileCounts } from '../../../messages/profiles';
import type { Family, Person } from '../../../records/person';

export interface State {
  /** Nobody has been chosen yet, so there is nothing to go back to. */
  readonly isFirst: boolean;
  readonly family: Family | null;
  readonly visitors: readonly Person[];
  /** The keys of those who have joined, in the order of their seats. */
  readonly joined: readonly string[];
  /** By id. They fill in after the first frame. */
  readonly counts: ReadonlyMap<string, ProfileCounts>;
  /** Whom the cursor goes to when the family has been read. */
  readonly toFocus: string | null;
}

export const keyOf = ({ id, name }: Person): string => id ?? `visitor ${name}`;

/** A card for each. After them comes the one for someone new. */
export const peopleOn = ({ family, visitors }: State): Person[] => [
  ...(family?.players ?? []),
  ...visitors,
];

export const lineUpOf = (state: State): Person[] =>
  state.joined.flatMap((key) => peopleOn(state).find((person) => keyOf(person) === key) ?? []);
