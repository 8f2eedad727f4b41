import { cardsIn } from '../engine/deck';
import { MAX_CARDS } from '../engine/size';
import { count } from '../text/numbers';
import type { Finding } from './import/findings';
import { nameOf } from './import/hints';
import type { OpenDeck } from './open';

/** What `memory deck` prints. The findings come last, where a long list leaves them in view. */
export function deckPage({ deck, list }: OpenDeck): string[] {
  const section = (title: string, findings: readonly Finding[] = []) =>
    findings.length === 0
      ? []
      : [
          '',
          title,
          ...findings.map(({ line, text, reason }) => `  line ${line} (${reason}): ${text}`),
        ];
  const shared = deck.fair.length < Math.min(deck.pairs.length, MAX_CARDS / 2);
  return [
    `${deck.name}: ${count(deck.pairs.length, 'pair')}${list ? splitText(list.separators) : ''}.`,
    ...(list?.columns ? [columnsText(list.columns)] : []),
    `It can fill ${cardsIn(deck)} cards${shared ? ', as rows that share a face never meet on a board' : ''}.`,
    '',
    ...deck.pairs.map(([front, back]) => `  ${front} = ${back}`),
    ...section('Skipped:', list?.skipped),
    ...section('Please check:', list?.warnings),
  ];
}

const columnsText = (columns: readonly number[]) =>
  `The faces come from columns ${columns.join(' and ')}; the others are left out.`;

function splitText([separator]: readonly string[]): string {
  if (separator === undefined) return ', each a word with itself';
  return `, split at each ${nameOf(separator)}`;
}

/** What `memory deck --json` prints. Its keys are public. */
export function deckJson({ deck, list }: OpenDeck): object {
  const plain = (findings: readonly Finding[] = []) =>
    findings.map(({ line, text, reason }) => ({ line, text, reason }));
  return {
    pairs: deck.pairs,
    cards: cardsIn(deck),
    skipped: plain(list?.skipped),
    warnings: plain(list?.warnings),
  };
}

/** A line for the start of a game, if some rows may not have been read as they were meant. */
export function deckNotice({ deck, list }: OpenDeck): string | null {
  const doubts = [...(list?.skipped ?? []), ...(list?.warnings ?? [])].filter(
    (finding) => finding.doubtful,
  );
  const [first] = doubts;
  if (!first) return null;
  const more = doubts.length > 1 ? ` and ${doubts.length - 1} more` : '';
  return `Check line ${first.line}${more} of ${deck.name}: "memory deck FILE" says why.`;
}
