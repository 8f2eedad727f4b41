// What the full screen opens with, given what the command line asked for.
import { NOTHING_TO_RESUME } from '../messages/notices';
import type { Ending } from '../session/session';
import type { Startup } from '../session/startup';
import type { Effect } from './effects/effect';
import { STILL } from './scene/motion';
import type { Context, Step } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { openCheck } from './screens/lists/check';
import { openPlayers } from './screens/players/players';
import { showResult } from './screens/result/result';
import type { TableSeat } from './table-seat';

export function firstStep({ start, mode, toPreview }: Startup, context: Context): Step<unknown> {
  if (start === 'who') return { open: openPlayers(true) };
  if (start === 'resume')
    return context.game
      ? { open: openBoard(context) }
      : { open: openHome(), error: NOTHING_TO_RESUME };
  const key = toPreview?.path ?? context.choices.deck.key;
  const choices = { ...context.choices, deck: { ...context.choices.deck, key } };
  const effects: Record<typeof start, Effect | null> = {
    ask: null,
    deal: { type: 'start', mode, choices, remember: false },
    learn: { type: 'start-lesson', key, options: context.lessonOptions },
    host: { type: 'open-table', choices },
  };
  const effect = effects[start];
  if (toPreview) return { open: openCheck(toPreview, effect) };
  return effect ? { effects: [effect] } : { open: openHome() };
}

/** A guest who comes back finds the game, or its result. */
export function stepAtTable(
  table: TableSeat,
  ending: Ending | null,
  context: Context,
): Step<unknown> {
  const waiting = table.waitingScreen();
  if (waiting) return { open: waiting };
  return ending ? showResult(ending, STILL, context) : { open: openBoard(context) };
}
