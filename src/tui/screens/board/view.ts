import type { PlayerView } from '../../../records/player-view';
import { cardViews } from '../../scene/cards';
import { gameTitle } from '../../scene/game-title';
import { paragraphIn, stackCentred } from '../../scene/lines';
import { cursorOnPath, cursorPath, moveCards, sparkles } from '../../scene/motion';
import { hintBar, textWidth, type Hint } from '../../scene/page';
import type { Line, Scene } from '../../scene/scene';
import { present, type Context } from '../../screen';
import { boardLayout } from './layout';
import { boardMessage } from './message';
import type { State } from './state';
import { statusFigures } from './status';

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

function cheer(view: PlayerView): Line {
  if (view.matchesInARow >= 2) return [{ text: `${view.matchesInARow} in a row`, tone: 'star' }];
  return [];
}

export function boardView(state: State, hints: readonly Hint[], context: Context): Scene {
  const { motion } = state;
  const view = present(context.game);
  const { window, glyphs, now, animation, clockMs } = context;
  const layout = boardLayout(view, window);
  const cards = cardViews(
    view,
    layout.cards,
    glyphs,
    computerCursor(context)?.card ?? state.cursor,
  );
  const room = { width: textWidth(window), height: layout.message.height };
  const lines = paragraphIn(boardMessage(state, view), room, glyphs.cut);
  return {
    cards: animation ? moveCards(cards, motion, now) : cards,
    status: { rect: layout.status, figures: statusFigures(view, clockMs, layout.status) },
    labels: [
      ...gameTitle(context, view.inLesson ? 'Lesson' : 'Memory', view, cheer(view)),
      ...stackCentred(lines, layout.message),
      ...hintBar(hints, window),
      ...(animation ? sparkles(cards, motion, now, glyphs) : []),
    ],
  };
}
