import { RUNS } from '../modes/all';
import { COMMANDS, type Command } from './commands';
import { FLAGS, type Flag } from './flags';

const row = (what: string, purpose: string) => `  ${what.padEnd(20)}${purpose}`;

const flags = (...names: Flag[]) =>
  names.map((name) => row(`--${name} ${FLAGS[name][0]}`, FLAGS[name][1]));

function command(name: Command): string {
  const { about, operand } = COMMANDS[name];
  return row(`memory ${name} ${operand?.name ?? ''}`, about);
}

export const helpPage = (): string[] => [
  'The card game Memory, in your terminal.',
  '',
  'Play:',
  row('memory', COMMANDS.play.about),
  ...flags('size', 'deck'),
  row('', 'or the path of a word list, or of a folder of photos'),
  ...flags('subfolders', 'reveal', 'resume', 'deal'),
  ...RUNS.map(({ name, about }) => row(`memory ${name}`, about)),
  '',
  'Play with others:',
  ...flags('vs', 'players', 'names', 'tries', 'daily', 'seed', 'beat', 'profile'),
  command('host'),
  ...flags('listen'),
  command('share'),
  '',
  'See how you did:',
  command('review'),
  ...flags('duel'),
  command('stats'),
  '',
  'Learn a word list:',
  command('learn'),
  ...flags('new', 'quiz', 'write', 'reverse', 'practice'),
  command('words'),
  '',
  'Open your own list (text, CSV, Excel, Anki, JSON or Markdown):',
  command('deck'),
  ...flags('columns', 'separator', 'encoding', 'sheet', 'header', 'no-header', 'reset'),
  '',
  'Suit your terminal, your screen reader or a script:',
  ...flags(
    'screen-reader',
    'plain',
    'ascii',
    'theme',
    'pictures',
    'no-animation',
    'no-mouse',
    'no-save',
    'json',
    'help',
    'version',
  ),
  '  memory completion SHELL',
  row('', COMMANDS.completion.about),
  '',
  'Examples:',
  '  memory --deck animals           pictures, for the youngest',
  '  memory --deck ~/Pictures/Zoo    a pair of each of your photos',
  '  memory --size 4x6 --vs hard     24 cards against the computer',
  '  memory --deck words.csv         a game of your own list',
  '  memory learn capitals           five minutes a day',
];
