import { parseArgs } from 'node:util';
import { BUILT_IN_DECKS } from '../decks/built-in';
import { REVEALS } from '../engine/game';
import { accept, refuse, type Result } from '../engine/result';
import { LEVELS } from '../opponents/opponent';
import { PICTURE_KINDS, THEMES } from '../records/settings';
import { PRESET_CARDS } from '../records/setup';
import { excerpt } from '../text/clean';

/** What a shell offers for a value. */
export interface Values {
  readonly words?: readonly (string | number)[];
  readonly files?: boolean;
}

export const DECK_NAMES = BUILT_IN_DECKS.map(({ name }) => name);

/** Each flag, with the value that it takes, its line in the help, and its usual values. */
export const FLAGS = {
  size: [
    'N|RxC',
    'an even number of cards from 2 to 52, or rows by columns',
    { words: PRESET_CARDS },
  ],
  deck: ['NAME|PATH', DECK_NAMES.join(', '), { words: DECK_NAMES, files: true }],
  reveal: [
    'each|both',
    'turn each card as it is picked, or both together, blind',
    { words: REVEALS },
  ],
  resume: ['', 'go on with the game that you left'],
  deal: ['LETTERS', 'set the cards yourself, as in CBACAB'],
  vs: ['LEVEL', 'play the computer: easy, medium, hard or perfect', { words: LEVELS }],
  players: ['N', 'play with 2, 3 or 4 people at one keyboard', { words: [2, 3, 4] }],
  names: ['A,B', 'what the players are called'],
  tries: ['A,B', "the misses that each player's turn lasts, from 1 to 5"],
  listen: ['ADDR:PORT', 'where to listen, instead of on private addresses'],
  daily: ['', "play today's deal, the same for everyone"],
  seed: ['TEXT', 'get the same deal on every machine'],
  beat: ['N', 'the score to beat: guesses, or the pairs of a climb'],
  duel: ['', 'review your last game of two players instead'],
  new: ['N', 'meet N new words a day instead of 10'],
  quiz: ['', 'only ask; leave out meeting the words and the game'],
  write: ['', 'type each answer, instead of choosing it'],
  reverse: ['', 'ask the other way round; for words too'],
  practice: ['', 'drill the weakest words, without moving their schedule'],
  columns: ['A,B', 'the two columns, by number or heading; 1+2,3 joins two'],
  separator: ['TEXT', 'what stands between the columns'],
  encoding: ['NAME', 'such as windows-1251 or shift_jis'],
  sheet: ['NAME', 'the sheet of a workbook'],
  header: ['', 'the first row holds headings'],
  'no-header': ['', 'the first row is a pair'],
  subfolders: ['', 'take the photos of the folders inside a folder too'],
  reset: ['', 'forget the options that are remembered for the list'],
  profile: ['NAME', "keep one person's games, words and settings apart"],
  'screen-reader': ['', 'short sentences, made to be heard'],
  plain: ['', 'play line by line, with the board drawn in text'],
  ascii: ['', 'write nothing but ASCII'],
  theme: [
    'dark|light',
    "the terminal's background, if it is not found by asking",
    { words: THEMES },
  ],
  pictures: [
    'KIND',
    'how pictures are drawn: auto, kitty, sixel or blocks',
    { words: PICTURE_KINDS },
  ],
  'no-animation': ['', 'keep the cards still'],
  'no-mouse': ['', 'leave the mouse to the terminal'],
  'no-save': ['', 'write nothing to disk'],
  json: ['', 'print stats, review, deck or words as JSON'],
  help: ['', 'show this help'],
  version: ['', 'show the version'],
} as const;

export type Flag = keyof typeof FLAGS;

export const valuesOf = (flag: Flag): Values => FLAGS[flag][2] ?? {};

/** A flag that takes no value has the empty text. */
export type Flags = Partial<Record<Flag, string>>;

const SHORT = new Map([
  ['-h', 'help'],
  ['-v', 'version'],
  ['-V', 'version'],
]);

export const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

export function readFlags(args: readonly string[]): Result<{ flags: Flags; words: string[] }> {
  const options = Object.fromEntries(
    Object.entries(FLAGS).map(([name, [value]]) => [
      name,
      { type: value ? 'string' : 'boolean' } as const,
    ]),
  );
  // Not strict, since its own errors speak to programmers and not to players.
  const { tokens } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const flags: Flags = {};
  const words: string[] = [];
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    const typed = args[token.index] ?? '';
    const isAfterTerminator = args.slice(0, token.index).includes('--');
    if (token.kind === 'positional' && (typed !== '-' || isAfterTerminator)) {
      words.push(typed);
      continue;
    }
    const name = SHORT.get(typed) ?? (token.kind === 'option' ? token.name : '');
    if (!isFlag(name)) return refuse(`Unknown flag ${excerpt(typed)}.`);
    const [wanted] = FLAGS[name];
    const { value } = token;
    if (!wanted && value !== undefined) return refuse(`--${name} takes no value.`);
    const isNextFlag = !typed.includes('=') && value?.startsWith('--');
    if (wanted && (!value || isNextFlag))
      return refuse(`--${name} needs a value: --${name} ${wanted}.`);
    flags[name] = value ?? '';
  }
  return accept({ flags, words });
}
