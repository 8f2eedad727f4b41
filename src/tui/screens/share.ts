// A result or a challenge to send. It has no frame, so that it can be selected with the mouse as well.
import { challengeText } from '../../messages/share';
import type { FinishedRecord } from '../../records/record';
import { wrap } from '../../text/wrap';
import { backKey, hinted, selectKey } from '../kit/keys';
import { gap, optional } from '../kit/layout';
import { page } from '../kit/page';
import { pager } from '../kit/pager';
import { text } from '../kit/text';
import { flow, paragraph } from '../scene/lines';
import type { Line } from '../scene/scene';
import type { Binding, Context, Screen } from '../screen';

const COPIED = 'Copied, if your terminal allows it. It is also printed when you quit.';
const SELECT = 'Select it with the mouse, and copy it. It is also printed when you quit.';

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

interface State {
  readonly record: FinishedRecord;
  readonly isSelectable: boolean;
}

const share: Screen<State> = {
  name: 'share',
  update({ record }, { type }, context) {
    if (type !== 'shown') return {};
    // On a cleared screen the lines end in no spaces, which would break a selected command.
    const parting = textOf(record, context);
    return {
      state: { record, isSelectable: context.capabilities.ignoresCopy ?? false },
      shared: { parting },
      effects: [{ type: 'copy', text: parting.join('\n') }, { type: 'redraw' }],
    };
  },

  view(state, context) {
    const { record, isSelectable } = state;
    const title = 'Share your result';
    const linesOf = (width: number) =>
      textOf(record, context).flatMap((text) =>
        text.startsWith('memory ')
          ? commandLines(text, width, context)
          : paragraph({ text }, width),
      );
    const shown = page(
      context,
      { title, keys: [context.mouse && selectKey(state)], back: backKey('c', 'enter'), help: null },
      pager(linesOf, 'block'),
      gap('late'),
      optional('last', text(isSelectable ? SELECT : COPIED, 'quiet')),
    );
    return { ...shown, isSelectable };
  },
};

export const shareKey = (record: FinishedRecord): Binding<never> =>
  hinted('c', 'share', () => ({
    open: { screen: share, state: { record, isSelectable: false } satisfies State },
  }));
