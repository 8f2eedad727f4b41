// The result of a solo game: the stars beside the guesses, what to do better, and a line of news.
import { countSlips, starsOf, type Review } from '../../analysis/review';
import { isBlind } from '../../engine/game';
import { costliestKindLine } from '../../messages/coach';
import { bestLine, challengeLine, winLines } from '../../messages/ending';
import { nextStarLine } from '../../messages/review';
import { addDays, weekdayOf } from '../../records/dates';
import { reviewOf } from '../../records/record';
import { count, tenths } from '../../text/numbers';
import { barRows } from '../kit/bars';
import { blankLine, columns, gap, narrow, optional, rows } from '../kit/layout';
import { drawn, type Part, type Parts } from '../kit/part';
import { lines } from '../kit/text';
import { largeStars } from '../scene/celebration';
import { bySentence, padCentred, stackInMiddle } from '../scene/lines';
import type { Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import { type Context } from '../screen';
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

function lesson(review: Review, isBlindGame: boolean): Span {
  if (countSlips(review) === 0) {
    const luck = review.guesses > review.par ? ' The rest was bad luck.' : '';
    return { text: nextStarLine(review) + luck, tone: 'good' };
  }
  const kind = isBlindGame || starsOf(review) === 3 ? null : costliestKindLine(review);
  return { text: kind ?? nextStarLine(review), tone: 'quiet' };
}

/** The cheer is green, also where the sentence has to break. */
const congratulation = (sentence: string): Part =>
  lines((width) => {
    const [cheer = '', score = ''] = sentence.split(/(?<=!) /);
    const start: Span = { text: cheer, tone: 'good' };
    if (sentence.length <= width) return [[start, { text: ` ${score}` }]];
    return [[start], ...bySentence({ text: score }, width)];
  });

export function soloResult(state: Outcome, context: Context): Parts {
  const { record, resultAt } = state;
  const { window, glyphs, animation, now, capabilities } = context;
  const review = reviewOf(record);
  const risen = Math.min(animation ? Math.floor((now - resultAt) / STAR_MS) : 3, starsOf(review));
  const stars = drawn(1, isTall(window) ? 12 : 5, (rect) => ({
    labels: stackInMiddle(largeStars(risen, rect, glyphs, capabilities.colours === 256), rect),
  }));
  const { guesses, best, par } = review;
  const bars = barRows([
    { name: 'Best possible', value: best, text: String(best) },
    { name: 'Flawless memory', value: par, text: tenths(par), tone: 'info' },
    {
      name: 'You',
      value: guesses,
      text: String(guesses),
      tone: countSlips(review) ? 'star' : 'good',
    },
  ]);
  const width = Math.min(window.width - 2, isTall(window) ? 170 : 74);
  const [sentence, verdict] = winLines(record.game);
  const line = news(state);
  return [
    window.width >= 60 && window.height >= 14
      ? narrow(width, columns([stars, rows(bars)], 3))
      : stars,
    gap('late'),
    congratulation(sentence),
    said({ text: verdict }),
    blankLine('earlier'),
    optional('last', said(lesson(review, isBlind(record.game.rules)))),
    // The line is kept free, so that nothing moves when the history has been read.
    line ? optional('last', said(line)) : blankLine('last'),
    record.daily !== null &&
      optional('late', isTall(window) && gap(), lastDays(record.daily, state)),
  ];
}
