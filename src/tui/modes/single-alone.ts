// The result of a solo game: the stars, the score, what the next star needs, and a line of news.
import { starsOf } from '../../analysis/review';
import { hasPicture } from '../../decks/picture-faces';
import { bestLine, challengeLine, winLines } from '../../messages/ending';
import { nextStarLine } from '../../messages/review';
import { addDays, weekdayOf } from '../../records/dates';
import { reviewOf } from '../../records/record';
import { count } from '../../text/numbers';
import { blankLine, gap, optional } from '../kit/layout';
import { drawn, type Part, type Parts } from '../kit/part';
import { lines } from '../kit/text';
import { facesToFit } from '../scene/board-layout';
import { largeStars } from '../scene/celebration';
import { bySentence, padCentred, stackInMiddle } from '../scene/lines';
import type { Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import { present, type Context } from '../screen';
import { isWonByPerson, type Outcome } from './look';

const STAR_MS = 220;
const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'];

const said = (span: Span): Part => lines((width) => bySentence(span, width));

/** The one thing most worth saying. A first game beats nothing, so it is no best. */
function news(state: Outcome): Span | null {
  const { record, standing } = state;
  const challenge = challengeLine(record);
  if (challenge) return { text: challenge, tone: isWonByPerson(state) ? 'good' : 'strong' };
  if (record.daily && standing)
    return { text: `Today's deal, ${count(standing.streak, 'day')} running.`, tone: 'strong' };
  if (standing?.best && standing.best !== 'first')
    return { text: bestLine(record, standing.best), tone: 'strong' };
  return null;
}

/** The guesses of today's deal, beside those of the days before. */
const lastDays = (today: string, { standing }: Outcome): Part =>
  lines((width, { glyphs }) => {
    const slot = Math.min(6, Math.floor(width / 7));
    const days = [6, 5, 4, 3, 2, 1, 0].map((ago) => addDays(today, -ago));
    const row = (textOf: (day: string) => string, tone: 'quiet' | 'plain'): Line =>
      days.map((day) => ({
        text: padCentred(textOf(day), slot),
        tone: day === today ? 'star' : tone,
      }));
    return [
      row((day) => (day === today ? 'today' : (WEEKDAYS[weekdayOf(day)] ?? '')), 'quiet'),
      row((day) => String(standing?.dailies.get(day) ?? glyphs.dot), 'plain'),
    ];
  });

export function soloResult(state: Outcome, context: Context): Parts {
  const review = reviewOf(state.record);
  const hasPictures = facesToFit(present(context.game)).some(hasPicture);
  const starRows = isTall(context.window) ? 6 : hasPictures ? 1 : 4;
  const { record, resultAt } = state;
  const { window, glyphs, animation, now, capabilities } = context;
  const risen = Math.min(animation ? Math.floor((now - resultAt) / STAR_MS) : 3, starsOf(review));
  const stars = drawn(1, starRows, (rect) => ({
    labels: stackInMiddle(largeStars(risen, rect, glyphs, capabilities.colours === 256), rect),
  }));
  const [congratulation, verdict] = winLines(record.game);
  const [cheer = '', score = ''] = congratulation.split(/(?<=!) /);
  const line = news(state);
  return [
    stars,
    starRows > 1 && blankLine('late'),
    said({ text: cheer, tone: 'good' }),
    said({ text: score }),
    said({ text: verdict }),
    optional('last', said({ text: nextStarLine(review), tone: 'quiet' })),
    // The line is kept free, so that nothing moves when the history has been read.
    line ? optional('last', said(line)) : blankLine(),
    record.daily !== null &&
      optional('late', isTall(window) && gap(), lastDays(record.daily, state)),
  ];
}
