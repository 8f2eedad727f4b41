import { RUNS } from '../modes/all';
import { FLAGS, type Flag } from './flags';

const row = (what: string, purpose: string) => `  ${what.padEnd(20)}${purpose}`;

const flags = (...names: Flag[]) =>
  names.map((name) => row(`--${name} ${FLAGS[name][0]}`, FLAGS[name][1]));

export const helpPage = (): string[] => [
  'The card game Memory, in your terminal.',
  '',
  'Play:',
  row('memory', 'choose a size and play; ? shows the keys, q quits'),
  ...flags('size', 'deck', 'subfolders', 'reveal', 'resume', 'deal'),
  ...RUNS.map(({ name, about }) => row(`memory ${name}`, about)),
  '',
  'Play with others:',
  ...flags('vs', 'players', 'names', 'tries', 'daily', 'seed', 'beat', 'profile'),
  row('memory host', 'open a table that friends join with ssh'),
  ...flags('listen'),
  row('memory share', 'your last game alone, as a challenge to send'),
  '',
  'See how you did:',
  row('memory review', 'your last solo game: how much was memory, how much luck'),
  ...flags('duel'),
  row('memory stats', 'how long you hold a card, your games and bests'),
  '',
  'Learn a word list:',
  row('memory learn DECK', "today's lesson of a file or a built-in deck"),
  ...flags('new', 'quiz', 'write', 'reverse', 'practice'),
  row('memory words DECK', 'what you know, and what falls due'),
  '',
  'Open your own list (text, CSV, Excel, Anki, JSON or Markdown):',
  row('memory deck FILE', 'what it is understood to hold'),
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
  '',
  'Examples:',
  '  memory --deck animals           pictures, for the youngest',
  '  memory --deck ~/Pictures/Zoo    a pair of each of your photos',
  '  memory --size 4x6 --vs hard     24 cards against the computer',
  '  memory --deck words.csv         a game of your own list',
  '  memory learn capitals           five minutes a day',
];
