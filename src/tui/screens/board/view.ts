import type { PlayerView } from '../../../records/player-view';
import type { Glyphs } from '../../../text/glyphs';
import { cardViews, toneOf } from '../../scene/cards';
import { confetti } from '../../scene/celebration';
import { contains } from '../../scene/geometry';
import { lineWidth, paragraphIn, stackCentred } from '../../scene/lines';
import {
  BREAK_MS,
  cursorOnPath,
  cursorPath,
  moveCards,
  progress,
  sparkles,
  type Motion,
} from '../../scene/motion';
import type { CardView, Label, Scene, StatusView } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import { present, type Context } from '../../screen';
import type { TableView } from '../../table';
import { boardLayout } from './layout';
import { boardMessage } from './message';
import type { State } from './state';
import { statusOf } from './status';

/** Where the computer points during its turn, and how soon that changes. */
export function computerCursor({
  now,
  animation,
  game,
  comingPick,
}: Context): { card: number; stepsIn: number } | null {
  if (!game || !comingPick) return null;
  const { card, at } = comingPick;
  return cursorOnPath(
    animation ? cursorPath(game.size, game.lastPick ?? 0, card) : [card],
    at - now,
  );
}

/** The status bar is red for this share of the time in which a heart breaks. */
const ALARM_SHARE = 0.5;

/** The whole board shakes, and at first its backs are red. */
const shaken = (cards: readonly CardView[], done: number): CardView[] =>
  cards.map((card) => ({
    ...card,
    isAlarmed: done < ALARM_SHARE,
    moved: card.moved ?? { ...card.rect, x: card.rect.x + (Math.floor(done * 6) % 2 ? 1 : -1) },
  }));

/** The pieces of a heart fly up from the status bar, and pass behind the cards. */
function shards(
  { rect, right }: StatusView,
  done: number,
  cards: readonly CardView[],
  glyphs: Glyphs,
): Label[] {
  if (done === 1) return [];
  const x = Math.min(rect.width - lineWidth(right) - 8, rect.width - 22);
  return confetti({ x, y: Math.max(0, rect.y - 7), width: 20, height: 6 }, done, glyphs)
    .filter(({ x, y }) => x >= 0 && !cards.some((card) => contains(card.rect, x, y)))
    .map((piece) => ({ ...piece, tone: 'heart' }));
}

function cardsAndStatus(
  view: PlayerView,
  motion: Motion,
  cursor: number | null,
  context: Context,
): Scene {
  const { window, glyphs, now, animation, clockMs } = context;
  const layout = boardLayout(view, window);
  const cards = cardViews(view, layout.cards, glyphs, cursor);
  const status = statusOf(view, clockMs, layout.status, glyphs);
  const breaking = animation && view.lapse ? progress(now, motion.guessedAt, BREAK_MS) : 1;
  const sparks = animation ? sparkles(cards, motion, now, glyphs) : [];
  const moved = animation ? moveCards(cards, motion, now) : cards;
  return {
    cards: breaking < 1 ? shaken(moved, breaking) : moved,
    hiddenFaces: view.faceSet,
    status: { ...status, isAlarmed: breaking < ALARM_SHARE },
    labels: [
      ...sparks.filter(({ x, y }) => contains(layout.cards, x, y)),
      ...shards(status, breaking, cards, glyphs),
    ],
  };
}

export function boardView(state: State, context: Context): Scene {
  const scene = oneBoard(state, present(context.game), context);
  if (!state.cleared || context.now >= state.motion.dealtAt) return scene;
  // The next board's places lie below the cleared one, so that a click there is a pick already.
  const cleared = oneBoard(
    { ...state, motion: state.cleared.motion, cursor: -1 },
    state.cleared.view,
    context,
  );
  const places = (scene.cards ?? []).map((card) => ({
    ...card,
    state: 'empty' as const,
    cursor: null,
  }));
  const cards = (cleared.cards ?? []).map((card) => ({ ...card, target: undefined }));
  return { ...cleared, cards: [...places, ...cards] };
}

/** The board on which a game has ended. The cards that are left have their faces written on their backs. */
export function lastBoard(faces: readonly string[], motion: Motion, context: Context): Scene {
  const view = present(context.game);
  const state = { cursor: -1, hasMoved: false, typed: '', motion, cleared: null, bestScore: null };
  // It has a message only if that tells of a lost heart.
  const scene = view.lapse
    ? oneBoard(state, view, context)
    : cardsAndStatus(view, motion, null, context);
  return { ...scene, cards: scene.cards?.map((card, at) => ({ ...card, face: faces[at] ?? '' })) };
}

function oneBoard(state: State, view: PlayerView, context: Context): Scene {
  const { window, glyphs } = context;
  const { message } = boardLayout(view, window);
  const room = { ...message, width: textWidth(window) };
  const lines = paragraphIn(boardMessage(state, view, context, room), room, glyphs.cut);
  const scene = cardsAndStatus(
    view,
    state.motion,
    computerCursor(context)?.card ?? state.cursor,
    context,
  );
  const cards = context.table ? withCursors(scene.cards ?? [], view, context.table) : scene.cards;
  return { ...scene, cards, labels: [...scene.labels, ...stackCentred(lines, message)] };
}

/** At a table each has their own colour, and sees the others' cursors in thin lines. */
function withCursors(
  cards: readonly CardView[],
  view: PlayerView,
  { seat, players }: TableView,
): CardView[] {
  const { turn } = view;
  return cards.map((card, index) => {
    const others = players.flatMap(({ cursor, isPresent }, player) =>
      isPresent && cursor === index && player !== seat ? [player] : [],
    );
    const other = others.includes(turn) ? turn : others[0];
    const isOwn = card.cursor !== null && other !== turn;
    if (isOwn) return { ...card, cursor: toneOf(view, seat) };
    return other === undefined
      ? card
      : { ...card, cursor: toneOf(view, other), isOthersCursor: true };
  });
}
