// The commands, and the flags that each takes. The parser, the help and the completions all go by this.
import { RUNS } from '../modes/all';
import { DECK_NAMES, FLAGS, type Flag, type Values } from './flags';

export const RULE_FLAGS: readonly Flag[] = [
  'deck',
  'vs',
  'players',
  'names',
  'tries',
  'reveal',
  'beat',
];
export const GAME_FLAGS: readonly Flag[] = [
  'size',
  ...RULE_FLAGS,
  'daily',
  'resume',
  'seed',
  'deal',
];
const LIST_FLAGS: readonly Flag[] = [
  'columns',
  'separator',
  'encoding',
  'sheet',
  'header',
  'no-header',
  'subfolders',
  'reset',
];
const LESSON_FLAGS: readonly Flag[] = ['new', 'quiz', 'write', 'reverse', 'practice'];
const TABLE_FLAGS: readonly Flag[] = [
  'size',
  'deck',
  'players',
  'names',
  'tries',
  'reveal',
  'seed',
  'deal',
  'listen',
];

export const SHELLS = ['bash', 'zsh', 'fish'] as const;

export interface CommandInfo {
  readonly about: string;
  /** The word after it: its name in the help, what an error asks for, and its values. */
  readonly operand?: Values & { readonly name: string; readonly wanted: string };
  /** Beside those that all commands take. */
  readonly flags: readonly Flag[];
}

const deck = (command: string) => ({
  name: 'DECK',
  wanted: `a file or a deck, as in: memory ${command} capitals`,
  words: DECK_NAMES,
  files: true,
});

const TABLE = {
  play: {
    about: 'choose a size and play; ? shows the keys, q quits',
    flags: [...GAME_FLAGS, ...LIST_FLAGS, 'listen'],
  },
  // Each mode of several boards is a command of this kind, under its own name.
  run: { about: '', flags: ['deck', 'seed', 'beat', ...LIST_FLAGS] },
  stats: { about: 'how long you hold a card, your games and bests', flags: ['json'] },
  review: {
    about: 'your last solo game: how much was memory, how much luck',
    flags: ['json', 'duel'],
  },
  share: { about: 'your last game alone, as a challenge to send', flags: [] },
  host: {
    about: 'open a table that friends join with ssh',
    flags: [...TABLE_FLAGS, ...LIST_FLAGS],
  },
  deck: {
    about: 'what it is understood to hold',
    operand: { name: 'FILE', wanted: 'a file', files: true },
    flags: [...LIST_FLAGS, 'json'],
  },
  learn: {
    about: "today's lesson of a file or a built-in deck",
    operand: deck('learn'),
    flags: [...LIST_FLAGS, ...LESSON_FLAGS, 'seed'],
  },
  words: {
    about: 'what you know, and what falls due',
    operand: deck('words'),
    flags: [...LIST_FLAGS, 'reverse', 'json'],
  },
  completion: {
    about: 'print a script that completes these words with Tab',
    operand: { name: 'SHELL', wanted: 'bash, zsh or fish', words: SHELLS },
    flags: [],
  },
} satisfies Record<string, CommandInfo>;

export type Command = keyof typeof TABLE;

export const COMMANDS: Readonly<Record<Command, CommandInfo>> = TABLE;

/** By the word that is typed. `play` has none. */
export const TYPED_COMMANDS: ReadonlyMap<string, CommandInfo> = new Map([
  ...RUNS.map(({ name, about }) => [name, { ...COMMANDS.run, about }] as const),
  ...Object.entries(COMMANDS).filter(([name]) => name !== 'play' && name !== 'run'),
]);

/** Its own, and those that belong to no command. */
export const flagsOf = ({ flags }: CommandInfo): Flag[] =>
  (Object.keys(FLAGS) as Flag[]).filter(
    (flag) =>
      flags.includes(flag) || Object.values(COMMANDS).every((other) => !other.flags.includes(flag)),
  );
