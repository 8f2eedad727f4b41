// The line below the cards: what just happened, and what to do next.
import {
  faceAt,
  FOUND_ALREADY,
  pairText,
  playerName,
  quoted,
  STALLED,
  turnsLine,
  whoseTurn,
} from '../../../messages/game';
import { isComputersTurn, isSoloView, type PlayerView } from '../../../records/player-view';
import { widestOf } from '../../scene/board-layout';
import type { Span } from '../../scene/scene';
import { typedCard, type State } from './state';

/** A card may have to cut such faces, so the message gives them whole. */
const hasWords = ({ faceSet }: PlayerView): boolean => widestOf(faceSet) > 3;

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export function boardMessage({ cursor, typed, error }: State, view: PlayerView): Span {
  if (error) return { text: error, tone: 'bad' };
  if (typed !== '') return typedMessage(typed, view);
  if (view.over)
    return { text: 'All found. Press Enter to go on.', tone: 'good', target: { key: 'enter' } };
  if (view.computerStalled)
    return { text: sentences(STALLED, hasWords(view) && lastFaces(view)), tone: 'info' };
  if (view.first !== null) return { text: firstCardText(view, view.first) };
  if (view.last?.outcome === 'miss') return missMessage(view);

  const match = view.cards[cursor]?.match;
  if (match && hasWords(view) && !view.last?.cards.includes(cursor) && !isComputersTurn(view)) {
    return { text: pairText(view, [cursor, match.partner]) };
  }
  if (view.last?.outcome === 'again') return { text: FOUND_ALREADY };
  if (view.last) {
    const { player, cards } = view.last;
    const who = isSoloView(view) ? '' : ` for ${playerName(view, player).replace(/^You$/, 'you')}`;
    return {
      text: `A match${who}: ${pairText(view, cards)}`,
      tone: isComputersTurn(view) ? 'plain' : 'good',
    };
  }
  if (isComputersTurn(view)) return { text: 'The computer is choosing.' };
  return { text: sentences('Pick a card.', !isSoloView(view) && `${whoseTurn(view)}.`) };
}

function typedMessage(typed: string, view: PlayerView): Span {
  return typedCard(typed, view) === null
    ? { text: `There is no card ${typed}: they go from 1 to ${view.size.cards}.`, tone: 'bad' }
    : { text: `Card ${typed}: press Enter to turn it.`, tone: 'accent' };
}

function firstCardText(view: PlayerView, first: number): string {
  if (view.reveal === 'both') return `Card ${first + 1} is marked. Pick a second, and both turn.`;
  return isSoloView(view)
    ? `Find the match for ${quoted(faceAt(view, first))}.`
    : turnsLine(view, view.turn, first);
}

const lastFaces = (view: PlayerView): string =>
  (view.last?.cards ?? []).map((card) => faceAt(view, card)).join(' and ');

function missMessage(view: PlayerView): Span {
  const text = sentences(
    hasWords(view) ? `No match: ${lastFaces(view)}.` : 'No match.',
    !isSoloView(view) && `${whoseTurn(view)}.`,
    !isComputersTurn(view) && 'Pick a card to go on.',
  );
  return { text, tone: 'bad' };
}
