// Results to paste to a friend. They tell how each guess went, and nothing of any card.
import { countSlips } from '../analysis/review';
import { CLIMB_CARDS, type Climb } from '../engine/climb';
import { isBlind } from '../engine/game';
import { formatSize } from '../engine/size';
import { boardMark } from '../records/player-view';
import { climbOf, reviewOf, seedOf, sizeOf, type GameRecord } from '../records/record';
import { barOf, GLYPHS, type Charset, type Glyphs } from '../text/glyphs';
import { clock, count, guesses, tenths } from '../text/numbers';
import { shellWord } from '../text/shell';
import { flagText, optionFlags } from './flags';
import { sizeText } from './game';
import { isNewMatch } from './review';

const NO_SEED = 'This board has no seed, so it cannot be sent.';
/** What a list is called that came from `/dev/stdin` or from `<(...)`. */
const PIPE_NAME = /^(stdin|\d+)$/;
const NO_FILE = 'This list was not a file, so its board cannot be sent.';

export const dailyResult = (record: GameRecord, charset: Charset): string[] => [
  heading(record, []),
  scoreLine(record),
  squares(record, charset),
];

/** A heading, the score, a square for each guess, and the command that deals the same board. */
export function challengeText(
  record: GameRecord,
  charset: Charset,
  platform: NodeJS.Platform,
): [string, string, string, string] {
  // All four lines may be pasted into a shell, so a file's name is quoted in the heading too.
  const quote = (text: string) => shellWord(text, platform, charset === 'ascii');
  const mark = boardMark(record);
  const climb = climbOf(record);
  return [
    heading(record, [quote(record.deck), ...(mark ? [`board ${mark}`] : [])]),
    climb
      ? `${count(climb.score, 'pair')} in ${clock(record.elapsedMs)}, board ${climb.board + 1} of ${climb.boards}`
      : scoreLine(record),
    climb ? stairs(climb, GLYPHS[charset]) : squares(record, charset),
    commandFor(record, quote),
  ];
}

/** A rising bar for each board that was cleared, and a dot for each other one. */
const stairs = ({ board, boards, hearts }: Climb, glyphs: Glyphs): string =>
  Array.from({ length: boards }, (_, at) =>
    at < board || hearts > 0 ? barOf(at / (CLIMB_CARDS.length - 1), glyphs) : glyphs.dot,
  ).join('');

function heading(record: GameRecord, details: readonly string[]): string {
  return [
    record.daily
      ? `Memory daily ${record.daily}`
      : `Memory ${record.climb ? 'climb' : sizeText(sizeOf(record))}`,
    ...details,
    ...(isBlind(record.game.rules) ? ['blind'] : []),
    ...(record.isUnranked ? ['practice'] : []),
  ].join(', ');
}

function scoreLine(record: GameRecord): string {
  const review = reviewOf(record);
  const slipped = countSlips(review);
  const slips = slipped
    ? `${count(slipped, 'slip')} cost ${tenths(review.slips)}`
    : 'no slips: flawless';
  return `${guesses(review.guesses)} (par ${tenths(review.par)}) in ${clock(record.elapsedMs)}, ${slips}`;
}

function squares(record: GameRecord, charset: Charset): string {
  const { moves } = reviewOf(record);
  const [match, miss, slip] = GLYPHS[charset].squares;
  return moves
    .map(({ cost }, index) => (cost > 0 ? slip : isNewMatch(record, moves, index) ? match : miss))
    .join('');
}

function commandFor(record: GameRecord, quote: (text: string) => string): string {
  const seed = seedOf(record);
  if (seed === null) return NO_SEED;
  if (!record.list && PIPE_NAME.test(record.deck)) return NO_FILE;
  const flag = (name: string, value: string) => flagText(name, value, quote);
  const cards = [
    flag('deck', fileNameOf(record)),
    ...optionFlags(record.list?.options ?? {}, quote),
    flag('seed', seed),
  ];
  if (record.climb) return ['memory climb', ...cards].join(' ');
  const rules = [
    flag('size', formatSize(sizeOf(record))),
    flag('reveal', record.game.rules.reveal),
  ];
  return ['memory', ...rules, ...cards, flag('beat', String(record.game.guesses))].join(' ');
}

/** The name as it is on disk, where the deck's name is tidied. `./` marks a file named like a deck. */
function fileNameOf({ list, deck }: GameRecord): string {
  if (!list || deck.startsWith('./')) return deck;
  return list.path.split(list.path.startsWith('/') ? '/' : /[\\/]/).at(-1) ?? deck;
}
