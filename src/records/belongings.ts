import type { Mode } from './mode';
import type { RunStats } from './stats';

/** What a profile holds. */
export interface Belongings {
  readonly games: number;
  readonly saves: number;
  readonly due: number;
  readonly runs: ReadonlyMap<Mode, RunStats>;
}
