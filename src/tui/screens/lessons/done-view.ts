// The end of a lesson: how it went, what was missed, and what to do next.
import { lessonDoneLine, nextDueLine, NOTHING_DUE, wordLine } from '../../../messages/lesson';
import { fitLines, gap } from '../../scene/blocks';
import { blankLines, paragraph, stackInMiddle } from '../../scene/lines';
import { isTall } from '../../scene/page';
import type { Line, Scene, Span } from '../../scene/scene';
import { present, type Context } from '../../screen';
import { doneKeys } from './done-keys';
import { lessonArea, pageButtons } from './layout';
import type { State } from './state';
import { wordList } from './word-list';

export function doneScene(state: State, context: Context): Scene {
  const [{ summary, error }, { window, glyphs, lesson }] = [state, context];
  if (!summary) return { labels: [] };
  const { total, missed, practice } = present(lesson);
  const { progress, unsaved } = summary;
  const area = lessonArea(window);
  const text = (span: Span, rank: number) => ({
    lines: span.text ? paragraph(span, area.width) : [],
    rank,
  });
  const buttons = pageButtons(
    doneKeys(state, context).map(({ keys: [key = ''], button }) => ({
      text: button,
      target: { key },
      focused: key === 'enter',
    })),
    area.width,
    window,
  );
  const spacing = isTall(window) ? 2 : 1;
  const forWords = { ...area, height: Math.max(1, area.height - buttons.length - 5 * spacing - 3) };
  const words: Line[] = [
    [{ text: 'Missed', tone: 'quiet' }],
    ...wordList(missed.map(wordLine), forWords, glyphs),
    ...blankLines(spacing),
  ];
  const result: Span =
    total > 0
      ? {
          text: lessonDoneLine(present(lesson)),
          tone: missed.length < total ? 'good' : 'strong',
        }
      : { text: NOTHING_DUE, tone: 'strong' };
  const lines = fitLines(
    [
      text(result, 0),
      gap(3, spacing),
      { lines: missed.length > 0 ? words : [], rank: 2 },
      text(
        {
          text: (!practice && nextDueLine(progress, unsaved)) || '',
          tone: unsaved ? 'bad' : 'quiet',
        },
        1,
      ),
      text({ text: error ?? '', tone: 'bad' }, 0),
      gap(3, spacing),
      { lines: buttons, rank: 0 },
    ],
    area.height,
  );
  return { labels: stackInMiddle(lines, area) };
}
