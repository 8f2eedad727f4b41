// A page that scrolls, for text that its own screen had to cut.
import type { Glyphs } from '../../../text/glyphs';
import { fit } from '../../../text/wrap';
import { roomForWords } from '../../scene/board-layout';
import { clamp } from '../../scene/geometry';
import { paragraph, stack } from '../../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../../scene/page';
import type { CardView, Line, Scene, Span } from '../../scene/scene';
import type { Binding, Context, Screen, Step } from '../../screen';
import { helpKey } from '../help';
import { arrowKeys, backKey, jumpKeys, quitKey } from '../keys';

interface State {
  readonly paragraphs: readonly Span[];
  /** The first line in view. */
  readonly top: number;
}

const WIDEST = 100;

function pageOf(state: State, { window }: Context) {
  const area = pageArea(window, WIDEST);
  const lines = state.paragraphs
    .flatMap((span): Line[] => [[], ...paragraph(span, area.width)])
    .slice(1);
  const lastTop = Math.max(0, lines.length - area.height);
  return { area, lines, lastTop, top: Math.min(state.top, lastTop) };
}

function scroll(state: State, rows: number, context: Context): Step<State> {
  const { top, lastTop } = pageOf(state, context);
  return { state: { ...state, top: clamp(top + rows, 0, lastTop) } };
}

const readWhole: Screen<State> = {
  name: 'read-whole',

  keys(state, context) {
    const { area, top, lastTop } = pageOf(state, context);
    return [
      {
        keys: ['down'],
        hint: top < lastTop ? ['down', 'more'] : undefined,
        help: ['up down', 'scroll'],
        run: () => scroll(state, 1, context),
      },
      arrowKeys((_, down) => scroll(state, down, context)),
      ...jumpKeys(area.height, (rows) => scroll(state, rows, context)),
      backKey('tab', 'v', 'enter'),
      helpKey,
      quitKey,
    ];
  },

  update: (state, message, context) =>
    message.type === 'wheel' ? scroll(state, message.down, context) : {},

  view(state, context) {
    const { area, lines, top } = pageOf(state, context);
    return {
      labels: [
        ...titleBar(context, title('The whole text', [], context.glyphs)),
        ...stack(lines.slice(top), area),
        ...hintBar(readWhole.keys(state, context), context.window),
      ],
    };
  },
};

export function cutsText({ labels, cards = [] }: Scene, { cut }: Glyphs): boolean {
  const linesOn = ({ rect, face, number }: CardView) => {
    const { width, height } = roomForWords(rect, face ?? '', number !== '');
    return fit(face ?? '', width, height, cut);
  };
  const shown = [...labels.map(({ text }) => text), ...cards.flatMap(linesOn)];
  return shown.some((text) => text.trimEnd().endsWith(cut));
}

/** The hint line offers it only while something is cut. */
export const readWholeKey = (
  key: string,
  paragraphs: readonly Span[],
  isCut: boolean,
): Binding<never> => ({
  keys: [key],
  hint: isCut ? [key, 'read all'] : undefined,
  help: [key, 'read long text whole'],
  run: () => ({ open: { screen: readWhole, state: { paragraphs, top: 0 } satisfies State } }),
});
