import type { Pair } from '../../../engine/deck';
import { lessonDoneLine, nextDueLine, NOTHING_DUE, wordLine } from '../../../messages/lesson';
import { cut } from '../../../text/wrap';
import { fitLines, gap } from '../../scene/blocks';
import { widestOf } from '../../scene/board-layout';
import { meter } from '../../scene/charts';
import { centredIn, clamp, type Extent, type Rect } from '../../scene/geometry';
import { cutLine, flow, paragraph, stackCentred, stackInMiddle } from '../../scene/lines';
import { button, hintBar, pageArea, textWidth, title, titleBar, type Hint } from '../../scene/page';
import { joinScenes, showCard, type Line, type Scene } from '../../scene/scene';
import { present, type Context } from '../../screen';
import { checkScene } from './check-view';
import { shownQuestion, type State } from './state';

const MEET = 'Meet these words. Press Enter to play with them.';
const WIDEST = 130;
const NARROWEST_CARD = 23;

export function lessonArea(window: Extent): Rect {
  const area = pageArea(window, WIDEST);
  return { ...area, y: area.y - 1, height: area.height + 2 };
}

export function lessonView(
  state: State,
  buttons: readonly Hint[],
  hints: readonly Hint[],
  context: Context,
): Scene {
  const { window, glyphs } = context;
  const { deck, step, finished, total } = present(context.lesson);
  const area = lessonArea(window);
  const question = shownQuestion(state, context);
  const body = question
    ? checkScene(state, question, area, context)
    : step.kind === 'meet'
      ? meetScene(step.words, area, context)
      : doneScene(state, buttons, area, context);

  const width = clamp(Math.floor(window.width / 4), 8, 50);
  const bar: Line =
    total === 0
      ? []
      : [
          ...meter(finished, total, width, glyphs),
          { text: ` ${finished}/${total}`, tone: 'quiet' },
        ];
  const heading = title(
    'Lesson',
    [
      deck,
      ...(step.kind === 'check' && step.again && question === step.question ? ['once more'] : []),
    ],
    glyphs,
  );
  return joinScenes(body, {
    labels: [
      ...titleBar(context, cutLine(heading, textWidth(window) - width - 10, glyphs.cut), bar),
      ...hintBar(hints, window),
    ],
  });
}

/** Each word beside its answer: as cards, or as lines where those do not fit. */
function meetScene(words: readonly Pair[], area: Rect, { glyphs }: Context): Scene {
  const advice = paragraph({ text: MEET, tone: 'accent', target: { key: 'enter' } }, area.width);
  const height = Math.min(7, Math.floor((area.height - advice.length - 1) / words.length));
  if (height < 3) {
    const lines = [
      ...words.map((word): Line => [{ text: cut(wordLine(word), area.width, glyphs.cut) }]),
      ...advice,
    ];
    return {
      labels: stackInMiddle(lines, area),
    };
  }
  const width = Math.min(
    Math.max(NARROWEST_CARD, widestOf(words.flat()) + 6),
    Math.floor((area.width - 3) / 2),
  );
  const all = centredIn(area, {
    width: 2 * width + 3,
    height: words.length * height + 1 + advice.length,
  });
  const rowTop = (row: number) => all.y + row * height;
  return {
    cards: words.flatMap((word, pair) =>
      word.map((face, side) =>
        showCard({ x: all.x + side * (width + 3), y: rowTop(pair), width, height }, face, {
          state: 'taken',
          pair,
          target: { key: 'enter' },
        }),
      ),
    ),
    labels: [
      ...words.map((_, row) => ({
        text: '=',
        x: all.x + width + 1,
        y: rowTop(row) + Math.floor((height - 1) / 2),
      })),
      ...stackCentred(advice, { ...area, y: rowTop(words.length) + 1 }),
    ],
  };
}

function doneScene(
  { summary, error }: State,
  buttons: readonly Hint[],
  area: Rect,
  { glyphs, lesson }: Context,
): Scene {
  if (!summary) return { labels: [] };
  const { total, missed } = present(lesson);
  const most = Math.max(1, area.height - 10);
  const listed = missed.length > most ? missed.slice(0, most - 1) : missed;
  const words: Line[] = [
    [{ text: 'Missed today', tone: 'quiet' }],
    ...listed.map((word): Line => [
      { text: cut(wordLine(word), area.width, glyphs.cut), tone: 'strong' },
    ]),
    ...(listed.length < missed.length
      ? [[{ text: `and ${missed.length - listed.length} more` }]]
      : []),
  ];
  const lines = fitLines(
    [
      {
        lines: paragraph(
          total > 0
            ? { text: lessonDoneLine(total, missed.length), tone: 'good' }
            : { text: NOTHING_DUE, tone: 'strong' },
          area.width,
        ),
        rank: 0,
      },
      gap(3),
      { lines: missed.length > 0 ? [...words, []] : [], rank: 2 },
      {
        lines: paragraph(
          { text: nextDueLine(summary.progress, summary.unsaved) ?? '' },
          area.width,
        ),
        rank: 1,
      },
      { lines: error ? paragraph({ text: error, tone: 'bad' }, area.width) : [], rank: 0 },
      gap(3),
      {
        lines: flow(
          buttons.map((hint) => button(hint, false)),
          area.width,
          2,
        ),
        rank: 0,
      },
    ],
    area.height,
  );
  return {
    labels: stackInMiddle(lines, area),
  };
}
