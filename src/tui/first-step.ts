// What the full screen opens with, given what the command line asked for.
import { NOTHING_TO_RESUME } from '../messages/notices';
import type { PlayerView } from '../records/player-view';
import type { Opening } from '../session/opening';
import type { Effect } from './effects/effect';
import type { DeckChoice } from './plan';
import type { Context, Step } from './screen';
import { openBoard } from './screens/board/board';
import { openHome } from './screens/home/home';
import { withDeck } from './screens/home/state';
import { openPreview } from './screens/lists/preview';

export function firstStep(
  { start, doubtful }: Opening,
  resumed: PlayerView | null,
  context: Context,
): Step<unknown> {
  if (start === 'resume') {
    return {
      open: resumed ? openBoard(resumed, context) : openHome(context, { error: NOTHING_TO_RESUME }),
    };
  }
  const { plan } = context;
  const begin = (deck: DeckChoice): Effect[] => {
    if (start === 'learn') return [{ type: 'start-lesson', deck }];
    return start === 'deal' ? [{ type: 'start', plan: { ...plan, deck }, remember: false }] : [];
  };
  if (doubtful) {
    return {
      open: openPreview(doubtful, (deck) =>
        start === 'ask'
          ? { close: true, open: openHome({ ...context, plan: withDeck(plan, deck) }) }
          : { effects: begin(deck) },
      ),
    };
  }
  return start === 'ask' ? { open: openHome(context) } : { effects: begin(plan.deck) };
}
