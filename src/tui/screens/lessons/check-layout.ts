// Where a question and its answers lie. The cards take the shape that shows their text whole.
import type { Question } from '../../../learning/question';
import { widthOf } from '../../../text/width';
import { centredIn, clamp, middle, type Extent, type Rect } from '../../scene/geometry';
import { isTall } from '../../scene/page';
import { centredHeight, lessonArea, linesFor, widthForWords } from './layout';

export interface CheckLayout {
  readonly columns: number;
  readonly word: Rect;
  readonly answers: readonly Rect[];
  /** For the verdict and the button. */
  readonly below: Rect;
}

const GAP = 2;
const WIDEST_CARD = 76;
/** A line for the face, and one for the number. */
const LOWEST_CARD = 2;

function layOutIn(columns: number, { word, answers }: Question, window: Extent) {
  const area = lessonArea(window);
  const rows = Math.ceil(answers.length / columns);
  const width = Math.min(WIDEST_CARD, Math.floor((area.width - 2 + GAP) / columns) - GAP);
  const allWidth = columns * (width + GAP) - GAP;
  const isShort = linesFor([word, ...answers], width) <= 2 && rows <= 2;
  const belowHeight = isTall(window) ? 5 : 2 + Number(isShort && window.height >= 24);
  // Each row of answers has a gap above it, and the last one below it too.
  const room = area.height - belowHeight - rows - 1;

  const [wordNeeds, cardNeeds] = [linesFor([word], allWidth), linesFor(answers, width) + 1];
  const share = Math.floor((room - 2) / (rows + 1.4));
  const most = Math.floor((room - Math.min(wordNeeds, Math.ceil(room / 3))) / rows);
  const wanted = centredHeight(answers, Math.max(cardNeeds, share, 3), cardNeeds);
  const height = Math.max(LOWEST_CARD, Math.min(wanted, most));
  const wordRoom = clamp(room - rows * height, 1, Math.max(wordNeeds + 2, height + 2));
  const wordHeight = centredHeight([word], wordRoom, wordNeeds + 2 * Number(wordNeeds > 1));

  const all = centredIn(area, {
    width: allWidth,
    height: wordHeight + rows * (height + 1) + 1 + belowHeight,
  });
  const top = Math.max(area.y, all.y + Number(all.height < area.height));
  const rowTop = (row: number) => top + wordHeight + 1 + row * (height + 1);
  const wordWidth = clamp(widthOf(word) + 6, Math.ceil(allWidth / 4) * 2, allWidth);
  return {
    columns,
    word: { x: all.x + middle(allWidth, wordWidth), y: top, width: wordWidth, height: wordHeight },
    answers: answers.map((_, index) => ({
      x: all.x + (index % columns) * (width + GAP),
      y: rowTop(Math.floor(index / columns)),
      width,
      height,
    })),
    below: { ...area, y: rowTop(rows), height: belowHeight },
    fits: all.height <= area.height,
    // A cut is worse than a broken word.
    harm: 2 * Math.max(0, 1 - height / cardNeeds) + 0.1 * Number(widthForWords(answers) > width),
  };
}

export function layOutCheck(question: Question, window: Extent): CheckLayout {
  const { length } = question.answers;
  const usual = layOutIn(length === 4 ? 2 : Math.min(3, length), question, window);
  return [2, 1]
    .filter((columns) => columns < usual.columns)
    .map((columns) => layOutIn(columns, question, window))
    .reduce((best, next) => (next.fits && next.harm < best.harm ? next : best), usual);
}
