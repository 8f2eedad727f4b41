import { fitBlocks, gap, heightOf, type Block } from '../../scene/blocks';
import { buttonLines } from '../../scene/buttons';
import { clamp, middle, type Rect } from '../../scene/geometry';
import { largeScale, largeText } from '../../scene/large-letters';
import {
  blankLines,
  cutLine,
  flow,
  lineWidth,
  paragraphIn,
  place,
  space,
  stackCentred,
} from '../../scene/lines';
import { hintBar, hintItem, rowsOfWindow, textWidth, type Hint } from '../../scene/page';
import { joinScenes, showCard, type Label, type Line, type Scene } from '../../scene/scene';
import type { Context } from '../../screen';
import { links, type Link } from './actions';
import { choiceRows, ladderLine, scaleOf, sizePrompt, type Drawn } from './choices-view';
import type { State } from './state';

const NAME = 'MEMORY';
const FOR_LISTENERS: Line = [
  { text: 'Press q and run memory --screen-reader to play by ear.', tone: 'invisible' },
];
/** The lines that news can take. They are kept free, so that nothing moves when it arrives. */
const NEWS_LINES = 3;

export function homeView(state: State, hints: readonly Hint[], context: Context): Scene {
  const { window } = context;
  const top = context.profile === null ? 0 : 1;
  const [room, scale] = [window.height - 1 - top, scaleOf(window)];
  const play = {
    text: 'Play',
    target: { key: 'play' },
    focused: ['size', 'cards', 'with'].includes(state.row),
  };
  const margin = gap(9);
  const blocks: readonly Drawn[] = fitBlocks<Drawn>(
    [
      margin,
      logo(context),
      gap(6, scale),
      sizePrompt(state, context),
      ...choiceRows(state, context),
      { lines: [ladderLine(state, context)], rank: 4 },
      gap(5, scale),
      { lines: buttonLines([play], textWidth(window), 16 * scale, scale > 1 ? 3 : 1), rank: 0 },
      errorLines(state, context),
      ...linkLines(state, context),
      gap(8),
    ],
    room,
  );
  let y = top + Math.max(0, middle(room, heightOf(blocks)));
  const corners = y > 0 || blocks.includes(margin) ? cornerLabels(context) : [];
  const scenes = blocks.map(({ lines, draw }) => {
    const rows = rowsOfWindow(window, y, lines.length);
    y += lines.length;
    return draw?.(rows) ?? { labels: stackCentred(lines, rows) };
  });
  return joinScenes(...scenes, { labels: [...corners, ...hintBar(hints, window)] });
}

/** The profile is on the right. The top left is where a screen reader starts to read. */
function cornerLabels({ profile, window, glyphs }: Context): Label[] {
  const name = cutLine([{ text: profile ?? '', tone: 'quiet' }], textWidth(window), glyphs.cut);
  const nameAt = window.width - 1 - lineWidth(name);
  return [
    ...(lineWidth(FOR_LISTENERS) + 1 < nameAt ? place(FOR_LISTENERS, 1, 0) : []),
    ...(profile === null ? [] : place(name, nameAt, 0)),
  ];
}

/** The name on six cards, of which the one pair has been found. */
function logo({ window, glyphs }: Context): Drawn {
  const height = [3, 5, 9][scaleOf(window) - 1] ?? 3;
  const width = Math.min(2 * height + 1, (Math.floor(window.width / NAME.length) - 3) | 1);
  const left = middle(window.width, NAME.length * (width + 2) - 2);
  const draw = ({ y }: Rect): Scene => ({
    labels: [],
    cards: Array.from(NAME, (letter, index) =>
      showCard({ x: left + index * (width + 2), y, width, height }, letter, {
        large: largeScale(largeText(letter), { width, height }, glyphs) > 0,
        ...(letter === 'M' ? { pair: 0 } : { state: 'down' }),
      }),
    ),
  });
  return { lines: blankLines(height), rank: 7, draw };
}

/** An empty line is kept for it, so that a short error moves nothing. */
function errorLines({ error }: State, { window, glyphs }: Context): Block {
  if (error === null) return gap(4);
  const room = { width: textWidth(window), height: clamp(window.height - 8, 1, 3) };
  return { lines: paragraphIn({ text: error, tone: 'bad' }, room, glyphs.cut), rank: 0 };
}

function linkLines(state: State, context: Context): Block[] {
  const { window, glyphs } = context;
  const all = links(state, context);
  const item = (link: Link, focused: boolean): Line =>
    hintItem(link).map((span) => (focused ? { ...span, tone: 'focus' } : span));
  const news = all
    .filter(({ news }) => news)
    .map((link): Block => {
      const [key = ''] = link.keys;
      const after = besideNews(key, state, context);
      const line: Line = [
        ...item(link, state.row === key),
        { text: `: ${link.news ?? ''}`, tone: 'quiet', target: { key } },
      ];
      return {
        lines: [[...cutLine(line, textWidth(window) - lineWidth(after), glyphs.cut), ...after]],
        rank: state.row === key ? 0 : 2,
      };
    });
  const isFocused = state.row === 'links';
  const others = all
    .filter(({ news }) => !news)
    .map((link, index) => item(link, isFocused && index === state.link));
  return [
    ...news,
    gap(8, NEWS_LINES - news.length),
    { lines: flow(others, textWidth(window), 4), rank: isFocused ? 0 : 3 },
  ];
}

function besideNews(key: string, { saves, save, overview }: State, { glyphs }: Context): Line {
  if (key === 'd' && overview?.todaysDaily)
    return [space(3), ...hintItem({ keys: ['c'], hint: ['c', 'share'] })];
  if (key !== 'r' || saves.length < 2) return [];
  return [
    { text: `   ${save + 1}/${saves.length} ${glyphs.right}`, target: { name: 'r', index: 1 } },
  ];
}
