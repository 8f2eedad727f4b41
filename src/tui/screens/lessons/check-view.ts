// A word, and the answers to choose from.
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW, verdictLine, withReading, wordLine } from '../../../messages/lesson';
import { widthOf } from '../../../text/width';
import { blankLines, cutLine, stackCentred } from '../../scene/lines';
import { showCard, type CardView, type Scene, type Span } from '../../scene/scene';
import type { Context } from '../../screen';
import { layOutCheck } from './check-layout';
import { pageButtons } from './layout';
import { isHeld, type State } from './state';

/** The pairs whose inks a wrong and a right answer wear. */
const [RED, GREEN] = [0, 2];

function message(state: State, { answers }: Question, width: number): Span {
  const { verdict, cursor, isTyping, quitAt } = state;
  const fitting = (long: string, short: string) => (widthOf(long) <= width ? long : short);
  if (isTyping && quitAt === null && !isHeld(state)) {
    const hint = 'Answers are chosen here, not typed. Press Enter, then a number.';
    return { text: fitting(hint, 'Press Enter, then choose a number.'), tone: 'strong' };
  }
  if (!verdict) return { text: fitting('Which answer goes with it?', ''), tone: 'quiet' };
  const word = withReading(verdict.word, verdict.pronunciation);
  const line = verdictLine({ ...verdict, word });
  if (verdict.right) return { text: fitting(`${line} ${wordLine(word)}`, line), tone: 'good' };
  const reading = verdict.pronunciation ? `, read ${verdict.pronunciation}` : '';
  const byNumber = `The answer is number ${answers.indexOf(verdict.word[1]) + 1}${reading}.`;
  return cursor === answers.length
    ? { text: fitting(wordLine(word), byNumber), tone: 'strong' }
    : { text: fitting(line, byNumber), tone: 'bad' };
}

/** The word is the brightest card until it is missed, and then its answer is. */
function answerLook(
  state: State,
  answer: string,
  index: number,
  { glyphs, capabilities }: Context,
): Partial<CardView> {
  const isAtCursor = index === state.cursor;
  if (!isHeld(state))
    // With few colours, a card that recedes has no ground to show its edges.
    return {
      state: capabilities.colours === 256 ? 'taken' : 'up',
      cursor: isAtCursor ? 'accent' : null,
    };
  if (answer === state.verdict?.word[1]) return { state: 'match', pair: GREEN, tag: glyphs.match };
  return { state: 'taken', ...(isAtCursor && { pair: RED, tag: glyphs.miss }) };
}

export function checkScene(state: State, question: Question, context: Context): Scene {
  const { window, glyphs } = context;
  const { word, answers, below } = layOutCheck(question, window);
  const held = isHeld(state);
  const buttons = pageButtons(
    [
      {
        text: held ? 'Go on' : `0  ${DO_NOT_KNOW}`,
        target: { name: 'answer', index: answers.length },
        focused: held || state.cursor === answers.length,
      },
    ],
    below.width,
    window,
  );
  return {
    cards: [
      showCard(word, question.word, { state: held ? 'taken' : 'up' }),
      ...answers.map((rect, index) => {
        const answer = question.answers[index] ?? '';
        return showCard(rect, answer, {
          ...answerLook(state, answer, index, context),
          number: String(index + 1),
          target: { name: 'answer', index },
        });
      }),
    ],
    labels: stackCentred(
      [
        cutLine([message(state, question, below.width)], below.width, glyphs.cut),
        ...blankLines(below.height - buttons.length - 1),
        ...buttons,
      ],
      below,
    ),
  };
}
