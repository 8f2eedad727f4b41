// The coach's page: one sentence, the better way as cards, and where the guesses go.
import { CAUSES, type Habit } from '../../../analysis/habits';
import { CAUSE_NAMES, coachLines } from '../../../messages/coach';
import type { Coaching } from '../../../records/coach';
import { count, tenths } from '../../../text/numbers';
import { barRows } from '../../kit/bars';
import { buttons, mainButton } from '../../kit/buttons';
import { blankLine, columns, gap, narrow, optional } from '../../kit/layout';
import { drawn, type Part, type Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { middle } from '../../scene/geometry';
import { place } from '../../scene/lines';
import { showCard, type Tone } from '../../scene/scene';
import { isTall } from '../../scene/window';
import type { Context } from '../../screen';
import { openReview } from '../review/review';

/** The two cards of a guess with the habit, and without it. */
const GUESSES: Readonly<Record<Habit, readonly [string[], string[]]>> = {
  'known-first': [
    ['seen', 'new'],
    ['new', 'seen'],
  ],
  'known-second': [
    ['new', 'seen'],
    ['new', 'new'],
  ],
};

function guess(title: string, tone: Tone, faces: readonly string[], { window }: Context): Part {
  const [width, height] = isTall(window) ? [19, 7] : [9, 3];
  return drawn(height + 1, height + 1, (rect, { glyphs }) => {
    const x = rect.x + middle(rect.width, 2 * width + 5);
    return {
      cards: faces.map((face, at) =>
        showCard({ x: x + at * (width + 5), y: rect.y + 1, width, height }, face, {
          state: face === 'seen' ? 'down' : 'up',
        }),
      ),
      labels: [
        ...place([{ text: title, tone }], x, rect.y),
        ...place(
          [{ text: glyphs.pointer, tone: 'quiet' }],
          x + width + 2,
          rect.y + 1 + (height >> 1),
        ),
      ],
    };
  });
}

export function coachPage(coaching: Coaching, context: Context): Parts {
  const { advice, costs, games, example, gone } = coaching;
  const [lead, instead] = coachLines(coaching);
  const sentence = [text(lead, gone ? 'good' : 'strong'), text(instead)];
  if (advice.kind === 'too-few' || advice.kind === 'no-slips') return sentence;

  const habit = advice.kind === 'habit' ? advice.habit : null;
  const bars = CAUSES.toSorted((a, b) => costs[b] - costs[a]).map((cause) => ({
    name: CAUSE_NAMES[cause],
    value: costs[cause],
    text: tenths(costs[cause]),
    ...(cause === (habit ?? 'forgot') && { tone: 'info' as const }),
  }));
  const [yours, better] = habit ? GUESSES[habit] : [];
  return [
    sentence,
    gap('early'),
    yours &&
      better &&
      context.window.width >= 56 &&
      optional(
        'midway',
        columns([guess('You', 'bad', yours, context), guess('Better', 'good', better, context)]),
        gap(),
      ),
    optional(
      'late',
      text(`Guesses lost each time, on your last ${count(games, 'board')}`, 'quiet'),
    ),
    blankLine('earlier'),
    optional('last', narrow(isTall(context.window) ? 130 : 70, barRows(bars))),
    !habit &&
      optional(
        'midway',
        blankLine(),
        text('A card that you forgot looks new, so forgetting causes all three.', 'quiet'),
      ),
    gap('early'),
    example &&
      buttons([
        mainButton('See it in a game', () => ({ open: openReview(example.record, example) })),
      ]),
  ];
}
