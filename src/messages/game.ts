// The sentences that both front ends say about a game.
import { cardsIn, type Deck } from '../engine/deck';
import { isSolo, pairsOf, scoresOf, winnersOf, type Game } from '../engine/game';
import { COMPUTER, faceOf, isTwin, reviewOf, sizeOf, type GameRecord } from '../records/record';
import { formatSize, type Size } from '../engine/size';
import type { Best } from '../records/stats';
import { isAscii } from '../text/clean';
import type { Charset } from '../text/glyphs';
import { clock, count, guesses } from '../text/numbers';
import { reviewLine } from './review';

export const SIZE_QUESTION = 'How many cards do you want to play with?';
export const NOTHING_TO_RESUME = 'There is no game to resume.';
export const STALLED = 'The computer turned a known card on purpose, to show you nothing new.';

export function playerName({ opponent, game }: GameRecord, player: number): string {
  if (opponent && player === COMPUTER) return 'Computer';
  return opponent || isSolo(game) ? 'You' : `Player ${player + 1}`;
}

/** Short enough for the border of the smallest card. */
export function playerTag({ opponent }: GameRecord, player: number): string {
  if (!opponent) return `P${player + 1}`;
  return player === COMPUTER ? 'CPU' : 'You';
}

/** `You turn`, but `Computer turns`. */
function doing(record: GameRecord, player: number, verb: string): string {
  const name = playerName(record, player);
  return `${name} ${verb}${name === 'You' ? '' : 's'}`;
}

export const turnsLine = (record: GameRecord, player: number, card: number): string =>
  `${doing(record, player, 'turn')} ${card + 1}: ${faceOf(record, card)}`;

export function whoseTurn(record: GameRecord): string {
  const name = playerName(record, record.game.turn);
  return name === 'You' ? 'Your turn' : `${name}'s turn`;
}

export const scoreList = (record: GameRecord): string =>
  scoresOf(record.game)
    .map((score, player) => `${playerName(record, player)}: ${score}`)
    .join(', ');

export function pairText(record: GameRecord, [one, other]: readonly [number, number]): string {
  return `${faceOf(record, one)} ${isTwin(record, one) ? 'and' : '='} ${faceOf(record, other)}`;
}

export function endLines(record: GameRecord): string[] {
  if (isSolo(record.game)) return [...winLines(record.game), reviewLine(reviewOf(record))];
  const winners = winnersOf(record.game);
  const [winner = 0] = winners;
  const pairs = count(scoresOf(record.game)[winner] ?? 0, 'pair');
  if (winners.length === 1) return [`${doing(record, winner, 'win')} with ${pairs}!`];
  const among = winners.map((player) => playerName(record, player)).join(' and ');
  const everyone = winners.length === record.game.rules.players;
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

export const sizeText = (size: Size): string =>
  size.cards % size.columns === 0 ? formatSize(size) : `${size.cards} cards`;

/** What sets this game apart, in a word or two each. */
export function traitsOf(record: GameRecord): string[] {
  const { players, reveal } = record.game.rules;
  const company = record.opponent ? `vs ${record.opponent.level}` : `${players} players`;
  return [
    sizeText(sizeOf(record)),
    record.deck,
    reveal === 'both' ? 'blind' : '',
    players > 1 ? company : '',
    record.daily ? `daily ${record.daily}` : '',
    record.practice && players === 1 ? 'practice' : '',
  ].filter(Boolean);
}

export const pairsFound = (game: Game): string =>
  `${pairsOf(game) - game.pairsLeft}/${pairsOf(game)}`;

export const savedText = (record: GameRecord): string =>
  [...traitsOf(record), `${pairsFound(record.game)} pairs`, clock(record.elapsedMs)].join(', ');

export function tooShort(deck: Deck, size: Size): string | null {
  return size.cards > cardsIn(deck)
    ? `${deck.name} can fill only ${cardsIn(deck)} cards, not ${size.cards}.`
    : null;
}

export function cannotShow(cards: Deck | GameRecord, charset: Charset): string | null {
  if (charset !== 'ascii') return null;
  const [name, groups] = 'pairs' in cards ? [cards.name, cards.pairs] : [cards.deck, [cards.faces]];
  return groups.every((faces) => faces.every(isAscii))
    ? null
    : `The ${name} deck cannot be shown in ASCII mode. It needs a UTF-8 locale, and no --ascii.`;
}
