// A word, and the answers to choose from.
import type { Size } from '../../../engine/size';
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW, questionLine, verdictLine, wordLine } from '../../../messages/lesson';
import { widestOf } from '../../scene/board-layout';
import { centredIn, clamp, type Rect } from '../../scene/geometry';
import { paragraphIn, stackCentred } from '../../scene/lines';
import { button } from '../../scene/page';
import { showCard, type CardState, type Line, type Scene, type Span } from '../../scene/scene';
import type { Context } from '../../screen';
import { isHeld, type State } from './state';

/** The pairs whose colours the word and its right answer wear. */
const [BLUE, GREEN] = [1, 3];
const WIDEST_CARD = 41;
const TALLEST_CARD = 11;
/** The question, the button and the verdict. */
const OTHER_LINES = 3;

/** Three answers to a row, or two where that keeps long ones whole. */
export function answerGrid({ answers }: Question, { width, height }: Rect): Size {
  const needsRoom = widestOf(answers) > width / 3 - 4 && height >= 18;
  return {
    cards: answers.length,
    columns: answers.length === 4 || needsRoom ? 2 : Math.min(3, answers.length),
  };
}

function verdictSpan({ verdict }: State): Span {
  if (!verdict) return { text: '' };
  const { word, right } = verdict;
  return right
    ? { text: `${verdictLine(word, right)} ${wordLine(word)}`, tone: 'good' }
    : { text: verdictLine(word, right), tone: 'bad' };
}

export function checkScene(
  state: State,
  question: Question,
  area: Rect,
  { glyphs }: Context,
): Scene {
  const { answers, word } = question;
  const { columns } = answerGrid(question, area);
  const rows = Math.ceil(answers.length / columns);
  const hasWordCard = area.height >= 3 * (rows + 1) + OTHER_LINES;
  const room = Math.floor((area.height - OTHER_LINES) / (rows + (hasWordCard ? 1 : 0)));
  // An odd height has a middle line for the word.
  const height = clamp((room - 1) | 1, 3, TALLEST_CARD);
  const width = Math.min(WIDEST_CARD, Math.floor((area.width + 1) / columns) - 1);
  const wordHeight = hasWordCard ? height + 1 : 1;
  const all = centredIn(area, {
    width: columns * (width + 1) - 1,
    height: wordHeight + rows * height + 2,
  });
  const top = all.y + wordHeight;

  const held = isHeld(state);
  const stateOf = (index: number): CardState =>
    !held
      ? 'up'
      : answers[index] === state.verdict?.word[1]
        ? 'match'
        : index === state.cursor
          ? 'miss'
          : 'up';
  const cards = answers.map((answer, index) => {
    const rect = {
      x: all.x + (index % columns) * (width + 1),
      y: top + Math.floor(index / columns) * height,
      width,
      height,
    };
    const look = stateOf(index);
    const tag = look === 'match' ? glyphs.match : look === 'miss' ? glyphs.miss : '';
    return showCard(rect, answer, {
      state: look,
      pair: look === 'match' ? GREEN : null,
      tag,
      cursor: !held && index === state.cursor ? 'accent' : null,
      number: String(index + 1),
      target: { name: 'answer', index },
    });
  });
  const wordRect = centredIn(
    { ...all, y: all.y + 1, height },
    { width: Math.min(all.width, Math.max(width, widestOf([word]) + 6)), height },
  );
  const wordCards = hasWordCard ? [showCard(wordRect, word, { pair: BLUE })] : [];

  const oneLine = (span: Span): Line[] =>
    paragraphIn(span, { width: area.width, height: 1 }, glyphs.cut);
  const way = held
    ? button({ keys: ['enter'], hint: ['enter', 'go on'] }, true)
    : button({ keys: ['0'], hint: ['0', DO_NOT_KNOW] }, state.cursor === answers.length);
  return {
    cards: [...wordCards, ...cards],
    labels: [
      ...stackCentred(
        oneLine(
          hasWordCard
            ? { text: 'What goes with this?', tone: 'quiet' }
            : { text: questionLine(word), tone: 'strong' },
        ),
        {
          ...area,
          y: all.y,
        },
      ),
      ...stackCentred([way, ...oneLine(verdictSpan(state))], { ...area, y: top + rows * height }),
    ],
  };
}
