import { cardViews } from '../../scene/cards';
import { gameTitle } from '../../scene/game-title';
import { paragraphIn, stackCentred } from '../../scene/lines';
import { cursorOnPath, cursorPath, moveCards, sparkles } from '../../scene/motion';
import { hintBar, textWidth, type Hint } from '../../scene/page';
import type { Line, Scene } from '../../scene/scene';
import type { Context } from '../../screen';
import { boardLayout } from './layout';
import { boardMessage } from './message';
import { computerPicksAt, type State } from './state';
import { statusFigures } from './status';

/** Where the computer points during its turn, and how soon that changes. */
export function computerCursor(
  state: State,
  { now, animation }: Context,
): { card: number; stepsIn: number } | null {
  const { size, lastPick, computerChoice } = state.view;
  if (computerChoice === null) return null;
  const path = animation ? cursorPath(size, lastPick ?? 0, computerChoice) : [computerChoice];
  return cursorOnPath(path, computerPicksAt(state) - now);
}

function cheer({ view }: State): Line {
  if (view.matchesInARow >= 2) return [{ text: `${view.matchesInARow} in a row`, tone: 'star' }];
  return [];
}

export function boardView(state: State, hints: readonly Hint[], context: Context): Scene {
  const { view, motion } = state;
  const { window, glyphs, now, animation, clockMs } = context;
  const layout = boardLayout(view, window);
  const cards = cardViews(
    view,
    layout.cards,
    glyphs,
    computerCursor(state, context)?.card ?? state.cursor,
  );
  const room = { width: textWidth(window), height: layout.message.height };
  const lines = paragraphIn(boardMessage(state), room, glyphs.cut);
  return {
    cards: animation ? moveCards(cards, motion, now) : cards,
    status: { rect: layout.status, figures: statusFigures(view, clockMs, layout.status) },
    labels: [
      ...gameTitle(context, state.inLesson ? 'Lesson' : 'Memory', view, cheer(state)),
      ...stackCentred(lines, layout.message),
      ...hintBar([{ keys: [], hint: ['arrows', 'move'] }, ...hints], window),
      ...(animation ? sparkles(cards, motion, now, glyphs) : []),
    ],
  };
}
