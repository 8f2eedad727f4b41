import { accept, refuse, type Result } from '../engine/result';
import { parseSize } from '../engine/size';
import { RUNS } from '../modes/all';
import { DAILY } from '../modes/daily';
import { SINGLE } from '../modes/single';
import type { ListOptions } from '../records/list-source';
import { parseListenAddress, type ListenAddress } from '../records/listen-address';
import type { Mode } from '../records/mode';
import { PICTURE_KINDS, THEMES, type Preferences } from '../records/settings';
import { excerpt } from '../text/clean';
import { objectionToProfile, profileNamed } from '../text/profile-name';
import { shellWord } from '../text/shell';
import { COMMANDS, flagsOf, TYPED_COMMANDS, type Command } from './commands';
import { isFlag, readFlags, type Flag, type Flags } from './flags';
import { parseGameFlags, parseWhole, type GameFlags } from './game-flags';

/** Each of these flags settles what the others would. */
const CLASHES: readonly (readonly [Flag, readonly Flag[]])[] = [
  ['deal', ['seed']],
  ['daily', ['size', 'seed', 'deal']],
  ['resume', ['size', 'seed', 'deal', 'daily']],
  ['header', ['no-header']],
];

/** A call of `memory` whose flags make sense together. */
export interface Invocation {
  readonly command: Command;
  readonly mode: Mode;
  readonly flags: Flags;
  /** The word after the command, if it takes one. */
  readonly operand: string | undefined;
  /** The name of a built-in deck, or the path of a list. */
  readonly deck: string;
  /** Undefined leaves it to the options that are remembered for the list. */
  readonly listOptions: ListOptions | undefined;
  readonly game: GameFlags;
  readonly listen: ListenAddress | null;
  readonly newWords: number | null;
  readonly preferences: Partial<Preferences>;
  /** Null is the default profile. */
  readonly profile: string | null;
}

export function parseInvocation(args: readonly string[]): Result<Invocation | 'help' | 'version'> {
  const read = readFlags(args);
  if (!read.ok) return read;
  const { flags, words } = read.value;
  const [word, ...operands] = words;
  if ('help' in flags || word === 'help') return accept('help');
  if ('version' in flags) return accept('version');
  const run = RUNS.find(({ name }) => name === word);
  if (run) return invocationOf('run', flags, operands, run);
  if (word !== undefined && !isCommand(word)) return refuse(unknownCommand(word));
  return invocationOf(word ?? 'play', flags, operands);
}

export function invocationOf(
  command: Command,
  flags: Flags,
  operands: readonly string[],
  mode = 'daily' in flags ? DAILY : SINGLE,
): Result<Invocation> {
  const { profile } = flags;
  const fault =
    strayFlag(command, command === 'run' ? mode.name : command, flags) ??
    wrongOperands(command, operands) ??
    clash(flags) ??
    (profile && objectionToProfile(profile));
  if (fault) return refuse(fault);
  const isAlone =
    command === 'host' && !flags.players && !flags.tries && !flags.names?.includes(',');
  const game = parseGameFlags(isAlone ? { ...flags, players: '2' } : flags);
  if (!game.ok) return game;
  if (command === 'host' && game.value.seating.kind === 'alone')
    return refuse('A table is for two players or more.');
  const listen = flags.listen === undefined ? accept(null) : parseListenAddress(flags.listen);
  if (!listen.ok) return listen;
  const newWords = parseWhole('new', flags.new, 0);
  if (!newWords.ok) return newWords;
  const preferences = parsePreferences(flags);
  if (!preferences.ok) return preferences;
  return accept({
    preferences: preferences.value,
    profile: profile ? profileNamed(profile) : null,
    command,
    // With others, today's cards are an ordinary game.
    mode: game.value.seating.kind === 'alone' ? mode : SINGLE,
    flags,
    operand: operands[0],
    deck: operands[0] ?? flags.deck ?? 'letters',
    listOptions: listOptionsOf(flags),
    game: game.value,
    listen: listen.value,
    newWords: newWords.value,
  });
}

function parsePreferences(flags: Flags): Result<Partial<Preferences>> {
  const theme = THEMES.find((name) => name === flags.theme?.toLowerCase());
  if (flags.theme && !theme)
    return refuse(`--theme is dark, light or auto, not "${excerpt(flags.theme)}".`);
  const pictures = PICTURE_KINDS.find((name) => name === flags.pictures?.toLowerCase());
  if (flags.pictures && !pictures)
    return refuse(`--pictures is auto, kitty, sixel or blocks, not "${excerpt(flags.pictures)}".`);
  return accept({
    ...(theme && { theme }),
    ...(pictures && { pictures }),
    ...('no-animation' in flags && { animation: false }),
  });
}

const isCommand = (word: string): word is Command => TYPED_COMMANDS.has(word);

function unknownCommand(word: string): string {
  const flag = flagMeantBy(word);
  const names = [...TYPED_COMMANDS.keys()];
  const hint = flag
    ? `Did you mean ${flag}?`
    : `There are ${names.slice(0, -1).join(', ')} and ${names.at(-1) ?? ''}.`;
  return `Unknown command "${excerpt(word)}". ${hint}`;
}

function flagMeantBy(word: string): string | null {
  if (isFlag(word)) return `--${word}`;
  if (parseSize(word).ok) return `--size ${excerpt(word)}`;
  return word.includes('.') ? `--deck ${shellWord(excerpt(word), process.platform)}` : null;
}

function strayFlag(command: Command, word: string, flags: Flags): string | null {
  const own = flagsOf(COMMANDS[command]);
  const stray = (Object.keys(flags) as Flag[]).find((flag) => !own.includes(flag));
  if (!stray) return null;
  if (command !== 'play') return `--${stray} does not go with "memory ${word}".`;
  if (stray === 'json') return '--json goes with stats, review, deck or words.';
  return `--${stray} goes with "memory ${stray === 'duel' ? 'review' : 'learn'}".`;
}

function wrongOperands(command: Command, operands: readonly string[]): string | null {
  const { operand } = COMMANDS[command];
  const extra = operands[operand ? 1 : 0];
  if (extra !== undefined) return `"${excerpt(extra)}" is one word too many.`;
  const [word] = operands;
  const isWrong = operand && (!word || !(operand.files ?? operand.words?.includes(word)));
  return isWrong ? `"memory ${command}" needs ${operand.wanted}.` : null;
}

function clash(flags: Flags): string | null {
  for (const [flag, others] of CLASHES) {
    const other = others.find((name) => flag in flags && name in flags);
    if (other) return `--${flag} and --${other} do not go together.`;
  }
  return null;
}

function listOptionsOf(flags: Flags): ListOptions | undefined {
  const { columns, separator, encoding, sheet } = flags;
  const header = 'header' in flags ? true : 'no-header' in flags ? false : undefined;
  const options = Object.entries({
    columns,
    separator,
    encoding,
    sheet,
    header,
    subfolders: 'subfolders' in flags || undefined,
  });
  const given = options.filter(([, value]) => value !== undefined);
  // A challenge names all that its sender used, so the friend's own options must not come into it.
  const isChallenge = 'seed' in flags && 'beat' in flags;
  return given.length > 0 || 'reset' in flags || isChallenge
    ? Object.fromEntries(given)
    : undefined;
}
