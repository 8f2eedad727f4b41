// What is worded differently for a screen reader.
import { ENOUGH_CHANCES, type RecallRow } from '../analysis/recall';
import { starsOf, type Review } from '../analysis/review';
import { isBlind } from '../engine/game';
import { LEVELS } from '../opponents/opponent';
import type { Overview } from '../records/overview';
import type { PlayerView } from '../records/player-view';
import type { GameRecord } from '../records/record';
import type { BoardStats } from '../records/stats';
import { count, guesses, tenths } from '../text/numbers';
import { playerName, scoreList } from './game';
import { reviewLine, slipsOf } from './review';
import { runLines, spanLine, coachSentences } from './stats';

const longDate = (date: string) =>
  new Date(date).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

function duration(clock: string): string {
  const units = ['second', 'minute', 'hour'];
  const parts = clock
    .split(':')
    .reverse()
    .map((part, index) => count(Number(part), units[index] ?? ''));
  return (
    parts
      .filter((part) => !part.startsWith('0'))
      .reverse()
      .join(' ') || 'under a second'
  );
}

/** Rewrites dates, times, 4x4 and 3/8 for speech. Not for lines with faces, since a face can be 1/2. */
export const figuresInWords = (line: string): string =>
  line
    .replace(/\b\d{4}-\d\d-\d\d\b/g, longDate)
    .replace(/\b\d+(:\d\d)+\b/g, duration)
    .replace(/\b(\d+)x(\d+)\b/g, '$1 by $2')
    .replace(/\b(\d+)\/(\d+)\b/g, '$1 of $2')
    .replace(/ \((par [\d.]+)\)/, ', $1,');

const spokenScores = (view: PlayerView): string =>
  view.scores
    .map((score, player) => {
      const name = playerName(view, player);
      return `${name} ${name === 'You' ? 'have' : 'has'} ${score}.`;
    })
    .join(' ');

export const starsLine = (review: Review): string => `${count(starsOf(review), 'star')} of 3.`;

export const spokenReview = (record: GameRecord, review: Review): string[] => [
  starsLine(review),
  reviewLine(review),
  ...slipsOf(record, review).map((sentences) => sentences.join(' ')),
];

export function spokenStats({ stats, runs, trend, coaching, daysInARow }: Overview): string[] {
  const { games, streak, boards, opponents, recall } = stats;
  return [
    spanLine(trend),
    ...coachSentences(coaching),
    `You have played ${count(games, 'game')}.`,
    `You have played on ${count(daysInARow, 'day')} in a row.`,
    ...(streak.longest > 0
      ? [
          `Your daily streak is ${count(streak.current, 'day')}, and the longest was ${streak.longest}.`,
        ]
      : []),
    ...runLines(runs),
    ...boards.map(boardLine),
    ...LEVELS.flatMap((level) => {
      const { wins, draws, losses } = opponents[level];
      const results = [count(wins, 'win'), count(draws, 'draw'), count(losses, 'loss', 'losses')];
      return wins + draws + losses > 0 ? [`Against ${level}: ${results.join(', ')}.`] : [];
    }),
    ...recall.filter(({ chances }) => chances > 0).map(recallLine),
  ];
}

function boardLine({
  cards,
  reveal,
  games,
  averageGuesses,
  par,
  bestGuesses,
  bestSeconds,
}: BoardStats): string {
  const played = `${cards} cards${isBlind({ reveal }) ? ', blind' : ''}: ${count(games, 'game')}.`;
  const average = `Average ${tenths(averageGuesses)} guesses, par ${tenths(par)}.`;
  if (bestGuesses === null || bestSeconds === null) return `${played} ${average}`;
  return `${played} Best ${guesses(bestGuesses)}, fastest ${count(Math.floor(bestSeconds), 'second')}. ${average}`;
}

function recallLine({ from, to, chances, hits }: RecallRow): string {
  const age =
    to === from ? guesses(from) : `${from} ${to === null ? 'or more' : `to ${to}`} guesses`;
  const doubt = chances < ENOUGH_CHANCES ? ', too few to tell' : '';
  return `After ${age}, you found ${hits} of ${count(chances, 'partner')}${doubt}.`;
}

export const scoresLine = (view: PlayerView, spoken: boolean): string =>
  spoken ? spokenScores(view) : `${scoreList(view)}.`;
