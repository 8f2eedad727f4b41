// What is said of a profile.
import type { Overview } from '../records/overview';
import type { Person } from '../records/person';
import { count } from '../text/numbers';
import { DEFAULT_PROFILE } from '../text/profile-name';

/** What a profile holds. */
export interface ProfileCounts {
  readonly games: number;
  readonly saves: number;
  readonly due: number;
  readonly runs: Overview['runs'];
  readonly together: Overview['together'];
}

export const profileName = ({ name }: Pick<Person, 'name'>): string => name || DEFAULT_PROFILE;

export const triesText = (tries: number): string => count(tries, 'try', 'tries');

/** The one thing that its owner would come back for. */
export function captionOf({ saves, due, runs, games, together }: ProfileCounts): string {
  if (saves > 0) return 'a game waits';
  if (due > 0) return `${count(due, 'word')} due`;
  if (together.games > 0) return `won ${together.wins} of ${together.games}`;
  for (const [{ name }, { best }] of runs) if (best?.score) return `best ${name} ${best.score}`;
  return games > 0 ? count(games, 'game') : 'no game yet';
}

export function whatGoes({ games, saves, runs }: ProfileCounts, words: number): string {
  const things = [
    games > 0 && count(games, 'finished game'),
    ...[...runs].map(([{ name }, run]) => count(run.games, name)),
    saves > 0 && count(saves, 'saved game'),
    words > 0 && `the progress in ${count(words, 'word')}`,
  ].filter(Boolean);
  const all = things.length > 0 ? `${things.join(', ')} and the settings` : 'only the settings';
  return `That takes ${all}. Nothing is deleted, and b brings it all back.`;
}
