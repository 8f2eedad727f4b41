import { FLAGS } from './flags';

export function helpPage(): string[] {
  const flags = Object.entries(FLAGS).map(
    ([name, [value, purpose]]) => `  ${`--${name} ${value}`.padEnd(20)}${purpose}`,
  );
  return [
    'The card game Memory, in your terminal.',
    '',
    'Usage:',
    '  memory [flags]      play',
    '  memory stats        your games, bests and trend',
    '  memory review       your last solo game: how much was memory, how much luck',
    '  memory deck FILE    what a word list is understood to hold',
    '',
    'Flags:',
    ...flags,
    '',
    'Examples:',
    '  memory                          choose a size and play',
    '  memory --size 4x6 --vs hard     24 cards against the computer',
    '  memory --deck words.csv         learn your own list',
    '  memory --plain --deal CBACAB    a known game, line by line',
    '',
    'In the game, arrows or the mouse pick cards, ? shows the keys and q quits.',
  ];
}
