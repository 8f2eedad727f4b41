// The sentences that both front ends say about a game.
import { cardsIn, type Deck } from '../engine/deck';
import { isSolo, pairsOf, scoresOf, winnersOf, type Game } from '../engine/game';
import { COMPUTER, faceOf, isTwin, reviewOf, sizeOf, type Round } from '../engine/round';
import { makeSize, type Size } from '../engine/size';
import type { Best } from '../engine/stats';
import { isAscii } from '../text/clean';
import type { Charset } from '../text/glyphs';
import { clock, count, guesses } from './numbers';
import { reviewLine } from './review';

export const SIZE_QUESTION = 'How many cards do you want to play with?';
export const NOTHING_TO_RESUME = 'There is no game to resume.';
export const STALLED = 'The computer turned a known card on purpose, to show you nothing new.';

export function playerName({ opponent, game }: Round, player: number): string {
  if (opponent && player === COMPUTER) return 'Computer';
  return opponent || isSolo(game) ? 'You' : `Player ${player + 1}`;
}

/** Short enough for the border of the smallest card. */
export function playerTag({ opponent }: Round, player: number): string {
  if (!opponent) return `P${player + 1}`;
  return player === COMPUTER ? 'CPU' : 'You';
}

/** `You turn`, but `Computer turns`. */
function doing(round: Round, player: number, verb: string): string {
  const name = playerName(round, player);
  return `${name} ${verb}${name === 'You' ? '' : 's'}`;
}

export const turnsLine = (round: Round, player: number, card: number): string =>
  `${doing(round, player, 'turn')} ${card + 1}: ${faceOf(round, card)}`;

export function whoseTurn(round: Round): string {
  const name = playerName(round, round.game.turn);
  return name === 'You' ? 'Your turn' : `${name}'s turn`;
}

export const scoreList = (round: Round): string =>
  scoresOf(round.game)
    .map((score, player) => `${playerName(round, player)}: ${score}`)
    .join(', ');

export function pairText(round: Round, [one, other]: readonly [number, number]): string {
  return `${faceOf(round, one)} ${isTwin(round, one) ? 'and' : '='} ${faceOf(round, other)}`;
}

export function endLines(round: Round): string[] {
  if (isSolo(round.game)) return [...winLines(round.game), reviewLine(reviewOf(round))];
  const winners = winnersOf(round.game);
  const [winner = 0] = winners;
  const pairs = count(scoresOf(round.game)[winner] ?? 0, 'pair');
  if (winners.length === 1) return [`${doing(round, winner, 'win')} with ${pairs}!`];
  const among = winners.map((player) => playerName(round, player)).join(' and ');
  const everyone = winners.length === round.game.rules.players;
  return [`It is a draw${everyone ? '' : ` between ${among}`}, with ${pairs} each.`];
}

function winLines(game: Game): string[] {
  const over = game.guesses - pairsOf(game);
  return [
    `Congratulations! You completed the game with ${guesses(game.guesses)}.`,
    over === 0
      ? 'That is a perfect game: the best possible.'
      : `That is ${over} more than the best possible.`,
  ];
}

export function bestLine(round: Round, best: Best): string {
  const [score, time] = [guesses(round.game.guesses), clock(round.elapsedMs)];
  const what = {
    first: `${score} in ${time}, the first`,
    both: `${score} in ${time}`,
    guesses: score,
    time: `a time of ${time}`,
  }[best];
  return `New personal best: ${what} with ${round.faces.length} cards!`;
}

export const sizeText = (size: Size): string =>
  size.cards % size.columns === 0 ? makeSize(size) : `${size.cards} cards`;

/** What sets this game apart, in a word or two each. */
export function traitsOf(round: Round): string[] {
  const { players, reveal } = round.game.rules;
  const company = round.opponent ? `vs ${round.opponent.level}` : `${players} players`;
  return [
    sizeText(sizeOf(round)),
    round.deck,
    reveal === 'both' ? 'blind' : '',
    players > 1 ? company : '',
    round.daily ? `daily ${round.daily}` : '',
    round.practice && players === 1 ? 'practice' : '',
  ].filter(Boolean);
}

export const pairsFound = (game: Game): string =>
  `${pairsOf(game) - game.pairsLeft}/${pairsOf(game)}`;

export const savedText = (round: Round): string =>
  [...traitsOf(round), `${pairsFound(round.game)} pairs`, clock(round.elapsedMs)].join(', ');

export function tooShort(deck: Deck, size: Size): string | null {
  return size.cards > cardsIn(deck)
    ? `${deck.name} can fill only ${cardsIn(deck)} cards, not ${size.cards}.`
    : null;
}

export function cannotShow(cards: Deck | Round, charset: Charset): string | null {
  if (charset !== 'ascii') return null;
  const [name, groups] = 'pairs' in cards ? [cards.name, cards.pairs] : [cards.deck, [cards.faces]];
  return groups.every((faces) => faces.every(isAscii))
    ? null
    : `The ${name} deck cannot be shown in ASCII mode. It needs a UTF-8 locale, and no --ascii.`;
}
