// The words that were missed, each beside its answer.
import type { Pair } from '../../../engine/deck';
import { wordLine } from '../../../messages/lesson';
import { widestOf } from '../../scene/board-layout';
import { centredIn, clamp, middle, type Extent } from '../../scene/geometry';
import { stackCentred } from '../../scene/lines';
import { showCard, type Scene } from '../../scene/scene';
import type { Context } from '../../screen';
import { centredHeight, lessonArea, linesFor, pageButtons, widthForWords } from './layout';
import { wordList } from './word-list';

/** Between a word and its answer, and between two pairs. */
const [INNER_GAP, OUTER_GAP] = [3, 4];

/** Null if these columns of pairs would cut a face or break a word. */
function gridOf(words: readonly Pair[], columns: number, room: Extent) {
  const [faces, rows] = [words.flat(), Math.ceil(words.length / columns)];
  const pairRoom = Math.floor((room.width + OUTER_GAP) / columns) - OUTER_GAP;
  const widest = Math.floor((pairRoom - INNER_GAP) / 2);
  const width = Math.min(widest, Math.max(Math.floor(room.width / 3), widestOf(faces) + 4));
  const tallest = Math.floor((room.height + 1) / rows) - 1;
  if (columns > words.length || width < widthForWords(faces)) return null;
  const needs = linesFor(faces, width);
  if (tallest < needs) return null;
  const height = centredHeight(faces, clamp(Math.ceil(width / 4), needs, tallest), needs);
  return { columns, rows, width, height };
}

export function meetScene(words: readonly Pair[], { window, glyphs }: Context): Scene {
  const area = lessonArea(window);
  const target = { key: 'enter' };
  const button = pageButtons(
    [{ text: 'Play with them', target, focused: true }],
    area.width,
    window,
  );
  const room = { width: area.width, height: area.height - button.length - 4 };
  const grids = [1, 2, 3].flatMap((columns) => gridOf(words, columns, room) ?? []);
  const grid = grids.find(({ height }) => height >= 3) ?? grids[0];

  const lines = grid ? [] : wordList(words.map(wordLine), room, glyphs);
  const height = grid ? grid.rows * (grid.height + 1) - 1 : lines.length;
  const top = centredIn(area, { ...room, height: height + button.length + 2 }).y + 2;
  const labels = [
    ...stackCentred([[{ text: 'Meet these words.', tone: 'strong' }], [], ...lines], {
      ...area,
      y: top - 2,
    }),
    ...stackCentred(button, { ...area, y: top + height + 1 }),
  ];
  if (!grid) return { labels };

  const step = 2 * grid.width + INNER_GAP + OUTER_GAP;
  const left = area.x + middle(area.width, grid.columns * step - OUTER_GAP);
  const rectOf = (pair: number, side: number) => ({
    x: left + (pair % grid.columns) * step + side * (grid.width + INNER_GAP),
    y: top + Math.floor(pair / grid.columns) * (grid.height + 1),
    width: grid.width,
    height: grid.height,
  });
  return {
    cards: words.flatMap((word, pair) =>
      word.map((face, side) => showCard(rectOf(pair, side), face, { target })),
    ),
    labels: [
      ...labels,
      ...words.map((_, pair) => {
        const { x, y, width, height } = rectOf(pair, 0);
        return { text: '=', x: x + width + 1, y: y + middle(height, 1) };
      }),
    ],
  };
}
