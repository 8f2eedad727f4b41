import { cardsIn } from '../engine/deck';
import { MAX_CARDS } from '../engine/size';
import { excerpt } from '../text/clean';
import { count } from '../text/numbers';
import { flagOf, type Doubt, type Finding } from './import/findings';
import type { WordList } from './import/word-list';
import type { OpenDeck } from './open';
import { skippedText } from './photo-folder';

/** What `memory deck` prints. The findings come last, where a long list leaves them in view. */
export function deckPage({ deck, list, isFolder }: OpenDeck): string[] {
  const findingLine = ({ line, text, reason }: Finding) =>
    isFolder ? `  ${text}: ${reason}` : `  line ${line} (${reason}): ${text}`;
  const section = (title: string, findings: readonly Finding[] = []) =>
    findings.length === 0 ? [] : ['', title, ...findings.map(findingLine)];
  const shared = deck.fair.length < Math.min(deck.pairs.length, MAX_CARDS / 2);
  return [
    `${deck.name}: ${count(deck.pairs.length, 'pair')}${list ? `, ${list.origin}` : ''}.`,
    ...(list?.chosen ? [columnsText(list.chosen)] : []),
    `It can fill ${cardsIn(deck)} cards${shared ? ', as rows that share a face never meet on a board' : ''}.`,
    '',
    ...deck.pairs.map(([front, back]) => (isFolder ? `  ${front}` : `  ${front} = ${back}`)),
    ...section('Skipped:', list?.skipped),
    ...section('Please check:', warningsOf(list)),
  ];
}

const columnsText = (columns: readonly string[]) =>
  `The faces come from columns ${columns.join(' and ')}; the others are left out.`;

/** The flag for the next likeliest reading, and a pair of that reading. */
function adviceFor(doubt: Doubt): string {
  const pair = doubt.instead?.map((face) => excerpt(face)).join(' = ');
  const flag = flagOf(doubt, process.platform);
  return flag && `; ${flag} changes that${pair ? `, to "${pair}"` : ''}`;
}

export const encodingNotice = ({ deck, list }: OpenDeck): string | null =>
  list?.guessedEncoding
    ? `${deck.name} is not Unicode, and is read as ${list.guessedEncoding}. If letters look wrong, give --encoding.`
    : null;

/** The doubts about the whole list, and then those about single lines. */
function warningsOf(list: WordList | null): Finding[] {
  const doubts = (list?.doubts ?? []).map((doubt) => ({
    line: doubt.line,
    text: doubt.text,
    reason: doubt.note + adviceFor(doubt),
    doubtful: true,
  }));
  return [...doubts, ...(list?.warnings ?? [])];
}

/** What `memory deck --json` prints. Its keys are public. */
export function deckJson({ deck, list }: OpenDeck): object {
  const plain = (findings: readonly Finding[] = []) =>
    findings.map(({ line, text, reason }) => ({ line, text, reason }));
  return {
    pairs: deck.pairs,
    cards: cardsIn(deck),
    skipped: plain(list?.skipped),
    warnings: plain(warningsOf(list)),
    columns: list?.columns ?? [],
  };
}

/** The same news as `deckNotice` in one line, which quotes nothing from the file. */
export function shortDeckNotice({ list, isFolder }: OpenDeck): string | null {
  if (!list) return null;
  if (isFolder) return folderNotice(list);
  const why = '"memory deck FILE" says why.';
  if (list.doubts.some(({ serious }) => serious)) return `This list may be read wrongly: ${why}`;
  const lines = doubtfulLines(list);
  return lines && `Check ${lines} of this list: ${why}`;
}

function folderNotice({ skipped: [first, ...others] }: WordList): string | null {
  const more = others.length > 0 ? ` "memory deck FOLDER" names ${others.length} more.` : '';
  return first ? skippedText(first) + more : null;
}

/** Such as "line 3 and 2 more". */
function doubtfulLines({ skipped, warnings }: WordList): string | null {
  const [first, ...others] = [...skipped, ...warnings].filter(({ doubtful }) => doubtful);
  if (!first) return null;
  return `line ${first.line}${others.length > 0 ? ` and ${others.length} more` : ''}`;
}

/** A package can have a doubt for each type of note, and `memory deck` shows them all. */
const MAX_DOUBTS = 3;

/** The text for the start of a game, if the list may not have been read as it was meant. */
export function deckNotice({ deck, list, isFolder }: OpenDeck): string | null {
  if (!list) return null;
  if (isFolder) return folderNotice(list);
  const guesses = list.doubts
    .slice(0, MAX_DOUBTS)
    .map((doubt) => `${doubt.note}, as in "${doubt.text}"${adviceFor(doubt)}.`);
  const lines = doubtfulLines(list);
  if (guesses.length === 0)
    return lines && `Check ${lines} of ${deck.name}: "memory deck FILE" says why.`;
  const check = lines ? ` Check ${lines} too.` : '';
  return `${deck.name}: ${guesses.join(' Also, ')}${check}`;
}
