// A cell of a workbook stores a value, such as 0.5, and shows it in a format, such as 50%.
import type { CellValue } from 'hucre/xlsx';
import type { format } from 'numfmt';
import { clean } from '../../../text/clean';
import { MAX_TEXT } from '../parsed-list';
import { END_OF_VALUE } from './workbook-repairs';

export interface CellText {
  readonly shown: string;
  readonly stored: string;
}

export const DAY_ZERO = { 1900: Date.UTC(1899, 11, 31), 1904: Date.UTC(1904, 0, 1) };
const DAY_MS = 86_400_000;
/** The format of a duration, such as `[h]:mm`. */
const DURATION = /\[(h+|m+|s+)\]/i;
/** No format, or one longer than Excel allows. */
const UNFORMATTED = /^(general|@|.{256,})?$/is;
/** Significant digits, as in a spreadsheet, so that 0.1 + 0.2 gives 0.3. */
const DIGITS = 15;

/** An .xlsx has only the code of the format, which is applied here. */
export function xlsxText(
  value: CellValue,
  code: string,
  dayZero: number,
  apply: typeof format,
): CellText {
  const stored = storedText(value, dayZero, code);
  const start = DURATION.test(code) ? dayZero : DAY_ZERO[1900];
  const number = value instanceof Date ? daysSince(start, value) : value;
  if (typeof number !== 'number' || UNFORMATTED.test(code)) return { shown: stored, stored };
  // A time has no day to show, and would give 0 January 1900.
  if (value instanceof Date && number < 1 && /yy/i.test(code)) return { shown: stored, stored };
  const shown = apply(code, number, { throws: false, invalid: '', overflow: '' });
  return { shown: faceOf(clean(shown), stored), stored };
}

/** An .ods has the text as it is shown, and a cure has put the value before it. */
export function odsText(cell: CellValue): CellText {
  const [value = '', shown] = typeof cell === 'string' ? cell.split(END_OF_VALUE, 2) : [];
  const stored = storedText(shown === undefined ? cell : odsValue(value), DAY_ZERO[1900]);
  return { shown: shown ? faceOf(storedText(shown, 0), stored) : stored, stored };
}

function odsValue(text: string): CellValue {
  if (/^\d+-/.test(text)) return new Date(text.replace(/T[\d:.]+$/, '$&Z'));
  return Number.isNaN(Number(text)) ? text.toUpperCase() : Number(text);
}

/** A whole date is written year first, since `5/1/24` is another day in another country. */
function faceOf(shown: string, stored: string): string {
  const [date, year = '', month, day] = /^(\d{4})-(\d\d)-(\d\d)/.exec(stored) ?? [];
  if (!date) return shown || stored;
  const [shownDate = '', time] = shown.split(/(?<!\d)\d\d?(?=:\d\d)/);
  const numbers = (shownDate.match(/\d+/g) ?? []).map((digits) => Number(digits) % 100);
  const parts = /\p{L}{3}/u.test(shownDate) ? [year, day] : [year, month, day];
  const isWhole =
    numbers.length >= parts.length && parts.every((part) => numbers.includes(Number(part) % 100));
  if (!isWhole) return shown || stored;
  return time ? stored : date;
}

/** Excel counts a 29 February 1900 that never was. */
function daysSince(dayZero: number, date: Date): number {
  const days = (date.getTime() - dayZero) / DAY_MS;
  return dayZero === DAY_ZERO[1900] && days >= 60 ? days + 1 : days;
}

function storedText(value: CellValue, dayZero: number, code = ''): string {
  if (typeof value === 'string') return clean(value.slice(0, MAX_TEXT));
  if (typeof value === 'number') return String(Number(value.toPrecision(DIGITS)));
  if (value instanceof Date) return dateText(value, dayZero, code);
  return value === null ? '' : String(value).toUpperCase();
}

/** `2024-05-01`, `14:30` or both. A time alone, or a duration, counts from the workbook's day zero. */
function dateText(exact: Date, dayZero: number, code: string): string {
  const date = new Date(Math.round(exact.getTime() / 1000) * 1000);
  if (Number.isNaN(date.getTime())) return '';
  const [day = '', hour = '', ...rest] = date.toISOString().split(/[T:.]/, 4);
  const minutes = rest.join(':').replace(/:00$/, '');
  const days = Math.floor(daysSince(dayZero, date));
  if (DURATION.test(code)) return `${24 * days + Number(hour)}:${minutes}`;
  if (days === 0) return `${hour}:${minutes}`;
  return hour + minutes === '0000' ? day : `${day} ${hour}:${minutes}`;
}
