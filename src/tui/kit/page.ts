// The page gives every screen its title, its hint line, its help and the way back.
import { fit } from '../../text/wrap';
import { roomForWords } from '../scene/board-layout';
import { cutLine, lineWidth, paragraph, place, spread } from '../scene/lines';
import type { CardView, Label, Line, Span } from '../scene/scene';
import { rowsOfWindow, textWidth } from '../scene/window';
import type { Binding, Context, Hint, Screen, Step, View } from '../screen';
import { GAME_HELP, helpLines, type Topic } from './help';
import { hintBar } from './hints';
import { backKey, hinted, quitKey } from './keys';
import { blankLine, narrow, rows } from './layout';
import { pager } from './pager';
import { joinViews, type Part, type Parts } from './part';
import { text } from './text';

export interface PageOptions<State> {
  /** Without one the screen has the whole window above the hints, and shows errors itself. */
  readonly title?: string;
  readonly details?: readonly string[];
  /** At the right end of the title's line. */
  readonly corner?: Line;
  readonly widest?: number;
  /** These come before the keys of its parts, and those before the way back, help and quit. */
  readonly keys?: readonly (Binding<State> | false | null | undefined)[];
  /** Each of these is the usual one unless it is given, and null if the page has none. */
  readonly back?: Binding<State> | null;
  readonly help?: Topic | null;
  readonly quit?: Binding<State> | null;
  /** A key, and the text that it shows uncut. The hint line offers it while something is cut. */
  readonly whole?: readonly [key: string, paragraphs: readonly Span[]];
}

const WIDEST_TEXT = 100;

export function page<State>(
  context: Context,
  options: PageOptions<State>,
  ...parts: Parts<State>[]
): View<State> {
  const body = drawBody(context, options, parts);
  const { back = backKey(), help = GAME_HELP, quit = quitKey, whole } = options;
  const keys: Binding<State>[] = withoutOverruled([
    ...(options.keys ?? []).filter((key) => !!key),
    ...(body.keys ?? []),
    ...(whole && whole[1].length > 0 ? [wholeKey(...whole, cutsText(body, context))] : []),
    ...(back ? [back] : []),
    ...(help && !body.takesText?.('?') ? [hinted('?', 'help', () => openHelp(help, keys))] : []),
    ...(quit && !body.takesText?.('q') ? [quit] : []),
  ]);
  const labels = [...titleBar(context, options), ...hintBar(inOrder(keys), context.window)];
  return { ...joinViews(body, { labels }), keys };
}

function drawBody<State>(
  context: Context,
  { title, widest = Infinity }: PageOptions<State>,
  parts: Parts<State>,
): View<State> {
  const { window, error } = context;
  const margin = blankLine('first');
  const body = title
    ? narrow(
        Math.min(widest, textWidth(window)),
        rows(margin, parts, text(error ?? '', 'bad'), margin),
      )
    : rows(parts);
  const top = title ? 1 : 0;
  return body(window.width, context).draw(rowsOfWindow(window, top, window.height - 1 - top));
}

/** On every page the arrows are named first, and then Enter. */
function inOrder(keys: readonly Hint[]): Hint[] {
  const placeOf = ({ hint, help = hint }: Hint) => ['enter', 'arrows'].indexOf(help?.[0] ?? '');
  return keys.toSorted((a, b) => placeOf(b) - placeOf(a));
}

/** A key that an earlier one overrules is named nowhere. */
function withoutOverruled<State>(keys: readonly Binding<State>[]): Binding<State>[] {
  const isOverruled = ({ keys: [key = ''] }: Hint, at: number) =>
    keys.slice(0, at).some((earlier) => earlier.keys.includes(key));
  return keys.map((key, at) =>
    isOverruled(key, at) ? { ...key, hint: undefined, help: undefined } : key,
  );
}

function titleBar(
  { window, glyphs }: Context,
  { title, details = [], corner = [] }: PageOptions<unknown>,
): Label[] {
  if (!title) return [];
  const width = textWidth(window);
  const heading: Line = [
    { text: title, tone: 'strong' },
    { text: `  ${details.join(` ${glyphs.dot} `)}`, tone: 'quiet' },
  ];
  const left = cutLine(heading, width - lineWidth(corner) - 1, glyphs.cut);
  return place(spread(left, corner, width, glyphs.cut), 1, 0);
}

function cutsText(
  { labels = [], cards = [] }: View<unknown>,
  { glyphs: { cut } }: Context,
): boolean {
  const linesOn = ({ rect, face, number }: CardView) => {
    const { width, height } = roomForWords(rect, face ?? '', number !== '');
    return fit(face ?? '', width, height, cut);
  };
  const shown = [...labels.map(({ text }) => text), ...cards.flatMap(linesOn)];
  return shown.some((text) => text.trimEnd().endsWith(cut));
}

/** A page with nothing but a text that scrolls. */
function openReader(name: string, title: string, body: Part, back: string[]): Step<never> {
  const screen: Screen<null> = {
    name,
    view: (_, context) =>
      page(context, { title, back: backKey(...back), help: null, widest: WIDEST_TEXT }, body),
  };
  return { open: { screen, state: null } };
}

const openHelp = (topic: Topic, keys: readonly Hint[]): Step<never> =>
  openReader('help', topic.title, pager(helpLines(topic, inOrder(keys)), 'block'), [
    '?',
    'enter',
    ' ',
  ]);

/** `key` has opened it, and closes it too. */
export function openWholeText(key: string, paragraphs: readonly Span[]): Step<never> {
  const body = pager((width) =>
    paragraphs.flatMap((span) => [[], ...paragraph(span, width)]).slice(1),
  );
  return openReader('read-whole', 'The whole text', body, [key, 'enter']);
}

const wholeKey = (key: string, paragraphs: readonly Span[], isCut: boolean): Binding<never> => ({
  keys: [key],
  hint: isCut ? [key, 'read all'] : undefined,
  help: [key, 'read long text whole'],
  run: () => openWholeText(key, paragraphs),
});
