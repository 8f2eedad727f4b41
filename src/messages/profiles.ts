// What is said of a profile.
import type { Overview } from '../records/overview';
import { count } from '../text/numbers';

/** What a profile holds. */
export interface ProfileCounts {
  readonly games: number;
  readonly saves: number;
  readonly due: number;
  readonly runs: Overview['runs'];
}

/** The one thing that its owner would come back for. */
export function captionOf({ saves, due, runs, games }: ProfileCounts): string {
  if (saves > 0) return 'a game waits';
  if (due > 0) return `${count(due, 'word')} due`;
  for (const [{ name }, { best }] of runs) if (best?.score) return `best ${name} ${best.score}`;
  return games > 0 ? count(games, 'game') : 'no game yet';
}

export function whatGoes({ games, saves }: ProfileCounts, words: number): string {
  const things = [
    games > 0 && count(games, 'finished game'),
    saves > 0 && count(saves, 'saved game'),
    words > 0 && `the progress in ${count(words, 'word')}`,
  ].filter(Boolean);
  const all = things.length > 0 ? `${things.join(', ')} and the settings` : 'only the settings';
  return `That takes ${all}. The files are moved aside, not deleted.`;
}

export const removedNotice = (name: string, folder: string): string =>
  `${name} is removed. The files are kept in ${folder}`;
