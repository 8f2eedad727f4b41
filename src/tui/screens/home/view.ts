import { formatSize } from '../../../engine/size';
import { savedText, SIZE_QUESTION } from '../../../messages/game';
import { boardKey } from '../../../records/stats';
import { cut } from '../../../text/wrap';
import { fitBlocks, gap, heightOf, type Block } from '../../scene/blocks';
import { clamp, cycle, middle, type Rect } from '../../scene/geometry';
import { largeScale, largeText } from '../../scene/large-letters';
import { blankLines, flow, lineWidth, paragraphIn, stack, stackCentred } from '../../scene/lines';
import { LABEL_WIDTH, labelled } from '../../scene/options';
import { button, hintBar, isTall, rowsOfWindow, textWidth, type Hint } from '../../scene/page';
import { joinScenes, showCard, type Line, type Scene, type SizeTile } from '../../scene/scene';
import type { Context } from '../../screen';
import { rowLine } from '../option-rows';
import { actions } from './actions';
import { optionRows } from './rows';
import { sizesFor, type RowName, type State } from './state';

/** A part that is drawn once its rows are known. */
interface Drawn extends Block {
  readonly draw?: (rows: Rect) => Scene;
}

const NAME = 'MEMORY';
const OPTIONS_WIDTH = 77;
const SMALLEST_TILE = { width: 8, height: 5 };
/** Below this height the tiles shrink to a line of numbers. */
const HEIGHT_FOR_TILES = 18;
/** The question and its field share a line from this width on. */
const WIDTH_FOR_QUESTION = SIZE_QUESTION.length + 15;

export function homeView(state: State, hints: readonly Hint[], context: Context): Scene {
  const { window } = context;
  const room = window.height - 1;
  const wide = isTall(window) ? 1 : 0;
  const blocks: readonly Drawn[] = fitBlocks<Drawn>(
    [
      logo(context),
      gap(7, 1 + wide),
      prompt(state, context),
      errorLines(state, context),
      ...optionBlocks(state, context).flatMap((block) => [block, gap(9, wide)]),
      gap(6),
      buttons(state, context),
      gap(8),
    ],
    room,
  );
  let y = Math.max(0, middle(room, heightOf(blocks)));
  const scenes = blocks.map(({ lines, draw }) => {
    const rows = rowsOfWindow(window, y, lines.length);
    y += lines.length;
    return draw?.(rows) ?? { labels: stackCentred(lines, rows) };
  });
  return joinScenes(...scenes, {
    labels: hintBar(hints, window),
  });
}

function logo({ window, glyphs }: Context): Drawn {
  const height = window.height >= 50 ? 11 : isTall(window) ? 8 : 5;
  const width = Math.min(2 * height + 1, (Math.floor(window.width / NAME.length) - 2) | 1);
  const left = middle(window.width, NAME.length * (width + 1) - 1);
  const draw = ({ y }: Rect): Scene => ({
    labels: [],
    cards: Array.from(NAME, (letter, index) =>
      showCard({ x: left + index * (width + 1), y, width, height }, letter, {
        large: largeScale(largeText(letter), { width: width - 2, height: height - 2 }, glyphs) > 0,
        pair: index,
      }),
    ),
  });
  return { lines: blankLines(height), rank: 5, draw };
}

function prompt({ typed, row, overview }: State, { window, choices }: Context): Drawn {
  const { size, anyShape, reveal } = choices;
  const sizes = sizesFor(choices.deck);
  const slot = Math.floor(textWidth(window) / sizes.length);
  const asCards = slot >= SMALLEST_TILE.width && window.height >= HEIGHT_FOR_TILES;
  const width = asCards ? Math.min(slot, isTall(window) ? 16 : 10) : Math.min(slot, 6);
  const height = asCards ? SMALLEST_TILE.height + (isTall(window) ? 2 : 0) : 1;
  const questionLines = (window.width < WIDTH_FOR_QUESTION ? 2 : 1) + (isTall(window) ? 1 : 0);
  const isTile = anyShape && sizes.includes(size.cards);
  const spacing = asCards ? 1 : 0;

  const tilesFrom = (y: number): SizeTile[] =>
    sizes.map((cards, index) => ({
      rect: {
        x: middle(window.width, sizes.length * width - spacing) + index * width,
        y,
        width: width - spacing,
        height,
      },
      cards,
      stars: overview?.stars.get(boardKey(cards, reveal)) ?? 0,
      best:
        overview?.boards.find((board) => board.cards === cards && board.reveal === reveal)
          ?.bestGuesses ?? null,
      chosen: typed === '' && isTile && cards === size.cards,
      target: { name: 'size', index: cards },
    }));
  const draw = (rect: Rect): Scene => ({
    labels: [],
    prompt: {
      rect,
      question: SIZE_QUESTION,
      entry: typed || (isTile ? '' : anyShape ? String(size.cards) : formatSize(size)),
      typing: typed !== '',
      focused: row === 'size',
      tiles: tilesFrom(rect.y + questionLines),
    },
  });
  return { lines: blankLines(questionLines + height), rank: 0, draw };
}

/** An empty line is kept for it, so that a short error moves nothing. */
function errorLines({ error }: State, { window, glyphs }: Context): Drawn {
  if (error === null) return gap(4);
  const room = { width: textWidth(window), height: clamp(window.height - 8, 1, 4) };
  return { lines: paragraphIn({ text: error, tone: 'bad' }, room, glyphs.cut), rank: 0 };
}

function optionBlocks(state: State, context: Context): Drawn[] {
  const { window, glyphs } = context;
  const width = Math.min(OPTIONS_WIDTH, textWidth(window));
  const block = (name: RowName, line: Line): Drawn => ({
    lines: [line],
    rank: name === state.row ? 0 : name === 'saved' ? 1 : 3,
    draw: (rows) => ({ labels: stack([line], { ...rows, x: middle(window.width, width) }) }),
  });
  return [
    ...optionRows(state, context).map((row) =>
      block(row.name, rowLine(row, row.name === state.row, width, glyphs)),
    ),
    ...(state.saves.length > 0 ? [block('saved', savedLine(state, width, context))] : []),
  ];
}

function savedLine({ saves, save, row }: State, width: number, { glyphs }: Context): Line {
  const key = button({ keys: ['r'], hint: ['r', 'resume'] }, row === 'saved');
  const next = { name: 'saved', index: cycle(save, 1, saves.length) };
  const others: Line =
    saves.length > 1
      ? [{ text: ` ${save + 1}/${saves.length} ${glyphs.right}`, tone: 'strong', target: next }]
      : [];
  const room = width - LABEL_WIDTH - lineWidth([...key, ...others]) - 1;
  const text = saves[save] ? cut(savedText(saves[save]), room, glyphs.cut) : '';
  return labelled('Saved', row === 'saved', glyphs, [
    ...key,
    { text: ` ${text}`, tone: 'info', target: { key: 'r' } },
    ...others,
  ]);
}

function buttons(state: State, context: Context): Drawn {
  const focused = state.row === 'actions';
  const items = actions(state, context).map((action, index) =>
    button(action, focused && index === state.action),
  );
  return { lines: flow(items, textWidth(context.window), 1), rank: focused ? 0 : 2 };
}
