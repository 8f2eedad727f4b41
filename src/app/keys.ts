import type { PromptRow, Screen } from './model';

type Plain =
  | 'confirm'
  | 'back'
  | 'erase'
  | 'yes'
  | 'start'
  | 'daily'
  | 'resume'
  | 'restart'
  | 'new'
  | 'help'
  | 'stats'
  | 'quit'
  | 'review'
  | 'next-slip'
  | 'previous-slip';

/** What a key or a click asks for. */
export type Command =
  | { readonly do: Plain }
  | { readonly do: 'move'; readonly right: number; readonly down: number }
  | { readonly do: 'type'; readonly text: string }
  | { readonly do: 'pick'; readonly card: number }
  | { readonly do: 'choose'; readonly row: PromptRow; readonly index: number }
  | { readonly do: 'step'; readonly index: number };

export interface Binding {
  readonly keys: readonly string[];
  readonly command: Command;
  /** The key and its purpose on the hint line. */
  readonly hint?: readonly [string, string];
  /** The same at more length, for the help. */
  readonly help?: readonly [string, string];
}

const move = (right: number, down: number): Command => ({ do: 'move', right, down });

const LEFT: Binding = { keys: ['left', 'h'], command: move(-1, 0) };
const RIGHT: Binding = { keys: ['right', 'l'], command: move(1, 0) };
const UP: Binding = { keys: ['up', 'k'], command: move(0, -1) };
const DOWN: Binding = { keys: ['down', 'j'], command: move(0, 1) };
const ARROWS = [LEFT, RIGHT, UP, DOWN];
const CONFIRM: Binding = { keys: ['enter', ' '], command: { do: 'confirm' } };
const ERASE: Binding = { keys: ['backspace'], command: { do: 'erase' } };
const ESCAPE: Binding = { keys: ['escape'], command: { do: 'back' } };
const BACK: Binding = { ...ESCAPE, hint: ['esc', 'back'] };

/** A letter that stands for itself on the hint line and in the help. */
function letter(key: string, command: Plain, hint: string, help: string): Binding {
  return { keys: [key], command: { do: command }, hint: [key, hint], help: [key, help] };
}

const RESTART = letter('r', 'restart', 'restart', 'start again at the same size');
const NEW = letter('n', 'new', 'new game', 'choose another size, opponent or deck');
const STATS = letter('s', 'stats', 'stats', 'show your statistics');
const HELP = letter('?', 'help', 'help', 'show this help');
const QUIT = letter('q', 'quit', 'quit', 'quit');

const PAGE: readonly Binding[] = [
  { ...UP, hint: ['up', 'scroll'] },
  { ...DOWN, hint: ['down', 'scroll'] },
  { ...BACK, keys: ['escape', 'enter', ' ', 'backspace'] },
];

/** The one table behind the input, the hint line and the help. */
export const BINDINGS: Readonly<Record<Screen, readonly Binding[]>> = {
  prompt: [
    ...ARROWS,
    { keys: ['tab'], command: move(0, 1) },
    CONFIRM,
    ERASE,
    ESCAPE,
    { keys: ['d'], command: { do: 'daily' } },
    { keys: ['r'], command: { do: 'resume' } },
    STATS,
    HELP,
    QUIT,
  ],
  play: [
    { ...LEFT, help: ['arrows, hjkl', 'move the cursor'] },
    RIGHT,
    UP,
    DOWN,
    {
      ...CONFIRM,
      hint: ['enter', 'turn'],
      help: ['enter, space', 'turn the card; or click it, or type its number'],
    },
    ERASE,
    ESCAPE,
    RESTART,
    NEW,
    STATS,
    HELP,
    QUIT,
  ],
  won: [
    ...ARROWS,
    { keys: ['tab'], command: move(1, 0) },
    CONFIRM,
    letter('v', 'review', 'review', 'review a finished game, guess by guess'),
    { ...RESTART, hint: ['r', 'play again'] },
    { ...NEW, hint: ['n', 'new size'] },
    STATS,
    { keys: HELP.keys, command: HELP.command },
    QUIT,
  ],
  review: [
    { ...LEFT, hint: ['left', 'earlier'] },
    { ...RIGHT, hint: ['right', 'later'] },
    {
      keys: ['n', 'tab', 'down', 'j', 'enter', ' '],
      command: { do: 'next-slip' },
      hint: ['n', 'next slip'],
    },
    { keys: ['p', 'up', 'k'], command: { do: 'previous-slip' }, hint: ['p', 'previous'] },
    { keys: ['home'], command: { do: 'step', index: 0 } },
    { keys: ['end'], command: { do: 'step', index: Infinity } },
    { ...BACK, keys: ['escape', 'v', 'backspace'] },
    { keys: HELP.keys, command: HELP.command },
    QUIT,
  ],
  help: [...PAGE, { keys: HELP.keys, command: BACK.command }, QUIT],
  stats: [...PAGE, { keys: STATS.keys, command: BACK.command }, QUIT],
  confirm: [
    { keys: ['y'], command: { do: 'yes' }, hint: ['y', 'yes'] },
    { keys: ['n'], command: BACK.command, hint: ['n', 'no, play on'] },
    { keys: QUIT.keys, command: QUIT.command },
  ],
  'too-small': [ESCAPE, NEW, QUIT],
};

export function commandFor(screen: Screen, key: string): Command | undefined {
  return BINDINGS[screen].find(({ keys }) => keys.includes(key.toLowerCase()))?.command;
}
