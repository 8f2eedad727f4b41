import type { Reveal } from '../engine/game';
import type { ListSource } from './list-source';
import type { Seats } from './setup';

/** What was last chosen on the home screen. */
export interface Choices {
  /** As it would be typed: a count, or a shape. */
  readonly size: string;
  readonly seats: Seats;
  readonly names: readonly string[];
  /** The name of a built-in deck, or the path of a recent list. */
  readonly deck: string;
  readonly reveal: Reveal;
}

export interface RecentList extends ListSource {
  readonly name: string;
  /** The most that it filled when it was last opened. */
  readonly cards: number;
}

export interface Settings {
  readonly choices: Choices;
  readonly animation: boolean;
  /** The latest first. */
  readonly lists: readonly RecentList[];
}

export const DEFAULT_SETTINGS: Settings = {
  choices: { size: '16', seats: 1, names: [], deck: 'letters', reveal: 'each' },
  animation: true,
  lists: [],
};
