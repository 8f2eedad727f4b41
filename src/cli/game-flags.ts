// What the flags say about a game.
import { parseDeal } from '../engine/deal';
import { isBlind, MAX_PLAYERS, MAX_TRIES, REVEALS } from '../engine/game';
import { accept, refuse, type Result } from '../engine/result';
import { isCount, parseSize, sizeFor, type Size } from '../engine/size';
import { LEVELS, type Level } from '../opponents/opponent';
import { seatingOf, playersIn } from '../records/seating';
import { visitor } from '../records/person';
import type { Choices } from '../records/setup';
import { clean, excerpt } from '../text/clean';
import { MAX_PROFILE_NAME } from '../text/profile-name';
import type { Flags } from './flags';

/** The deck has yet to be read, and a size that is null is left to the prompt. */
export type GameFlags = Omit<Choices, 'deck' | 'size'> & { readonly size: Size | null };

export function parseGameFlags(flags: Flags): Result<GameFlags> {
  const board = parseBoard(flags);
  if (!board.ok) return board;
  const names = parseNames(flags.names);
  if (!names.ok) return names;
  const tries = parseTries(flags.tries);
  if (!tries.ok) return tries;
  const seats = parseSeats(flags, names.value.length, tries.value.length);
  if (!seats.ok) return seats;
  const players = playersIn(seatingOf(seats.value));
  if (flags.tries && (players === 1 || tries.value.length !== players))
    return refuse('--tries takes a number for each of two or more players, as in --tries 3,1.');

  const reveal = REVEALS.find((rule) => rule === flags.reveal?.toLowerCase());
  if (flags.reveal && !reveal)
    return refuse(`--reveal is each or both, not "${excerpt(flags.reveal)}".`);
  if (reveal && isBlind({ reveal }) && seats.value !== 1) {
    return refuse('--reveal both is for one player. With an opponent, cards turn one at a time.');
  }
  const beat = parseWhole('beat', flags.beat, 1);
  if (!beat.ok) return beat;
  if (beat.value !== null && seats.value !== 1) return refuse('--beat is for one player.');
  const anyShape = isCount(flags.size ?? '');
  return accept({
    ...board.value,
    anyShape,
    seating: seatingOf(seats.value, reveal),
    // An accent typed on one system may reach us as two code points on another.
    seed: flags.seed?.normalize() ?? null,
    people: names.value.map(visitor),
    tries: tries.value,
    beat: beat.value,
  });
}

export function parseWhole(
  flag: string,
  text: string | undefined,
  least: number,
): Result<number | null> {
  if (text === undefined) return accept(null);
  return /^\d{1,9}$/.test(text) && Number(text) >= least
    ? accept(Number(text))
    : refuse(`--${flag} is a whole number from ${least}, not "${excerpt(text)}".`);
}

function parseBoard(flags: Flags): Result<Pick<GameFlags, 'size' | 'deal'>> {
  const size = flags.size === undefined ? accept(null) : parseSize(excerpt(flags.size));
  if (!size.ok) return refuse(`--size: ${size.error}`);
  if (flags.deal === undefined) return accept({ size: size.value, deal: null });

  const deal = parseDeal(flags.deal);
  if (!deal.ok) return refuse(`--deal ${excerpt(flags.deal, 60)}: ${deal.error}`);
  const cards = deal.value.length;
  if (size.value && size.value.cards !== cards) {
    return refuse(`--size asks for ${size.value.cards} cards, but --deal has ${cards}.`);
  }
  return accept({ size: size.value ?? sizeFor(cards), deal: deal.value });
}

function parseNames(text: string | undefined): Result<string[]> {
  const names = text?.split(',').map((name) => clean(excerpt(name, 2 * MAX_PROFILE_NAME))) ?? [];
  const long = names.find((name) => Array.from(name).length > MAX_PROFILE_NAME);
  if (long) return refuse(`--names: "${long}" is over ${MAX_PROFILE_NAME} characters.`);
  return names.length > MAX_PLAYERS
    ? refuse(`--names takes ${MAX_PLAYERS} names at most.`)
    : accept(names);
}

function parseTries(text: string | undefined): Result<number[]> {
  const tries = text?.split(',').map((part) => (/^\s*\d\s*$/.test(part) ? Number(part) : 0)) ?? [];
  if (tries.length > MAX_PLAYERS) return refuse(`--tries takes ${MAX_PLAYERS} numbers at most.`);
  return tries.every((most) => most >= 1 && most <= MAX_TRIES)
    ? accept(tries)
    : refuse(`--tries takes numbers from 1 to ${MAX_TRIES}, not "${excerpt(text ?? '')}".`);
}

/** Without --players, there are as many people as names or tries. */
function parseSeats({ players, vs }: Flags, names: number, tries: number): Result<number | Level> {
  const people =
    players === undefined
      ? Math.max(1, names, vs ? 0 : tries)
      : /^\d$/.test(players)
        ? Number(players)
        : 0;
  if (people < 1 || people > MAX_PLAYERS) {
    return refuse(
      `--players is a number from 1 to ${MAX_PLAYERS}, not "${excerpt(players ?? '')}".`,
    );
  }
  if (names > people) return refuse(`--names has ${names} names, but --players is ${people}.`);
  if (vs === undefined) return accept(people);
  if (people > 1) {
    return refuse(
      players
        ? '--players and --vs do not go together.'
        : 'With --vs, --names takes one name: yours.',
    );
  }
  const level = LEVELS.find((name) => name === vs.toLowerCase());
  return level
    ? accept(level)
    : refuse(`--vs is easy, medium, hard or perfect, not "${excerpt(vs)}".`);
}
