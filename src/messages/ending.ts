// The sentences at the end of a game.
import { isSolo, pairsOf, winnersOf, type Game } from '../engine/game';
import { LEVELS } from '../opponents/opponent';
import { leadOver } from '../records/mode';
import { playerView } from '../records/player-view';
import {
  CARDS_TO_BEAT_A_LEVEL,
  COMPUTER,
  levelBeatenBy,
  reviewOf,
  scoreOf,
  type GameRecord,
} from '../records/record';
import type { Best } from '../records/stats';
import { clock, count, guesses } from '../text/numbers';
import { playerDoes, playerName } from './game';
import { reviewLine } from './review';

export function endLines(record: GameRecord): string[] {
  if (!isSolo(record.game)) return [winnerLine(record)];
  return [...winLines(record.game), reviewLine(reviewOf(record))];
}

export function winLines(game: Game): [string, string] {
  const over = game.guesses - pairsOf(game);
  return [
    `Congratulations! You completed the game with ${guesses(game.guesses)}.`,
    over === 0
      ? 'That is a perfect game: the best possible.'
      : `That is ${over} more than the best possible.`,
  ];
}

export function winnerLine(record: GameRecord): string {
  const view = playerView(record);
  const winners = winnersOf(record.game);
  const [winner = 0] = winners;
  const pairs = count(view.scores[winner] ?? 0, 'pair');
  if (winners.length === 1) return `${playerDoes(view, winner, 'win')} with ${pairs}!`;
  const among = winners.map((player) => playerName(view, player)).join(' and ');
  const everyone = winners.length === view.scores.length;
  return `It is a draw${everyone ? '' : ` between ${among}`}, with ${pairs} each.`;
}

export function bestLine(record: GameRecord, best: Best): string {
  const [score, time] = [guesses(record.game.guesses), clock(record.elapsedMs)];
  const what = {
    first: `${score} in ${time}, the first`,
    both: `${score} in ${time}`,
    guesses: score,
    time: `a time of ${time}`,
  }[best];
  return `New personal best: ${what} with ${record.faces.length} cards!`;
}

/** Who won a challenge, or null if the game was none. */
export function challengeLine(record: GameRecord): string | null {
  const { beat, mode } = record;
  if (beat === null) return null;
  const { score } = scoreOf(record);
  if (score === beat) return `The challenge is a draw, with ${mode.words.score(beat)} each.`;
  return leadOver(mode, score, beat) > 0
    ? `You win the challenge: ${mode.words.score(score)} beat ${beat}.`
    : `The challenger wins: ${mode.words.score(beat)} beat your ${score}.`;
}

/** What a win against the computer has done for the ladder of its levels. */
export function levelLine(record: GameRecord): string | null {
  const [level, beaten] = [record.opponent?.level, levelBeatenBy(record)];
  if (beaten === LEVELS.at(-1)) return 'You have beaten the perfect computer. No level is left!';
  if (beaten) return `You have beaten ${beaten}.`;
  const hasWon = level && !record.game.rules.tries && !winnersOf(record.game).includes(COMPUTER);
  return hasWon ? `To beat ${level}, win on ${CARDS_TO_BEAT_A_LEVEL} cards or more.` : null;
}
