import { parseDeal, type Deal } from '../engine/deal';
import { MAX_PLAYERS, REVEALS, type Reveal } from '../engine/game';
import { LEVELS } from '../opponents/opponent';
import { accept, refuse, type Result } from '../engine/result';
import type { Setup } from '../records/record';
import { parseSize, sizeFor, type Size } from '../engine/size';
import { excerpt } from '../text/clean';
import { isFlag, readFlags, type Flag, type Words } from './flags';

/** What the flags say about a game. Null is left to the prompt or to the front end's default. */
export interface Play {
  readonly command: 'play';
  readonly size: Size | null;
  readonly reveal: Reveal | null;
  readonly deck: string;
  readonly seats: Setup['seats'];
  readonly seed: string | null;
  readonly deal: Deal | null;
  readonly daily: boolean;
  readonly resume: boolean;
  readonly plain: boolean;
  readonly mouse: boolean;
  readonly save: boolean;
}

export type Invocation =
  | Play
  | { readonly command: 'help' | 'version' }
  | { readonly command: 'stats' | 'review'; readonly json: boolean; readonly save: boolean }
  | { readonly command: 'deck'; readonly json: boolean; readonly file: string };

type Flags = Words['flags'];

const GAME_FLAGS: readonly Flag[] = [
  'size',
  'deck',
  'vs',
  'players',
  'reveal',
  'daily',
  'resume',
  'seed',
  'deal',
];

/** Each of these flags settles what the others would. */
const CLASHES: readonly (readonly [Flag, readonly Flag[]])[] = [
  ['deal', ['seed']],
  ['daily', ['size', 'seed', 'deal']],
  ['resume', ['size', 'seed', 'deal', 'daily']],
];

export function parseInvocation(args: readonly string[]): Result<Invocation> {
  const words = readFlags(args);
  if (!words.ok) return words;
  const { flags, rest } = words.value;
  const [command, ...operands] = rest;
  if ('help' in flags || command === 'help') return accept({ command: 'help' });
  if ('version' in flags) return accept({ command: 'version' });
  if (command === undefined) return parsePlay(flags);

  if (command !== 'stats' && command !== 'review' && command !== 'deck') {
    const flag = flagMeantBy(command);
    const hint = flag ? `Did you mean ${flag}?` : 'There are stats, review and deck.';
    return refuse(`Unknown command "${excerpt(command)}". ${hint}`);
  }
  const stray = GAME_FLAGS.find((flag) => flag in flags);
  if (stray) return refuse(`--${stray} does not go with "memory ${command}".`);
  const extra = operands[command === 'deck' ? 1 : 0];
  if (extra !== undefined) return refuse(`"${excerpt(extra)}" is one word too many.`);

  const json = 'json' in flags;
  if (command !== 'deck') return accept({ command, json, save: !('no-save' in flags) });
  const [file] = operands;
  return file ? accept({ command, json, file }) : refuse('"memory deck" needs a file.');
}

function flagMeantBy(word: string): string | null {
  if (isFlag(word)) return `--${word}`;
  if (parseSize(word).ok) return `--size ${excerpt(word)}`;
  return word.includes('.') ? `--deck ${excerpt(word)}` : null;
}

function parsePlay(flags: Flags): Result<Play> {
  if ('json' in flags) return refuse('--json goes with stats, review or deck.');
  for (const [flag, others] of CLASHES) {
    const other = others.find((name) => flag in flags && name in flags);
    if (other) return refuse(`--${flag} and --${other} do not go together.`);
  }
  const board = parseBoard(flags);
  if (!board.ok) return board;
  const seats = parseSeats(flags);
  if (!seats.ok) return seats;

  const reveal = REVEALS.find((rule) => rule === flags.reveal?.toLowerCase()) ?? null;
  if (flags.reveal && !reveal)
    return refuse(`--reveal is each or both, not "${excerpt(flags.reveal)}".`);
  if (reveal === 'both' && seats.value !== 1) {
    return refuse('--reveal both is for one player. With an opponent, cards turn one at a time.');
  }
  return accept({
    command: 'play',
    ...board.value,
    reveal,
    deck: flags.deck ?? 'letters',
    seats: seats.value,
    // An accent typed on one system may reach us as two code points on another.
    seed: flags.seed?.normalize() ?? null,
    daily: 'daily' in flags,
    resume: 'resume' in flags,
    plain: 'plain' in flags,
    mouse: !('no-mouse' in flags),
    save: !('no-save' in flags),
  });
}

function parseBoard(flags: Flags): Result<Pick<Play, 'size' | 'deal'>> {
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

function parseSeats({ players = '1', vs }: Flags): Result<Setup['seats']> {
  const people = /^\d$/.test(players) ? Number(players) : 0;
  if (people < 1 || people > MAX_PLAYERS) {
    return refuse(`--players is a number from 1 to ${MAX_PLAYERS}, not "${excerpt(players)}".`);
  }
  if (vs === undefined) return accept(people);
  if (people > 1) return refuse('--players and --vs do not go together.');
  const level = LEVELS.find((name) => name === vs.toLowerCase());
  return level
    ? accept(level)
    : refuse(`--vs is easy, medium, hard or perfect, not "${excerpt(vs)}".`);
}
