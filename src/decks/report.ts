import { cardsIn } from '../engine/deck';
import { MAX_CARDS } from '../engine/size';
import { optionArguments, optionsText } from '../messages/flags';
import { excerpt } from '../text/clean';
import { count } from '../text/numbers';
import { shellWord } from '../text/shell';
import { flagOf, type Doubt, type Finding } from './import/findings';
import type { WordList } from './import/word-list';
import type { OpenDeck } from './open';
import { leftOutLines, skippedText, SUBFOLDERS_ADVICE } from './photo-folder';

/** What `memory deck` prints. The findings come last, where a long list leaves them in view. */
export function deckPage({ deck, list, album }: OpenDeck): string[] {
  const findingLine = ({ line, text, reason }: Finding) =>
    album ? `  ${text}: ${reason}` : `  line ${line} (${reason}): ${text}`;
  const section = (title: string, findings: readonly Finding[] = []) =>
    findings.length === 0 ? [] : ['', title, ...findings.map(findingLine)];
  const shared = deck.fair.length < Math.min(deck.pairs.length, MAX_CARDS / 2);
  return [
    `${deck.name}: ${count(deck.pairs.length, 'pair')}${list ? `, ${list.origin}` : ''}.`,
    ...(list?.chosen ? [columnsText(list.chosen)] : []),
    ...(list && !album ? [`It is read with ${flagsOf(list)}.`] : []),
    `It can fill ${cardsIn(deck)} cards${shared ? ', as rows that share a face never meet on a board' : ''}.`,
    '',
    ...deck.pairs.map(([front, back]) => (album ? `  ${front}` : `  ${front} = ${back}`)),
    ...section('Skipped:', list?.skipped),
    ...section('Please check:', warningsOf(list)),
    ...(album ? leftOutLines(album.leftOut).flatMap((line) => ['', line]) : []),
    ...(album?.offersSubfolders ? [SUBFOLDERS_ADVICE] : []),
  ];
}

const flagsOf = ({ reading }: WordList) => optionsText(reading, process.platform);

const columnsText = (columns: readonly string[]) =>
  `The faces come from columns ${columns.join(' and ')}; the others are left out.`;

/** The flag for the next likeliest reading, and a pair of that reading. */
function adviceFor(doubt: Doubt): string {
  const pair = doubt.instead?.map((face) => excerpt(face)).join(' = ');
  const flag = flagOf(doubt, process.platform);
  return flag && `; ${flag} changes that${pair ? `, to "${pair}"` : ''}`;
}

/** What a dialogue says in place of the preview. `joint` stands between the two faces. */
export function firstOpeningNotice({ deck, list }: OpenDeck, joint: string): string | null {
  if (!list) return null;
  const first = deck.pairs[0]?.map((face) => excerpt(face)).join(joint) ?? '';
  return `${deck.name} has ${count(deck.pairs.length, 'pair')}, and starts with "${first}". If that is wrong, change ${flagsOf(list)}.`;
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
export function deckJson({ deck, list, album }: OpenDeck): object {
  const plain = (findings: readonly Finding[] = []) =>
    findings.map(({ line, text, reason }) => ({ line, text, reason }));
  return {
    pairs: deck.pairs,
    cards: cardsIn(deck),
    skipped: plain(list?.skipped),
    warnings: plain(warningsOf(list)),
    columns: list?.columns ?? [],
    reading: optionArguments(list?.reading ?? {}),
    ...(album && { leftOut: album.leftOut }),
  };
}

/** The command that reports on a list as it is read now, to be pasted. A pipe cannot be read again. */
function seeReport({ source }: OpenDeck): string {
  if (!source) return '"memory deck" says why, if you give it the same list.';
  const { platform } = process;
  const words = [shellWord(source.path, platform), optionsText(source.options, platform)];
  return `this says why: memory deck ${words.join(' ').trim()}`;
}

/** For the full screen, whose preview has shown the doubts about the whole list. */
export function linesNotice(opened: OpenDeck): string | null {
  const { deck, list, source, album } = opened;
  if (!list) return null;
  const [first, ...others] = list.skipped;
  if (album) {
    const more = others.length > 0 ? ` So are ${others.length} more; ${seeReport(opened)}` : '';
    return first ? skippedText(first) + more : null;
  }
  // A pipe gets no preview.
  if (!source && list.doubts.length > 0)
    return `${deck.name} may be read wrongly; ${seeReport(opened)}`;
  const lines = doubtfulLines(list);
  return lines && `Check ${lines} of ${deck.name}; ${seeReport(opened)}`;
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
export function deckNotice(opened: OpenDeck): string | null {
  const { deck, list, album } = opened;
  if (album?.offersSubfolders)
    return [linesNotice(opened), SUBFOLDERS_ADVICE].filter(Boolean).join(' ');
  if (!list?.doubts.length) return linesNotice(opened);
  const guesses = list.doubts
    .slice(0, MAX_DOUBTS)
    .map((doubt) => `${doubt.note}, as in "${doubt.text}"${adviceFor(doubt)}.`);
  const lines = doubtfulLines(list);
  return `${deck.name}: ${guesses.join(' Also, ')}${lines ? ` Check ${lines} too.` : ''}`;
}
