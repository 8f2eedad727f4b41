// A word, and a field to write its answer in. After a miss, the field shows what differs.
import { differences, type Letter } from '../../../learning/differences';
import type { Question } from '../../../learning/question';
import { canOverrule, type Verdict } from '../../../learning/verdict';
import { alsoLine, DO_NOT_KNOW, withPronunciation, wordLine } from '../../../messages/lesson';
import { hasRightToLeft } from '../../../text/bidi';
import { clustersOf, padEnd, widthOf } from '../../../text/width';
import { fit } from '../../../text/wrap';
import { button, buttons, mainButton, type Button } from '../../kit/buttons';
import { cardGrid } from '../../kit/cards';
import { field, textOf } from '../../kit/field';
import { box, gap, narrow } from '../../kit/layout';
import type { Parts } from '../../kit/part';
import { lines } from '../../kit/text';
import type { Extent } from '../../scene/geometry';
import type { Line, Span, Tone } from '../../scene/scene';
import type { Context } from '../../screen';
import { answer, goOn, isHeld, type State } from './state';

const USUAL_WIDTH = 52;
const NAME_WIDTH = 11;
/** Twice the longest face. */
const MOST_CHARACTERS = 1000;
const CORRECTION_LINES = 3;

/** Wrapped, with the letters that differ in a tone of their own. */
function markedLines(letters: readonly Letter[], tone: Tone, room: Extent, cut: string): Line[] {
  const whole = letters.map(({ text }) => text).join('');
  const toCome = letters.filter(({ text }) => text !== ' ');
  return fit(whole, room.width, room.height, cut).map((line) => {
    const spans: Span[] = [];
    for (const { text } of clustersOf(line)) {
      const own = toCome[0]?.text === text && toCome.shift()?.differs ? tone : 'strong';
      const start = spans.at(-1)?.tone === own ? (spans.pop()?.text ?? '') : '';
      spans.push({ text: start + text, tone: own });
    }
    return hasRightToLeft(line) ? spans.reverse() : spans;
  });
}

/** What was typed, with the answer right below it, so that the eye can compare them. */
function correction({ word, typed, pronunciation }: Verdict, room: Extent, cut: string): Line[] {
  const letters = differences(typed ?? '', word[1]);
  const said = differences('', pronunciation ?? '').answer;
  const rows = [
    { name: 'You wrote', letters: letters.typed, tone: 'wrong-letter' } as const,
    { name: 'Answer', letters: letters.answer, tone: 'right-letter' } as const,
    { name: 'Reading', letters: said, tone: 'plain' } as const,
  ].filter((row) => row.letters.length > 0);
  const forRow = {
    width: room.width - NAME_WIDTH,
    height: Math.max(1, Math.floor(room.height / rows.length)),
  };
  return rows.flatMap(({ name, letters, tone }) =>
    markedLines(letters, tone, forRow, cut).map((line, index): Line => [
      { text: padEnd(index === 0 ? name : '', NAME_WIDTH), tone: 'quiet' },
      ...line,
    ]),
  );
}

function buttonsFor(state: State, question: Question): Button<State>[] {
  const typed = textOf(state.field);
  if (!isHeld(state)) {
    const check = mainButton('Check', () => answer(state, question, typed));
    return [
      { ...check, hint: ['enter', typed.trim() === '' ? DO_NOT_KNOW : 'check'] },
      { text: DO_NOT_KNOW, keys: ['pass'], run: () => answer(state, question, null) },
    ];
  }
  const overrule = button('+', 'I was right', () => ({ effects: [{ type: 'overrule' }] }));
  return [
    { text: 'Go on', keys: ['go-on'], run: () => goOn(state) },
    ...(canOverrule(state.verdict) ? [{ ...overrule, hint: ['+', 'I was right'] as const }] : []),
  ];
}

function headingFor(verdict: Verdict | null): string {
  if (!verdict) return 'Write what goes with it';
  return verdict.almost ? 'Almost' : verdict.typed === null ? '' : 'No';
}

function messageFor(state: State): Span {
  const { verdict, isTyping, quitAt } = state;
  if (isTyping && quitAt === null) return { text: 'Press Enter to go on.', tone: 'strong' };
  if (!verdict || isHeld(state)) return { text: '' };
  const { word, pronunciation, unanswered } = verdict;
  const line = unanswered ? alsoLine(unanswered) : wordLine(withPronunciation(word, pronunciation));
  return { text: `Right. ${line}`, tone: 'good' };
}

export function writeParts(
  state: State,
  question: Question,
  { window, glyphs }: Context,
): Parts<State> {
  const { word } = question;
  const verdict = isHeld(state) ? state.verdict : null;
  const needed = Math.max(widthOf(word) + 8, widthOf(verdict?.word[1] ?? '') + NAME_WIDTH + 4);
  const width = Math.min(
    window.width - 2,
    Math.max(needed, USUAL_WIDTH, Math.floor(window.width / 2)),
  );
  const room = { width: width - 4, height: Math.max(CORRECTION_LINES, window.height - 14) };
  const corrected = verdict && correction(verdict, room, glyphs.cut);
  const content = corrected
    ? lines(corrected, 'left')
    : field(state.field, (field) => ({ state: { ...state, field } }), {
        most: MOST_CHARACTERS,
        tone: 'strong',
      });
  return [
    cardGrid([{ face: word, state: verdict ? 'taken' : 'up' }], { columns: [1], widest: width }),
    gap(),
    narrow(width, box(content, { heading: headingFor(verdict), focused: !verdict })),
    gap(),
    buttons(buttonsFor(state, question)),
    gap(),
    lines([[messageFor(state)]]),
    // The word keeps its place when a correction appears below it.
    gap('early', Math.max(0, CORRECTION_LINES - (corrected?.length ?? 1))),
  ];
}
