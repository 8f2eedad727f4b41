// A word, and a field to write its answer in. After a miss, the field shows what differs.
import { differences, type Letter } from '../../../learning/differences';
import { canOverrule, type Verdict } from '../../../learning/verdict';
import type { Question } from '../../../learning/question';
import { DO_NOT_KNOW, withReading, wordLine } from '../../../messages/lesson';
import { hasRightToLeft } from '../../../text/bidi';
import { clustersOf, padEnd, widthOf } from '../../../text/width';
import { fit } from '../../../text/wrap';
import type { Button } from '../../scene/buttons';
import { centredIn, clamp, inset, middle, type Extent } from '../../scene/geometry';
import { cutLine, stack, stackCentred } from '../../scene/lines';
import { isTall, panel } from '../../scene/page';
import {
  joinScenes,
  showCard,
  type Line,
  type Scene,
  type Span,
  type Tone,
} from '../../scene/scene';
import type { Context } from '../../screen';
import { shownPart } from '../field';
import { centredHeight, lessonArea, linesFor, pageButtons } from './layout';
import { isHeld, type State } from './state';

const USUAL_WIDTH = 52;
const NAME_WIDTH = 11;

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
  const reading = differences('', pronunciation ?? '').answer;
  const rows = [
    { name: 'You wrote', letters: letters.typed, tone: 'wrong-letter' } as const,
    { name: 'Answer', letters: letters.answer, tone: 'right-letter' } as const,
    { name: 'Reading', letters: reading, tone: 'plain' } as const,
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

function buttonsFor(state: State): Button[] {
  const choice = (text: string, index: number): Button => ({
    text,
    target: { name: 'button', index },
    focused: state.cursor === index,
  });
  if (!isHeld(state)) return [choice('Check', 0), choice(DO_NOT_KNOW, 1)];
  return [choice('Go on', 0), ...(canOverrule(state.verdict) ? [choice('I was right', 1)] : [])];
}

function headingFor(verdict: Verdict | null): string {
  if (!verdict) return 'Write what goes with it';
  return verdict.almost ? 'Almost' : verdict.typed === null ? '' : 'No';
}

function messageFor(state: State): Span {
  const { verdict, isTyping, quitAt } = state;
  if (isTyping && quitAt === null) return { text: 'Press Enter to go on.', tone: 'strong' };
  if (!verdict || isHeld(state)) return { text: '' };
  return {
    text: `Right. ${wordLine(withReading(verdict.word, verdict.pronunciation))}`,
    tone: 'good',
  };
}

export function writeScene(state: State, { word }: Question, context: Context): Scene {
  const { window, glyphs } = context;
  const area = lessonArea(window);
  const verdict = isHeld(state) ? state.verdict : null;
  const needed = Math.max(widthOf(word) + 6, widthOf(verdict?.word[1] ?? '') + NAME_WIDTH + 4);
  const width = Math.min(area.width, Math.max(needed, USUAL_WIDTH, Math.floor(area.width / 2)));
  const buttons = pageButtons(buttonsFor(state), area.width, window);
  const spacing = isTall(window) ? 2 : Number(window.height >= 16);

  // The word keeps its place when a correction of three lines appears below it.
  const room = area.height - buttons.length - 3 * spacing - 3;
  const wordNeeds = linesFor([word], width);
  const wordRoom = clamp(Math.max(wordNeeds + 2, Math.floor(area.height / 3)), 1, room - 3);
  const wordHeight = centredHeight([word], wordRoom, wordNeeds);
  const inside = { width: width - 4, height: room - wordHeight };
  const field = shownPart(state.field, inside.width - 1);
  const lines: Line[] = verdict
    ? correction(verdict, inside, glyphs.cut)
    : [[{ text: field.text, tone: 'strong' }]];
  const spare = inside.height - Math.max(3, lines.length);
  const all = {
    ...centredIn(area, { width, height: wordHeight }),
    y: area.y + clamp(middle(spare + 4, 0), 0, spare),
  };
  const box = { ...all, y: all.y + wordHeight + spacing, height: lines.length + 2 };
  const below = { ...area, y: box.y + box.height + spacing };
  const { x, y } = inset(box, 2, 1);
  return joinScenes(
    panel(context, box, headingFor(verdict), (rect) => stack(lines, rect), !verdict),
    {
      cards: [showCard(all, word, { state: verdict ? 'taken' : 'up' })],
      labels: [
        ...stackCentred(buttons, below),
        ...stackCentred([cutLine([messageFor(state)], area.width, glyphs.cut)], {
          ...below,
          y: below.y + buttons.length + spacing,
        }),
      ],
      ...(!verdict && { caret: { x: x + field.caret, y } }),
    },
  );
}
