import type { PlayerView } from '../../../records/player-view';
import { cardViews } from '../../scene/cards';
import { contains } from '../../scene/geometry';
import { paragraphIn, stackCentred } from '../../scene/lines';
import { cursorOnPath, cursorPath, moveCards, sparkles, type Motion } from '../../scene/motion';
import { hintBar, textWidth, type Hint } from '../../scene/page';
import { joinScenes, type Scene } from '../../scene/scene';
import { present, type Context } from '../../screen';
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
export function tableScene(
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

export function boardView(state: State, hints: readonly Hint[], context: Context): Scene {
  const { window, glyphs } = context;
  const view = present(context.game);
  const { message } = boardLayout(view, window);
  const lines = paragraphIn(
    boardMessage(state, view),
    { ...message, width: textWidth(window) },
    glyphs.cut,
  );
  return joinScenes(
    tableScene(view, state.motion, computerCursor(context)?.card ?? state.cursor, context),
    {
      labels: [...stackCentred(lines, message), ...hintBar(hints, window)],
    },
  );
}
