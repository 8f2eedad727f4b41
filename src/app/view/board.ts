import { GLYPHS } from '../../text/glyphs';
import { bestLine, endLines, pairText } from '../../messages/game';
import { BINDINGS } from '../keys';
import { linesPerBar } from '../layout';
import type { Board, Model } from '../model';
import { buttonsFor } from '../won';
import { cardViews, widestFace } from './cards';
import { button, hint, hintLine, hintsOf } from './hints';
import { messageOf } from './message';
import { remember } from './remember';
import { flow, paragraph, type Line, type Scene, type Span } from './scene';
import { statusBar } from './status-bar';
import { layTable, spareLines, textWidth } from './table';

const MAX_RESERVED = 3;
/** The words of a miss, around its two faces. */
const MISS_WIDTH = 56;

export const QUESTIONS = {
  restart: 'Throw this game away and start again? (y/n)',
  quit: 'This game is not saved. Quit anyway? (y/n)',
};

const noticeOf = ({ notices: [text] }: Model): Span | null => (text ? { text, tone: 'bad' } : null);

const statusLines = (model: Model, { record }: Board): Line[] =>
  statusBar(record, textWidth(model), linesPerBar(model.window));

const playHints = remember((asking: boolean, width: number) =>
  hintLine(
    asking ? hintsOf(BINDINGS.confirm) : [hint('arrows', 'move'), ...hintsOf(BINDINGS.play)],
    width,
  ),
);

export function playView(
  model: Model,
  board: Board,
  question: keyof typeof QUESTIONS | null,
): Scene {
  const { record } = board;
  const width = textWidth(model);
  const glyphs = GLYPHS[model.charset];

  const longest = Math.ceil((2 * widestFace(record) + MISS_WIDTH) / width);
  const { area, labels } = layTable(model, record, {
    title: noticeOf(model),
    message: paragraph(
      question ? { text: QUESTIONS[question], tone: 'accent' } : messageOf(board),
      width,
    ),
    reserved: Math.max(linesPerBar(model.window), Math.min(MAX_RESERVED, longest)),
    bars: [...statusLines(model, board), playHints(question !== null, width)],
  });
  const cards = cardViews(record, area, glyphs).map((view, card) =>
    card === board.cursor ? { ...view, cursor: true } : view,
  );
  return { cards, labels };
}

export function wonView(model: Model, board: Board): Scene {
  const { record } = board;
  const width = textWidth(model);
  const [headline = '', ...rest] = endLines(record);
  const spans: Span[] = [{ text: headline, tone: 'good' }, ...rest.map((text) => ({ text }))];
  if (record.daily) spans.push({ text: 'Quit to get a result to share.', tone: 'quiet' });
  const bars = [...statusLines(model, board), ...flow(buttonLines(board), width, 1)];
  // The last match deserves its line too, where that hides no card.
  const { last } = record.game;
  if (last && widestFace(record) > 1 && spareLines(model, record, bars.length) > spans.length) {
    spans.unshift({ text: pairText(record, last.cards), tone: 'quiet' });
  }

  // The title line holds a new best, unless a warning needs it.
  const notice = noticeOf(model);
  const best: Span | null = board.best && { text: bestLine(record, board.best), tone: 'accent' };
  if (notice && best) spans.push(best);

  const message = spans.flatMap((span) => paragraph(span, width));
  const { area, labels } = layTable(model, record, {
    title: notice ?? best,
    message,
    reserved: message.length + 1,
    bars,
  });
  return { cards: cardViews(record, area, GLYPHS[model.charset]), labels };
}

const buttonLines = (board: Board): Line[] =>
  buttonsFor(board.record).map(({ hint = [], command }, index) =>
    button(hint.join(' '), command, index === board.button),
  );
