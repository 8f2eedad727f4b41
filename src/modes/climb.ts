// The climb: ever larger boards, and a heart lost only for forgetting.
import { isOver, pairsOf, type Game } from '../engine/game';
import { HEARTS, lapsesOf } from '../engine/hearts';
import { boardLine, heartsLine, rankLine } from '../messages/run';
import { ALONE } from '../records/seating';
import type { Mode, ModeWords, Tally } from '../records/mode';
import { pairsFound, playerView, type PlayerView } from '../records/player-view';
import type { GameRecord } from '../records/record';
import type { Standing } from '../records/standing';
import { clock, count, sum } from '../text/numbers';

export const CLIMB_CARDS = [4, 6, 8, 12, 16, 20, 24, 30, 36, 42, 52];

function tally(games: readonly Game[], boards: number): Tally {
  let [left, isOneBack, isOut] = [HEARTS, false, false];
  for (const game of games) {
    left -= lapsesOf(game).length;
    isOut ||= left <= 0;
    isOneBack = isOver(game) && !isOut && left < HEARTS;
    left += Number(isOneBack);
  }
  const game = games.at(-1);
  const lapse = game?.last && lapsesOf(game).find(({ guess }) => guess === game.guesses - 1);
  return {
    score: sum(games.map((one) => pairsOf(one) - one.pairsLeft)),
    isOver: isOut || games.filter(isOver).length === boards,
    hearts: { left, isOneBack, lapse: lapse ?? null },
  };
}

/** The median score of each level that can forget, when it climbs by itself. A test plays them again. */
export const LEVEL_SCORES = { easy: 6, medium: 13, hard: 30 };

const boardsCleared = (view: PlayerView): number =>
  view.board + Number(2 * pairsFound(view) === view.size.cards);

export const hasClearedAll = (view: PlayerView): boolean => boardsCleared(view) === view.boards;

export const isAtTop = (view: PlayerView): boolean => boardsCleared(view) === CLIMB_CARDS.length;

export function endLine(view: PlayerView): string {
  const { board, boards, hearts } = view;
  if (isAtTop(view)) return `You have reached the top: all ${boards} boards!`;
  if (hasClearedAll(view))
    return boards > 1 ? `You cleared all ${boards} boards!` : 'You cleared the board!';
  return `${hearts?.left === 0 ? 'Out of hearts' : 'You stopped'} on board ${board + 1}, with ${view.size.cards} cards.`;
}

export function levelLine(view: PlayerView): string {
  if (isAtTop(view)) return 'Nobody can climb higher. Now only the clock is left to beat.';
  const [level] = Object.entries(LEVEL_SCORES).findLast(([, score]) => view.score > score) ?? [];
  return level
    ? `That is further than the ${level} computer gets.`
    : `The easy computer gets ${pairs(LEVEL_SCORES.easy)}.`;
}

/** A first climb to the top is more than a score to beat. */
export const climbRankLine = (record: GameRecord, standing: Standing): string =>
  isAtTop(playerView(record)) && !standing.bestRun && !record.isUnranked
    ? 'And on your first climb!'
    : rankLine(record, standing);

const pairs = (score: number) => count(score, 'pair');

const words: ModeWords = {
  score: pairs,
  label: () => 'climb',
  soFar: ({ score }) => pairs(score),
  status: (view) => `${pairs(view.score)}. ${heartsLine(view)} ${boardLine(view)}`,
  rule: 'You have three hearts, and only forgetting a card costs one.',
  result(record, standing) {
    const view = playerView(record);
    return [
      endLine(view),
      `Your climb ends with ${pairs(view.score)}.`,
      climbRankLine(record, standing),
      levelLine(view),
    ];
  },

  /** A rising bar for each board that was cleared, and a dot for each other one. */
  shared(record, signs) {
    const view = playerView(record);
    const stepAt = (at: number) =>
      at < boardsCleared(view) ? signs.bar(at / (CLIMB_CARDS.length - 1)) : signs.dot;
    return {
      title: 'climb',
      score: `${pairs(view.score)} in ${clock(record.elapsedMs)}, board ${view.board + 1} of ${view.boards}`,
      picture: Array.from({ length: view.boards }, (_, at) => stepAt(at)).join(''),
    };
  },
};

export const CLIMB: Mode = {
  name: 'climb',
  about: 'ever larger boards',
  boards: CLIMB_CARDS,
  adapt: (setup) => ({ ...setup, anyShape: true, seating: ALONE, deal: null }),
  countsOnce: false,
  asksOnlyPlaces: true,
  tally,
  better: 'higher',
  words,
};
