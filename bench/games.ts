import { seatingOf } from '../src/records/seating';
import { LETTER_DECK } from '../src/engine/deck';
import { isOver, pickCard, type Game } from '../src/engine/game';
import { Knowledge } from '../src/engine/knowledge';
import { computerPick, type Level } from '../src/opponents/opponent';
import { dealGame, soloSetup } from '../src/modes/deal';
import { guessesOf, seenOf } from '../src/engine/seen';
import { sizeFor } from '../src/engine/size';

export type Player = (game: Game, columns: number, seed: string) => number;

export const computer =
  (level: Level): Player =>
  (game, columns, seed) =>
    computerPick({ level, seed }, seenOf(game), columns);

/** Forgets nothing, takes every pair that it knows, and otherwise always turns new cards. */
export const explorer: Player = (game) => {
  const seen = seenOf(game);
  const knowledge = new Knowledge(seen.cards);
  for (const guess of guessesOf(seen)) knowledge.seeGuess(...guess);
  if (game.first !== null) knowledge.see(seen.sightings.at(-1)!);
  const sure =
    game.first === null ? knowledge.cardsThatAre('paired')[0] : knowledge.partnerOf(game.first);
  return sure ?? knowledge.cardsThatAre('new')[0];
};

/** Plays a seeded game to its end, without a screen. */
export function playOut(cards: number, players: Player[], seed: string, starter = 0) {
  const size = sizeFor(cards);
  const record = dealGame(
    { ...soloSetup(LETTER_DECK), size, seating: seatingOf(players.length), starter },
    { id: seed, dealSeed: `deal ${seed}`, opponentSeed: '' },
    '',
  );
  let { game } = record;
  while (!isOver(game)) {
    game = pickCard(game, players[game.turn](game, size.columns, `${seed} player ${game.turn}`));
  }
  return { ...record, game };
}
