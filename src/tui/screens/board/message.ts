// The line below the cards: what just happened, and whose turn it is.
import { isBlind, type Guess } from '../../../engine/game';
import {
  faceAt,
  FOUND_ALREADY,
  pairText,
  playerName,
  faceName,
  shownAt,
  STALLED,
  turnsLine,
  whoseTurn,
} from '../../../messages/game';
import { boardLine, clearedLine, lapseLine } from '../../../messages/run';
import { leadOver } from '../../../records/mode';
import { isComputersTurn, isSoloView, type PlayerView } from '../../../records/player-view';
import { wrap } from '../../../text/wrap';
import { facesToFit, widestOf } from '../../scene/board-layout';
import type { Extent } from '../../scene/geometry';
import { toneOf } from '../../scene/cards';
import type { Span } from '../../scene/scene';
import type { Context } from '../../screen';
import type { TableView } from '../../table';
import { enterTurnsBack, typedCard, type State } from './state';

/** A card may have to cut such faces, so the message gives them whole. */
const hasWords = (view: PlayerView): boolean => widestOf(facesToFit(view)) > 3;

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

/** The news, and a word on a key that does something unusual now, if the line has room for that. */
export function boardMessage(state: State, view: PlayerView, context: Context, room: Extent): Span {
  const news = newsOf(state, view, context);
  const mayMove = !isComputersTurn(view) && (context.table?.seat ?? view.turn) === view.turn;
  const isKeptUp = view.canWithdraw && !isBlind(view) && state.typed === '';
  const advice = sentences(
    enterTurnsBack(state, view) && 'Enter turns them back.',
    isKeptUp && `${context.mouse ? 'A second click, or Esc,' : 'Esc'} takes it back.`,
  );
  const text = `${news.text.replace(/(?<![.!])$/, '.')} ${advice}`;
  return advice &&
    mayMove &&
    !view.over &&
    !view.isSecondLook &&
    wrap(text, room.width).length <= room.height
    ? { ...news, text }
    : news;
}

function newsOf(state: State, view: PlayerView, { table, error }: Context): Span {
  const { cursor, typed } = state;
  const turn =
    !isSoloView(view) && `${whoseTurn(view, table?.seat === view.turn ? 'You' : undefined)}.`;
  if (error) return { text: error, tone: 'bad' };
  if (typed !== '') return typedMessage(typed, view);
  if (table?.players[view.turn]?.isPresent === false) {
    const how = table.shortLine ? `: ${table.shortLine}` : ' to come back.';
    return { text: `Waiting for ${playerName(view, view.turn)}${how}`, tone: 'quiet' };
  }
  if (view.isSecondLook)
    return {
      text: 'A second look at the cards that you had seen. Enter turns them back.',
      tone: 'strong',
    };
  const ofRun = view.mode.boards && runMessage(state, view);
  if (ofRun) return ofRun;
  if (view.over)
    return { text: 'All found. Press Enter to go on.', tone: 'good', target: { key: 'enter' } };
  if (view.computerStalled)
    return { text: sentences(STALLED, hasWords(view) && lastFaces(view)), tone: 'quiet' };
  if (view.first !== null) return { text: firstCardText(view, view.first, table) };
  if (view.last?.outcome === 'miss')
    return {
      text: sentences(hasWords(view) ? `No match: ${lastFaces(view)}.` : 'No match.', turn),
      tone: 'bad',
    };

  const match = view.cards[cursor]?.match;
  if (match && hasWords(view) && !view.last?.cards.includes(cursor) && !isComputersTurn(view))
    return { text: pairText(view, [cursor, match.partner]) };
  if (view.last?.outcome === 'again') return { text: FOUND_ALREADY };
  if (view.last) return matchMessage(view, view.last);
  if (isComputersTurn(view)) return { text: 'The computer is choosing.', tone: 'quiet' };
  if (turn && table && table.seat !== view.turn) return { text: turn, tone: 'quiet' };
  return turn
    ? { text: `${turn} Pick a card.`, tone: toneOf(view, view.turn) }
    : { text: 'Pick a card.', tone: 'quiet' };
}

function runMessage({ cleared, bestScore }: State, view: PlayerView): Span | null {
  const { mode, score } = view;
  const lapse = lapseLine(view);
  // Only a score that rises can be seen to pass another.
  const hasGoal = bestScore !== null && !view.isUnranked && mode.better === 'higher';
  const toBest = hasGoal ? leadOver(mode, bestScore, score) : null;
  if (lapse)
    return { text: sentences(view.hearts?.left === 0 && 'Out of hearts.', lapse), tone: 'heart' };
  if (toBest === -1 && view.last?.outcome === 'match')
    return { text: `That passes your best of ${bestScore}!`, tone: 'good' };
  if (view.over) return { text: clearedLine(view), tone: 'good' };
  if (view.lastPick !== null) return null;
  if (view.board === 0 && mode.words.rule) return { text: mode.words.rule, tone: 'strong' };
  const text = sentences(
    cleared?.view.hearts?.isOneBack === true && 'A heart is back.',
    boardLine(view),
    toBest !== null && toBest > 0 && `${mode.words.score(toBest)} to your best.`,
  );
  return { text, tone: 'strong' };
}

function matchMessage(view: PlayerView, { player, cards }: Guess): Span {
  const who = isSoloView(view) ? '' : ` for ${playerName(view, player).replace(/^You$/, 'you')}`;
  const areTwins = faceAt(view, cards[0]) === faceAt(view, cards[1]);
  const text = sentences(
    areTwins && !hasWords(view) ? `A match${who}!` : `A match${who}: ${pairText(view, cards)}`,
    view.matchesInARow >= 2 && `(${view.matchesInARow} in a row)`,
  );
  return { text, tone: isComputersTurn(view) ? 'plain' : 'good' };
}

function typedMessage(typed: string, view: PlayerView): Span {
  return typedCard(typed, view) === null
    ? { text: `There is no card ${typed}: they go from 1 to ${view.size.cards}.`, tone: 'bad' }
    : { text: `Card ${typed}: press Enter to turn it.`, tone: 'accent' };
}

function firstCardText(view: PlayerView, first: number, table: TableView | null): string {
  if (isBlind(view)) return `Card ${first + 1} is marked. Pick a second, and both turn.`;
  if (view.partnerFace !== null)
    return `Find ${faceName(view.partnerFace, view).replace(/^photo$/, 'the photo')}, which goes with ${faceName(faceAt(view, first), view).replace(/^photo$/, 'this photo')}.`;
  return isSoloView(view) || table?.seat === view.turn
    ? `Find the match for ${faceName(faceAt(view, first), view).replace(/^photo$/, 'this photo')}.`
    : turnsLine(view, view.turn, first);
}

const lastFaces = (view: PlayerView): string =>
  (view.last?.cards ?? []).map((card) => shownAt(view, card)).join(' and ');
