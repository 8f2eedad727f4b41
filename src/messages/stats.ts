import { ENOUGH_CHANCES, type RecallRow } from '../analysis/recall';
import { SPANS } from '../analysis/span';
import { LEVELS } from '../opponents/opponent';
import type { Coaching } from '../records/coach';
import type { Overview } from '../records/overview';
import type { Family } from '../records/person';
import type { Stats } from '../records/stats';
import type { Trend } from '../records/weeks';
import { capital } from '../text/clean';
import { clock, count, guesses, inWords, tenths } from '../text/numbers';
import { coachLines } from './coach';

/** Where there are other players, the games that are missed may well be theirs. */
export function noGames(profileFlag: string, { own, players }: Family): string {
  const others = players.flatMap(({ id, name }) => (id !== own.id && name) || []);
  const whose =
    others.length > 0 ? ` For those of ${others.join(' or ')}, add --profile NAME.` : '';
  return `No games yet. Run "memory${profileFlag}" to play one.${whose}`;
}

const spanText = (span: number): string =>
  span >= SPANS.most - 1 ? `${SPANS.most} guesses or more` : guesses(Math.max(1, Math.round(span)));

export function spanLine(trend: Trend): string {
  if (trend.span === null)
    return `Play about ${count(trend.gamesToGo, 'more game')} of 16 cards alone, to see how long you hold a card.`;
  const { span, earlier, steadyWeeks } = trend;
  const weeks = (many: number) => `${inWords(many)} ${many === 1 ? 'week' : 'weeks'}`;
  return [
    `You hold a card for ${spanText(span)}.`,
    earlier &&
      `${capital(weeks(earlier.weeksAgo))} ago it was ${Math.max(1, Math.round(earlier.span))}.`,
    steadyWeeks && `That has been steady for ${weeks(steadyWeeks)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** While the coach needs more games, the line on the span has asked for them. */
export const coachSentences = (coaching: Coaching): string[] =>
  coaching.advice.kind === 'too-few' ? [] : coachLines(coaching);

/** What `memory stats` prints once there are games. */
export function statsPage({ stats, runs, trend, coaching, daysInARow }: Overview): string[] {
  const { current, longest } = stats.streak;
  const daily = longest > 0 ? [`Daily streak: ${count(current, 'day')} (longest ${longest})`] : [];
  const sections = [
    [spanLine(trend), ...coachSentences(coaching)],
    [`Games played: ${stats.games}`, `Days in a row: ${daysInARow}`, ...daily, ...runLines(runs)],
    boardTable(stats),
    duelTable(stats),
  ];
  return sections.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
}

export const runLines = (runs: Overview['runs']): string[] =>
  [...runs].map(
    ([{ name, words }, { games, best }]) =>
      `You have made ${count(games, name)}${best ? `, and your best is ${words.score(best.score)}` : ''}.`,
  );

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

/** Such as `2`, `3-4` or `17+`. */
export function agesText({ from, to }: RecallRow): string {
  if (to === null) return `${from}+`;
  return to === from ? `${from}` : `${from}-${to}`;
}

/** The forgetting curve as a sentence, from its youngest and its oldest age that can be told. */
export function recallSentence(recall: readonly RecallRow[]): string | null {
  const told = recall.filter(({ chances }) => chances >= ENOUGH_CHANCES);
  const [first, last] = [told[0], told.at(-1)];
  if (!first || !last) return null;
  const share = ({ hits, chances }: RecallRow) => `${Math.round((100 * hits) / chances)}%`;
  const after = (row: RecallRow) =>
    `after ${row.to === null ? `${row.from} or more` : agesText(row)} ${row.to === 1 ? 'guess' : 'guesses'}`;
  const later = last === first ? '' : `, and ${share(last)} ${after(last)}`;
  return `You find ${share(first)} of cards ${after(first)}${later}.`;
}
