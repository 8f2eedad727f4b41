import { partnerOf } from '../../engine/deal';
import { isSolo, isTaken, turnedOf } from '../../engine/game';
import { computerStalled, isComputersTurn, type GameRecord } from '../../records/record';
import { quotedFace } from '../../messages/face';
import { pairText, playerName, STALLED, turnsLine, whoseTurn } from '../../messages/game';
import type { Board } from '../model';
import { typedCard } from '../play';
import { widestFace } from './cards';
import type { Span } from './scene';

/** The smallest card shows this much, so only wider faces need spelling out. */
const ALWAYS_FITS = 3;

/** What the line below the board says while a game is under way. */
export function messageOf(board: Board): Span {
  const { record, cursor, typed } = board;
  const { game } = record;
  if (typed !== '') {
    return typedCard(board) === null
      ? {
          text: `There is no card ${typed}: they go from 1 to ${record.faces.length}.`,
          tone: 'bad',
        }
      : { text: `Card ${typed}: press Enter to turn it.`, tone: 'accent' };
  }

  const wordy = widestFace(record) > ALWAYS_FITS;
  const spelled = turnedOf(game)
    .map((card) => quotedFace(record, card))
    .join(' and ');
  if (computerStalled(record))
    return { text: wordy ? `${STALLED} ${spelled}` : STALLED, tone: 'accent' };
  if (game.first !== null) return { text: halfway(record, game.first) };
  if (game.last?.outcome === 'miss') {
    const next = isComputersTurn(record) ? '' : ' Pick a card to go on.';
    return {
      text: `No match${wordy ? `: ${spelled}` : ''}.${turnNote(record)}${next}`,
      tone: 'bad',
    };
  }
  if (
    wordy &&
    isTaken(game, cursor) &&
    !turnedOf(game).includes(cursor) &&
    !isComputersTurn(record)
  ) {
    return { text: pairText(record, [cursor, partnerOf(game.rules.deal, cursor)]) };
  }
  if (game.last?.outcome === 'again') return { text: 'You had found that pair already.' };
  if (game.last) {
    const taker = isSolo(game) ? '' : ` for ${playerName(record, game.turn).replace('You', 'you')}`;
    return { text: `A match${taker}: ${pairText(record, game.last.cards)}`, tone: 'good' };
  }
  return {
    text: isComputersTurn(record) ? 'The computer is choosing.' : `Pick a card.${turnNote(record)}`,
  };
}

const turnNote = (record: GameRecord) => (isSolo(record.game) ? '' : ` ${whoseTurn(record)}.`);

function halfway(record: GameRecord, first: number): string {
  const { game } = record;
  if (game.rules.reveal === 'both')
    return `Card ${first + 1} is marked. Pick a second, and both turn.`;
  return isSolo(game)
    ? `Find the match for ${quotedFace(record, first)}.`
    : turnsLine(record, game.turn, first);
}
