import { accept, refuse, type Result } from '../engine/result';
import { excerpt } from '../text/clean';

/** Each flag, with the value that it takes and its line in the help. */
export const FLAGS = {
  size: ['N|RxC', 'an even number of cards from 2 to 52, or rows by columns'],
  deck: ['NAME|FILE', 'letters (default), emoji, sums, hiragana, or a word list'],
  vs: ['LEVEL', 'play the computer: easy, medium, hard or perfect'],
  players: ['N', 'play with 2, 3 or 4 people at one keyboard'],
  reveal: ['each|both', 'turn each card as it is picked, or both together, blind'],
  daily: ['', "play today's deal, the same for everyone"],
  resume: ['', 'go on with the game that you left'],
  seed: ['TEXT', 'get the same deal on every machine'],
  deal: ['LETTERS', 'set the cards yourself, as in CBACAB'],
  plain: ['', 'play line by line, for screen readers and scripts'],
  ascii: ['', 'write nothing but ASCII'],
  'no-mouse': ['', 'leave the mouse to the terminal'],
  'no-save': ['', 'write nothing to disk'],
  json: ['', 'print stats, review or deck as JSON'],
  help: ['', 'show this help'],
  version: ['', 'show the version'],
} as const;

export type Flag = keyof typeof FLAGS;

export interface Words {
  /** A flag that takes no value has the empty text. */
  readonly flags: Partial<Record<Flag, string>>;
  readonly rest: readonly string[];
}

const SHORT: Readonly<Record<string, string>> = {
  '-h': '--help',
  '-v': '--version',
  '-V': '--version',
};

export const isFlag = (name: string): name is Flag => Object.hasOwn(FLAGS, name);

export function readFlags(args: readonly string[]): Result<Words> {
  const flags: Words['flags'] = {};
  const rest: string[] = [];
  const queue = [...args];
  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    if (arg === '--') rest.push(...queue.splice(0));
    else if (!arg.startsWith('-')) rest.push(arg);
    else {
      const [, name = '', joined] = /^--([^=]*)(?:=(.*))?$/s.exec(SHORT[arg] ?? arg) ?? [];
      if (!isFlag(name)) return refuse(`Unknown flag ${excerpt(arg)}.`);
      const [wanted] = FLAGS[name];
      if (!wanted && joined !== undefined) return refuse(`--${name} takes no value.`);
      const value = joined ?? (wanted && !queue[0]?.startsWith('--') ? queue.shift() : '');
      if (wanted && !value) return refuse(`--${name} needs a value: --${name} ${wanted}.`);
      flags[name] = value;
    }
  }
  return accept({ flags, rest });
}
