// The days played, one column to a week.
import { addDays, weekdayOf } from '../../../records/dates';
import { count } from '../../../text/numbers';
import type { Line, Span } from '../../scene/scene';
import { note, type Drawer } from './panels';

const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const MARGIN = 3;
const MOST_WEEKS = 53;

export const calendar: Drawer = ({ today, daysPlayed, streak }, room, glyphs) => {
  const weeks = Math.min(MOST_WEEKS, Math.floor((room.width - MARGIN) / 2));
  const mondays = Array.from({ length: weeks }, (_, week) =>
    addDays(today, 7 * (week - weeks + 1) - weekdayOf(today)),
  );
  const day = (date: string): Span => {
    if (date > today) return { text: '  ' };
    return daysPlayed.has(date)
      ? { text: `${glyphs.square} `, tone: 'info' }
      : { text: `${glyphs.dot} `, tone: 'faint' };
  };
  const days = WEEKDAYS.map((name, weekday): Line => [
    { text: name.padEnd(MARGIN), tone: 'quiet' },
    ...mondays.map((monday) => day(addDays(monday, weekday))),
  ]);
  const streakText = `Daily streak ${count(streak.current, 'day')}, longest ${streak.longest}`;
  const streakLines = streak.longest > 0 ? note(streakText, room) : [];
  const spare = room.height - days.length - streakLines.length;
  return [...(spare > 0 ? [monthLine(mondays)] : []), ...days, ...streakLines];
};

/** Each month's name stands above its first Monday. */
function monthLine(mondays: readonly string[]): Line {
  const text = mondays.slice(0, -1).reduce((line, monday, week) => {
    const [, month = 0, day = 0] = monday.split('-').map(Number);
    return day <= 7 ? line.padEnd(MARGIN + 2 * week) + (MONTHS[month - 1] ?? '') : line;
  }, '');
  return [{ text, tone: 'quiet' }];
}
