// A result or a challenge to send. It has no frame, so that it can be selected with the mouse as well.
import { challengeText } from '../../messages/share';
import type { FinishedRecord } from '../../records/record';
import { wrap } from '../../text/wrap';
import { fitLines, gap } from '../scene/blocks';
import { centredIn } from '../scene/geometry';
import { flow, lineWidth, paragraph, stack } from '../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../scene/page';
import type { Line } from '../scene/scene';
import type { Binding, Context, Screen } from '../screen';
import { backKey, quitKey } from './keys';

const COPIED = 'Copied, if your terminal allows it. It is also printed when you quit.';

const textOf = (
  record: FinishedRecord,
  { capabilities: { charset, platform } }: Context,
): readonly string[] => challengeText(record, charset, platform);

/** Breaks a command before a flag, with a backslash, so that its lines paste as one. */
function commandLines(command: string, width: number, { capabilities }: Context): Line[] {
  const flags = command.split(/ (?=--)/).flatMap((flag) => wrap(flag, width - 2));
  const lines = flow(
    flags.map((text) => [{ text }]),
    width - 2,
    1,
  );
  // cmd.exe and PowerShell have no such mark in common.
  if (capabilities.platform === 'win32') return lines;
  return lines.map((line, index) => (index < lines.length - 1 ? [...line, { text: ' \\' }] : line));
}

const share: Screen<FinishedRecord> = {
  name: 'share',
  keys: () => [backKey('c', 'enter'), quitKey],
  update(record, { type }, context) {
    if (type !== 'shown') return {};
    // On a cleared screen the lines end in no spaces, which would break a selected command.
    const parting = textOf(record, context);
    return {
      shared: { parting },
      effects: [{ type: 'copy', text: parting.join('\n') }, { type: 'redraw' }],
    };
  },

  view(record, context) {
    const area = pageArea(context.window);
    const lines = fitLines(
      [
        {
          lines: textOf(record, context).flatMap((text) =>
            text.startsWith('memory ')
              ? commandLines(text, area.width, context)
              : paragraph({ text }, area.width),
          ),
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
