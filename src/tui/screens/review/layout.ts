// Where the parts of a review lie. The score is on top; sentences and chart are beside or below the cards.
import type { PlayerView } from '../../../records/player-view';
import { fitLines, gap, type Block } from '../../scene/blocks';
import { cardsNeed, facesToFit, layOutCards, widestOf } from '../../scene/board-layout';
import { centredIn, clamp, type Extent, type Rect } from '../../scene/geometry';
import { lineWidth, paragraph, paragraphIn, stack, stackCentred } from '../../scene/lines';
import { isTall, rowsOfWindow, textWidth, type Surface } from '../../scene/window';
import type { CardView, Line, Scene, Span } from '../../scene/scene';

export interface Parts {
  readonly score: (width: number) => readonly Block[];
  readonly cards: (area: Rect) => readonly CardView[];
  readonly sentences: readonly Span[];
  readonly chart: (room: Extent) => readonly Line[];
}

/** The sentences keep this much room below the cards, so that nothing moves from guess to guess. */
export const SENTENCE_LINES = 3;
const SENTENCE_LINES_BESIDE = 9;
const WIDEST_SCORE = 120;

const sideGap = ({ width }: Extent): number => Math.max(3, Math.floor(width / 25));
const sideWidth = ({ width }: Extent): number => clamp(Math.round(0.3 * width), 32, 60);

/** Cards give up part of the width only if their faces stay whole. */
const hasRoomBeside = (view: PlayerView, window: Extent): boolean =>
  window.height >= 20 &&
  view.size.columns * (Math.max(2, widestOf(facesToFit(view))) + 3) + sideGap(window) + 2 <=
    window.width - sideWidth(window);

/** Each sentence leaves a line for every later one. */
function sentenceLines(sentences: readonly Span[], room: Extent, mark: string): Line[] {
  const lines: Line[] = [];
  sentences.forEach((sentence, index) => {
    const height = room.height - lines.length - (sentences.length - 1 - index);
    lines.push(...paragraphIn(sentence, { ...room, height }, mark));
  });
  return lines;
}

function beside(view: PlayerView, parts: Parts, area: Rect, { window, glyphs }: Surface): Scene {
  const width = sideWidth(window);
  const room = { ...area, width: area.width - width - sideGap(window) - 1 };
  const rects = layOutCards(view.size, room, facesToFit(view));
  const left = Math.min(...rects.map(({ x }) => x));
  const right = Math.max(...rects.map((rect) => rect.x + rect.width));
  const chartHeight = isTall(window)
    ? Math.floor(window.height / 3)
    : clamp(area.height - SENTENCE_LINES_BESIDE - 2, 6, 9);
  const side = {
    ...centredIn(area, { width, height: SENTENCE_LINES_BESIDE + chartHeight }),
    x: right + sideGap(window) + Math.floor(left / 3),
  };
  const text = { ...side, height: SENTENCE_LINES_BESIDE };
  const apart = parts.sentences.flatMap((sentence) => [...paragraph(sentence, width), []]);
  const lines =
    apart.length <= text.height ? apart : sentenceLines(parts.sentences, text, glyphs.cut);
  const chart = { ...side, y: side.y + text.height, height: chartHeight };
  return {
    cards: parts.cards(room),
    labels: [...stack(lines, text), ...stack(parts.chart(chart), chart)],
  };
}

function below(view: PlayerView, parts: Parts, area: Rect, { window, glyphs }: Surface): Scene {
  const width = textWidth(window);
  const spare = area.height - cardsNeed(view.size).height - SENTENCE_LINES;
  const height = Math.min(spare, isTall(window) ? 9 : 4);
  const chart = height < 2 ? [] : parts.chart({ width, height });
  const chartArea = rowsOfWindow(window, area.y + area.height - chart.length, chart.length);
  const text = rowsOfWindow(window, chartArea.y - SENTENCE_LINES, SENTENCE_LINES);
  const chartWidth = Math.max(0, ...chart.map(lineWidth));
  return {
    cards: parts.cards({ ...area, height: text.y - area.y }),
    labels: [
      ...stackCentred(sentenceLines(parts.sentences, { ...text, width }, glyphs.cut), text),
      ...stack(chart, centredIn(chartArea, { ...chartArea, width: chartWidth })),
    ],
  };
}

/** Everything above the line of hints. */
export function layOutReview(view: PlayerView, parts: Parts, surface: Surface): Scene {
  const { window } = surface;
  const isBeside = hasRoomBeside(view, window);
  const margin = isTall(window) ? [gap(9)] : [];
  const score = fitLines(
    [
      ...margin,
      ...parts.score(Math.min(WIDEST_SCORE, window.width)).flatMap((it) => [it, ...margin]),
    ],
    window.height - 1 - cardsNeed(view.size).height - (isBeside ? 0 : SENTENCE_LINES),
  );
  const area = rowsOfWindow(window, score.length, window.height - 1 - score.length);
  const { cards, labels } = (isBeside ? beside : below)(view, parts, area, surface);
  return { cards, labels: [...stackCentred(score, rowsOfWindow(window, 0, area.y)), ...labels] };
}
