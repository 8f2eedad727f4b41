// Results to paste to a friend. They tell how the game went, and nothing of any card.
import { isBlind } from '../engine/game';
import { formatSize } from '../engine/size';
import { boardMark } from '../records/player-view';
import { scoreOf, seedOf, sizeOf, type GameRecord } from '../records/record';
import { barOf, GLYPHS, type Charset } from '../text/glyphs';
import { shellWord } from '../text/shell';
import { flagText, optionFlags } from './flags';

const NO_SEED = 'This board has no seed, so it cannot be sent.';
/** What a list is called that came from `/dev/stdin` or from `<(...)`. */
const PIPE_NAME = /^(stdin|\d+)$/;
const NO_FILE = 'This list was not a file, so its board cannot be sent.';

/** A heading, the score and a picture. */
export function sharedResult(
  record: GameRecord,
  charset: Charset,
  details: readonly string[] = [],
): [string, string, string] {
  const glyphs = GLYPHS[charset];
  const { title, score, picture } = record.mode.words.shared(record, {
    ...glyphs,
    bar: (share) => barOf(share, glyphs),
  });
  const heading = [
    `Memory ${title}`,
    ...details,
    ...(isBlind(record.game.rules) ? ['blind'] : []),
    ...(record.isUnranked ? ['practice'] : []),
  ];
  return [heading.join(', '), score, picture];
}

/** The result, and the command that deals the same cards. */
export function challengeText(
  record: GameRecord,
  charset: Charset,
  platform: NodeJS.Platform,
): [string, string, string, string] {
  // All four lines may be pasted into a shell, so a file's name is quoted in the heading too.
  const quote = (text: string) => shellWord(text, platform, charset === 'ascii');
  const mark = boardMark(record);
  const details = [quote(record.deck), ...(mark ? [`board ${mark}`] : [])];
  return [...sharedResult(record, charset, details), commandFor(record, quote)];
}

function commandFor(record: GameRecord, quote: (text: string) => string): string {
  const [seed, { score }, { mode }] = [seedOf(record), scoreOf(record), record];
  if (seed === null) return NO_SEED;
  if (!record.list && PIPE_NAME.test(record.deck)) return NO_FILE;
  const flag = (name: string, value: string) => flagText(name, value, quote);
  const board = [
    flag('size', formatSize(sizeOf(record))),
    flag('reveal', record.game.rules.reveal),
  ];
  return [
    'memory',
    ...(mode.boards ? [mode.name] : board),
    flag('deck', fileNameOf(record)),
    ...optionFlags(record.list?.options ?? {}, quote),
    flag('seed', seed),
    ...(score > 0 ? [flag('beat', String(score))] : []),
  ].join(' ');
}

/** The name as it is on disk, where the deck's name is tidied. `./` marks a file named like a deck. */
function fileNameOf({ list, deck }: GameRecord): string {
  if (!list || deck.startsWith('./')) return deck;
  return list.path.split(list.path.startsWith('/') ? '/' : /[\\/]/).at(-1) ?? deck;
}
