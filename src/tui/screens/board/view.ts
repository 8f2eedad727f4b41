import type { PlayerView } from '../../../records/player-view';
import { cardViews } from '../../scene/cards';
import { contains } from '../../scene/geometry';
import { paragraphIn, stackCentred } from '../../scene/lines';
import { cursorOnPath, cursorPath, moveCards, sparkles, type Motion } from '../../scene/motion';
import { textWidth } from '../../scene/window';
import { type CardView, type Scene } from '../../scene/scene';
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

/** The cards and the status bar, which the win keeps in view. */
export function cardsAndStatus(
  view: PlayerView,
  motion: Motion,
  cursor: number | null,
  context: Context,
): Scene {
  const { window, glyphs, now, animation, clockMs } = context;
  const layout = boardLayout(view, window);
  const cards = cardViews(view, layout.cards, glyphs, cursor);
  const sparks = animation ? sparkles(cards, motion, now, glyphs) : [];
  return {
    cards: animation ? moveCards(cards, motion, now) : cards,
    hiddenFaces: view.faceSet,
    status: statusOf(view, clockMs, layout.status, glyphs),
    labels: sparks.filter(({ x, y }) => contains(layout.cards, x, y)),
  };
}

export function boardView(state: State, context: Context): Scene {
  const { window, glyphs } = context;
  const view = present(context.game);
  const { message } = boardLayout(view, window);
  const lines = paragraphIn(
    boardMessage(state, view, context),
    { ...message, width: textWidth(window) },
    glyphs.cut,
  );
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
  { turn }: PlayerView,
  { seat, players }: TableView,
): CardView[] {
  return cards.map((card, index) => {
    const others = players.flatMap(({ cursor, isPresent }, player) =>
      isPresent && cursor === index && player !== seat ? [player] : [],
    );
    const other = others.includes(turn) ? turn : others[0];
    const isOwn = card.cursor !== null && other !== turn;
    if (isOwn) return { ...card, cursor: { player: seat } };
    return other === undefined
      ? card
      : { ...card, cursor: { player: other }, isOthersCursor: true };
  });
}
