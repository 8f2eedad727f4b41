// What the full screen opens with, given what the command line asked for.
import { NOTHING_TO_RESUME } from '../messages/notices';
import type { Ending } from '../session/session';
import type { Startup } from '../session/startup';
import { STILL } from './scene/motion';
import type { Context, Step } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { begin, openPreview } from './screens/lists/preview';
import { showWin } from './screens/win/win';
import type { TableSeat } from './table';

export function firstStep({ start, doubtful }: Startup, context: Context): Step<unknown> {
  if (start === 'resume')
    return { open: context.game ? openBoard(context) : openHome({ error: NOTHING_TO_RESUME }) };
  if (start === 'host') return { open: openHome() };
  if (doubtful) return { open: openPreview(doubtful.path, start) };
  return start === 'ask' ? { open: openHome() } : begin(start, context.choices.deck, context);
}

/** A guest who comes back finds the game, or its result. */
export function stepAtTable(
  table: TableSeat,
  ending: Ending | null,
  context: Context,
): Step<unknown> {
  const waiting = table.waitingScreen();
  if (waiting) return { open: waiting };
  return ending ? showWin(ending, STILL, context) : { open: openBoard(context) };
}
