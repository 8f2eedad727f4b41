// A result or a challenge to send. It has no frame, so that it can be selected with the mouse as well.
import { challengeText } from '../../messages/share';
import type { FinishedRecord } from '../../records/record';
import { fitLines, gap } from '../scene/blocks';
import { centredIn } from '../scene/geometry';
import { lineWidth, paragraph, stack } from '../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../scene/page';
import type { Binding, Context, Screen } from '../screen';
import { backKey, quitKey } from './keys';

const COPIED = 'Copied, if your terminal allows it. It is also printed when you quit.';

const textOf = (
  record: FinishedRecord,
  { capabilities: { charset } }: Context,
): readonly string[] => challengeText(record, charset);

const share: Screen<FinishedRecord> = {
  name: 'share',
  keys: () => [backKey('c', 'enter'), quitKey],
  update(record, { type }, context) {
    if (type !== 'shown') return {};
    const parting = textOf(record, context);
    return { shared: { parting }, effects: [{ type: 'copy', text: parting.join('\n') }] };
  },

  view(record, context) {
    const area = pageArea(context.window);
    const lines = fitLines(
      [
        {
          lines: textOf(record, context).flatMap((text) => paragraph({ text }, area.width)),
          rank: 0,
        },
        gap(2),
        { lines: paragraph({ text: COPIED, tone: 'quiet' }, area.width), rank: 1 },
      ],
      area.height,
    );
    return {
      labels: [
        ...titleBar(
          context,
          title(
            record.daily === null ? 'Challenge a friend' : 'Share your result',
            [],
            context.glyphs,
          ),
        ),
        ...stack(
          lines,
          centredIn(area, { width: Math.max(...lines.map(lineWidth)), height: lines.length }),
        ),
        ...hintBar(share.keys(record, context), context.window),
      ],
    };
  },
};

export const shareKey = (record: FinishedRecord): Binding<never> => ({
  keys: ['c'],
  hint: ['c', record.daily === null ? 'challenge' : 'share'],
  run: () => ({ open: { screen: share, state: record } }),
});
