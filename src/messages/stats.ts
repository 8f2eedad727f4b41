import type { RecallRow } from '../analysis/recall';
import { LEVELS } from '../opponents/opponent';
import type { RecentGame, Stats } from '../records/stats';
import { barOf, type Glyphs } from '../text/glyphs';
import { clock, count, tenths } from '../text/numbers';

export const noGames = (profileFlag: string): string =>
  `No games yet. Run "memory${profileFlag}" to play one.`;

/** What `memory stats` prints once there are games. */
export function statsPage(stats: Stats, glyphs: Glyphs): string[] {
  const { current, longest } = stats.streak;
  const sections = [
    [
      `Games played: ${stats.games}`,
      `Daily streak: ${count(current, 'day')} (longest ${longest})`,
      ...climbsLine(stats),
    ],
    boardTable(stats),
    trends(stats.recent, glyphs),
    duelTable(stats),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

export const climbsLine = ({ climbs: { games, best } }: Stats): string[] =>
  games === 0
    ? []
    : [
        `You have made ${count(games, 'climb')}${best === null ? '' : `, and your best is ${count(best, 'pair')}`}.`,
      ];

function table(head: readonly string[], rows: readonly (readonly (string | number)[])[]): string[] {
  if (rows.length === 0) return [];
  const cells = [head, ...rows].map((row) => row.map(String));
  const widths = head.map((_, column) => Math.max(...cells.map((row) => row[column]?.length ?? 0)));
  return cells.map((row) =>
    row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '),
  );
}

function boardTable({ boards }: Stats): string[] {
  const lines = table(
    ['Cards', 'Reveal', 'Games', 'Best', 'Average', 'Par', 'Best time'],
    boards.map((board) => [
      board.cards,
      board.reveal,
      board.games,
      board.bestGuesses ?? '-',
      tenths(board.averageGuesses),
      tenths(board.par),
      board.bestSeconds === null ? '-' : clock(board.bestSeconds * 1000),
    ]),
  );
  const allPractice = boards.some((board) => board.bestGuesses === null);
  return allPractice
    ? [...lines, 'A deal that you set or had seen is practice, and sets no best.']
    : lines;
}

function duelTable({ opponents }: Stats): string[] {
  const rows = LEVELS.flatMap((level) => {
    const { wins, draws, losses } = opponents[level];
    return wins + draws + losses > 0 ? [[level, wins, draws, losses]] : [];
  });
  return table(['Against', 'Wins', 'Draws', 'Losses'], rows);
}

function trends(recent: readonly RecentGame[], glyphs: Glyphs): string[] {
  if (recent.length === 0) return [];
  const chart = (title: string, floor: number, values: readonly number[]) => {
    const span = Math.max(...values) - floor;
    const bars = values.map((value) => barOf(span > 0 ? (value - floor) / span : 0, glyphs));
    return `${title.padEnd(18)}${bars.join('')}  ${trend(values)}`;
  };
  return [
    `Your last ${recent.length > 1 ? `${recent.length} solo games, oldest first` : 'solo game'}; lower is better`,
    chart(
      'Guesses per pair',
      1,
      recent.map((game) => (2 * game.guesses) / game.cards),
    ),
    '',
    chart(
      'Slips per pair',
      0,
      recent.map((game) => game.slipsPerPair),
    ),
  ];
}

/** The average of the older half, then of the newer. */
export function trend(values: readonly number[]): string {
  const mean = (part: readonly number[]) => (part.reduce((a, b) => a + b) / part.length).toFixed(2);
  const half = Math.floor(values.length / 2);
  if (half === 0) return mean(values);
  return `was ${mean(values.slice(0, half))}, now ${mean(values.slice(half))}`;
}

/** Such as `2`, `3-4` or `17+`. */
export function agesText({ from, to }: RecallRow): string {
  if (to === null) return `${from}+`;
  return to === from ? `${from}` : `${from}-${to}`;
}
