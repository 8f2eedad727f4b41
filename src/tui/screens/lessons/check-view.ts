// A word, and the answers to choose from.
import { stepFrom } from '../../../engine/size';
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW, verdictLine, withPronunciation, wordLine } from '../../../messages/lesson';
import { widthOf } from '../../../text/width';
import { buttons, mainButton } from '../../kit/buttons';
import { cardGrid } from '../../kit/cards';
import { arrowKeys, unhinted } from '../../kit/keys';
import { blankLine } from '../../kit/layout';
import type { Parts } from '../../kit/part';
import { lines } from '../../kit/text';
import type { CardView, Span } from '../../scene/scene';
import type { Binding, Context } from '../../screen';
import { answer, goOn, isHeld, type State } from './state';

/** The pairs whose inks a wrong and a right answer wear. */
const [RED, GREEN] = [0, 2];

function message(state: State, { answers }: Question, cursor: number, width: number): Span {
  const { verdict, isTyping, quitAt } = state;
  const fitting = (long: string, short: string) => (widthOf(long) <= width ? long : short);
  if (isTyping && quitAt === null && !isHeld(state)) {
    const hint = 'Answers are chosen here, not typed. Press Enter, then a number.';
    return { text: fitting(hint, 'Press Enter, then choose a number.'), tone: 'strong' };
  }
  if (!verdict) return { text: fitting('Which answer goes with it?', ''), tone: 'quiet' };
  const word = withPronunciation(verdict.word, verdict.pronunciation);
  const line = verdictLine({ ...verdict, word });
  if (verdict.right) return { text: fitting(`${line} ${wordLine(word)}`, line), tone: 'good' };
  const pronunciation = verdict.pronunciation ? `, read ${verdict.pronunciation}` : '';
  const byNumber = `The answer is number ${answers.indexOf(verdict.word[1]) + 1}${pronunciation}.`;
  return cursor === answers.length
    ? { text: fitting(wordLine(word), byNumber), tone: 'strong' }
    : { text: fitting(line, byNumber), tone: 'bad' };
}

/** The word is the brightest card until it is missed, and then its answer is. */
function answerLook(
  state: State,
  face: string,
  index: number,
  { glyphs, capabilities, focus }: Context,
): Partial<CardView> {
  const isAtCursor = index === focus;
  if (!isHeld(state))
    // With few colours, a card that recedes has no ground to show its edges.
    return {
      state: capabilities.colours === 256 ? 'taken' : 'up',
      cursor: isAtCursor ? 'accent' : null,
    };
  if (face === state.verdict?.word[1]) return { state: 'match', pair: GREEN, tag: glyphs.match };
  return { state: 'taken', ...(isAtCursor && { pair: RED, tag: glyphs.miss }) };
}

/** The focus is an answer, or one past the last for "I do not know", which lies below them. */
function choosingKeys(
  state: State,
  question: Question,
  columns: number,
  focus: number,
): Binding<State>[] {
  const cards = question.answers.length;
  const choose = (index: number) => ({
    ...answer(state, question, index < cards ? index : null),
    focus: index,
  });
  const moved = (right: number, down: number) => {
    if (focus === cards) return right + down < 0 ? cards - 1 : 0;
    const below = focus + down * columns;
    return below < 0 || below >= cards ? cards : stepFrom({ cards, columns }, focus, right, down);
  };
  return [
    unhinted(arrowKeys((right, down) => ({ focus: moved(right, down) }), 'move')),
    { keys: ['enter', ' '], hint: ['enter', 'choose'], run: () => choose(focus) },
    {
      keys: question.answers.map((_, index) => String(index + 1)),
      hint: [`1-${cards}`, 'answer'],
      inert: true,
      run: (key) => choose(Number(key) - 1),
    },
    { keys: ['0'], help: ['0', DO_NOT_KNOW], run: () => choose(cards) },
  ];
}

export function checkParts(state: State, question: Question, context: Context): Parts<State> {
  const [{ word, answers }, { focus, window }] = [question, context];
  const held = isHeld(state);
  const cards = answers.map((face, index) => ({
    number: String(index + 1),
    target: { key: held ? 'enter' : String(index + 1) },
    ...answerLook(state, face, index, context),
    face,
  }));
  const pass = { text: `0  ${DO_NOT_KNOW}`, keys: ['0'], isFocused: focus === answers.length };
  const widest = Math.max(widthOf(word) + 6, Math.floor(window.width / 2));
  return [
    cardGrid([{ face: word, state: held ? 'taken' : 'up' }], { columns: [1], widest }),
    blankLine('never'),
    cardGrid(cards, {
      columns: [answers.length === 4 ? 2 : Math.min(3, answers.length), 2, 1].filter(
        (count) => count <= answers.length,
      ),
      widest: 76,
      beside: (_, columns) => ({ keys: held ? [] : choosingKeys(state, question, columns, focus) }),
    }),
    blankLine('never'),
    lines((width) => [[message(state, question, focus, width)]]),
    blankLine('early'),
    buttons([held ? mainButton('Go on', () => goOn(state)) : pass]),
  ];
}
