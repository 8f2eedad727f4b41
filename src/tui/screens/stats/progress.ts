// The first page of the statistics: a few figures, the span in a sentence and as a line, and the days played.
import { spanLine } from '../../../messages/stats';
import { LEVELS } from '../../../opponents/opponent';
import { addDays, dayNumber } from '../../../records/dates';
import type { Overview } from '../../../records/overview';
import { columns, gap, narrow, optional, rows } from '../../kit/layout';
import type { Part, Parts } from '../../kit/part';
import { lines, text } from '../../kit/text';
import { padCentred } from '../../scene/lines';
import type { Line, Span } from '../../scene/scene';
import { isTall } from '../../scene/window';
import type { Context } from '../../screen';
import { weekChart } from './week-chart';

const WHAT_IT_MEANS = 'After that long, you still remember where it lies half the time.';
const NO_LINE_YET = 'Play in another week, and a line shows how that changes.';
const FEWEST_DAYS = 28;

const tile = (figure: string | number, name: string): Part =>
  lines((width, { window }) => {
    const margin: Line[] = new Array<Line>(isTall(window) ? 2 : 1).fill([
      { text: ' '.repeat(width), tone: 'tile' },
    ]);
    return [
      ...margin,
      [{ text: padCentred(String(figure), width), tone: 'tile-figure' }],
      [{ text: padCentred(name, width), tone: 'tile' }],
      ...margin,
    ];
  });

function tiles(
  { stats: { games }, runs, together, levelsBeaten, daysInARow }: Overview,
  { glyphs, window }: Context,
): Part {
  const level = LEVELS.findLast((one) => levelsBeaten.has(one));
  const all = [
    games > 0 && tile(games, games === 1 ? 'game' : 'games'),
    ...[...runs].map(([{ name }, { best }]) => best !== null && tile(best.score, `best ${name}`)),
    together.games > 0 && tile(`${together.wins} of ${together.games}`, 'won with others'),
    daysInARow > 0 && tile(daysInARow, daysInARow === 1 ? 'day in a row' : 'days in a row'),
    level !== undefined && tile(`${level} ${glyphs.match}`, 'computer beaten'),
  ].filter((one) => one !== false);
  const shown = all.slice(0, Math.floor(window.width / 18));
  return narrow(shown.length * (isTall(window) ? 36 : 20), columns(shown));
}

const daysStrip = ({ daysPlayed }: Overview): Part =>
  lines((width, { today, glyphs }) => {
    const name = 'days played  ';
    const room = width - name.length - 6;
    const [first = today] = [...daysPlayed].sort();
    const length = Math.min(room, Math.max(FEWEST_DAYS, dayNumber(today) - dayNumber(first) + 1));
    const slot = Math.floor(room / length);
    const days = Array.from({ length }, (_, at): Span =>
      daysPlayed.has(addDays(today, at + 1 - length))
        ? { text: glyphs.square.padEnd(slot), tone: 'good' }
        : { text: glyphs.speck.padEnd(slot), tone: 'faint' },
    );
    return [[{ text: name, tone: 'quiet' }, ...days, { text: ' today', tone: 'quiet' }]];
  });

/** The weeks that the sentence pools show its figures, so that the two agree. */
function spans({ weeks, trend }: Overview): Map<string, number> {
  const own = weeks.flatMap(({ week, span }) => (span === null ? [] : [[week, span] as const]));
  return new Map([...own, ...(trend.span === null || own.length < 2 ? [] : trend.pooledSpans)]);
}

/** The span beside the best score of each kind of run, as far as there is room. */
function charts(overview: Overview, context: Context): Part | null {
  const all = [
    { name: 'guesses for which you hold a card', weeks: spans(overview) },
    ...[...overview.runs].map(([{ name }, { weeks }]) => ({
      name: `best ${name} of each week`,
      weeks,
    })),
  ].flatMap(({ name, weeks }) => {
    const chart = weekChart(weeks, context);
    return chart ? rows(optional('last', text(name, 'quiet')), chart) : [];
  });
  return all.length > 0 ? columns(all.slice(0, Math.floor(context.window.width / 36))) : null;
}

export function progressPage(overview: Overview, context: Context): Parts {
  const chart = charts(overview, context);
  const hasSpan = overview.trend.span !== null;
  return [
    optional('midway', tiles(overview, context)),
    gap('early'),
    text(spanLine(overview.trend), 'strong'),
    hasSpan && optional('late', text(WHAT_IT_MEANS, 'quiet')),
    gap('early'),
    chart ?? (hasSpan && optional('late', text(NO_LINE_YET, 'quiet'))),
    gap('earlier'),
    optional('late', daysStrip(overview)),
  ];
}
