import { partnerOf } from '../../engine/deal';
import { isSolo, isTaken, turnedOf } from '../../engine/game';
import { computerStalled, isComputersTurn, type Round } from '../../engine/round';
import { quotedFace } from '../../words/face';
import { pairText, playerName, STALLED, turnsLine, whoseTurn } from '../../words/game';
import type { Board } from '../model';
import { typedCard } from '../play';
import { widestFace } from './cards';
import type { Span } from './scene';

/** The smallest card shows this much, so only wider faces need spelling out. */
const ALWAYS_FITS = 3;

/** What the line below the board says while a game is under way. */
export function messageOf(board: Board): Span {
  const { round, cursor, typed } = board;
  const { game } = round;
  if (typed !== '') {
    return typedCard(board) === null
      ? { text: `There is no card ${typed}: they go from 1 to ${round.faces.length}.`, tone: 'bad' }
      : { text: `Card ${typed}: press Enter to turn it.`, tone: 'accent' };
  }

  const wordy = widestFace(round) > ALWAYS_FITS;
  const spelled = turnedOf(game)
    .map((card) => quotedFace(round, card))
    .join(' and ');
  if (computerStalled(round))
    return { text: wordy ? `${STALLED} ${spelled}` : STALLED, tone: 'accent' };
  if (game.first !== null) return { text: halfway(round, game.first) };
  if (game.last?.outcome === 'miss') {
    const next = isComputersTurn(round) ? '' : ' Pick a card to go on.';
    return {
      text: `No match${wordy ? `: ${spelled}` : ''}.${turnNote(round)}${next}`,
      tone: 'bad',
    };
  }
  if (
    wordy &&
    isTaken(game, cursor) &&
    !turnedOf(game).includes(cursor) &&
    !isComputersTurn(round)
  ) {
    return { text: pairText(round, [cursor, partnerOf(game.rules.deal, cursor)]) };
  }
  if (game.last?.outcome === 'again') return { text: 'You had found that pair already.' };
  if (game.last) {
    const taker = isSolo(game) ? '' : ` for ${playerName(round, game.turn).replace('You', 'you')}`;
    return { text: `A match${taker}: ${pairText(round, game.last.cards)}`, tone: 'good' };
  }
  return {
    text: isComputersTurn(round) ? 'The computer is choosing.' : `Pick a card.${turnNote(round)}`,
  };
}

const turnNote = (round: Round) => (isSolo(round.game) ? '' : ` ${whoseTurn(round)}.`);

function halfway(round: Round, first: number): string {
  const { game } = round;
  if (game.rules.reveal === 'both')
    return `Card ${first + 1} is marked. Pick a second, and both turn.`;
  return isSolo(game)
    ? `Find the match for ${quotedFace(round, first)}.`
    : turnsLine(round, game.turn, first);
}
