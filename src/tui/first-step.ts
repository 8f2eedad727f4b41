// What the full screen opens with, given what the command line asked for.
import { NOTHING_TO_RESUME } from '../messages/notices';
import type { Startup } from '../session/startup';
import type { Context, Step } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { begin, openPreview } from './screens/lists/preview';

export function firstStep({ start, doubtful }: Startup, context: Context): Step<unknown> {
  if (start === 'resume')
    return { open: context.game ? openBoard(context) : openHome({ error: NOTHING_TO_RESUME }) };
  if (doubtful) return { open: openPreview(doubtful.path, start) };
  return start === 'ask' ? { open: openHome() } : begin(start, context.choices.deck, context);
}
