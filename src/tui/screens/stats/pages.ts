// Which panels have something to show, and which of them share a page.
import { ENOUGH_CHANCES } from '../../../analysis/recall';
import type { Overview } from '../../../records/overview';
import { holds, type Extent } from '../../scene/geometry';
import { levelsPlayed } from './panels';

export type PanelName =
  'bests' | 'trend' | 'calendar' | 'forgetting' | 'games' | 'duels' | 'duelTrend';

/** Rows of panels. */
export type Page = readonly (readonly PanelName[])[];

const IN_ORDER = [
  'bests',
  'trend',
  'calendar',
  'forgetting',
  'duels',
  'duelTrend',
  'games',
] as const;
const ALL_AT_ONCE: Extent = { width: 120, height: 36 };
const FOUR_AT_ONCE: Extent = { width: 80, height: 22 };

const filledPanels = (overview: Overview): Record<PanelName, boolean> => ({
  bests: overview.boards.length > 0,
  trend: overview.recent.length > 1,
  calendar: overview.daysPlayed.size > 0,
  forgetting: overview.recall.some(({ chances }) => chances >= ENOUGH_CHANCES),
  games: overview.pastGames.length > 0,
  duels: levelsPlayed(overview).length > 0,
  duelTrend: overview.duelSlips.length > 1,
});

/** The next thing to do for a panel that is left out. */
export function howToFill(overview: Overview): string | null {
  const { calendar, bests, trend, forgetting, duels } = filledPanels(overview);
  if (!calendar) return 'Finish a game, and your statistics start here.';
  if (!bests) return 'Finish a solo game to see your bests.';
  if (!trend) return 'Finish another solo game to see how your slips change.';
  if (!forgetting) return 'Play more solo games to see how long you remember a card.';
  return duels ? null : 'Play against the computer to see your wins and losses.';
}

const inTwos = (names: readonly PanelName[]): Page =>
  names.flatMap((_, index) => (index % 2 === 0 ? [names.slice(index, index + 2)] : []));

/** There is always a page, even if nothing is on it. */
export function pagesFor(overview: Overview, window: Extent): readonly Page[] {
  const filled = filledPanels(overview);
  const names = IN_ORDER.filter((name) => filled[name]);
  if (names.length === 0 || holds(window, ALL_AT_ONCE)) return [inTwos(names)];
  if (!holds(window, FOUR_AT_ONCE)) return names.map((name) => [[name]]);
  // The past games need the whole width.
  const first = names.filter((name) => name !== 'games').slice(0, 4);
  const rest = [
    ...inTwos(names.slice(first.length).filter((name) => name !== 'games')),
    ...(filled.games ? [['games'] as const] : []),
  ];
  return rest.length > 0 ? [inTwos(first), rest] : [inTwos(first)];
}
