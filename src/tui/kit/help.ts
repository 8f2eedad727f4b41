// What the help says: the rules, and the keys of the screen below, from its own table.
import { padEnd } from '../../text/width';
import { wrap } from '../../text/wrap';
import { lineWidth, paragraph, space } from '../scene/lines';
import type { Line } from '../scene/scene';
import type { Hint } from '../screen';
import { CONTROL_KEYS } from './keys';
import type { LinesOf } from './text';

type Row = readonly [name: string, meaning: string];

export interface Topic {
  readonly title: string;
  readonly rules: string;
  /** Follows the rules, where there is a mouse. */
  readonly clicks?: string;
  readonly heading: string;
  readonly terms: readonly Row[];
}

export const GAME_HELP: Topic = {
  title: 'How to play',
  rules: 'Turn two cards at a time, and find every pair in as few guesses as you can.',
  clicks: 'Cards and hints can be clicked.',
  heading: 'Your score',
  terms: [
    ['guess', 'two cards turned'],
    ['par', 'what perfect memory needs'],
    ['slip', 'a guess that memory could have bettered'],
    ['stars', 'fewer slips, more stars'],
  ],
};

const COLUMN_WIDTH = 38;
const KEY_WIDTH = 11;

const groupLines = (heading: string, rows: readonly Row[]): Line[] => [
  [],
  [{ text: heading, tone: 'quiet' }],
  ...rows.flatMap(([name, meaning]) =>
    wrap(meaning, COLUMN_WIDTH - KEY_WIDTH).map((text, row): Line => [
      { text: padEnd(row === 0 ? name : '', KEY_WIDTH), tone: 'strong' },
      { text },
    ]),
  ),
];

export const helpLines =
  (topic: Topic, hints: readonly Hint[]): LinesOf =>
  (width, { table, mouse }) => {
    const keys = hints.map(({ hint, help }) => help ?? hint).filter((row) => row !== undefined);
    const controls = CONTROL_KEYS.filter(({ effect }) => !table || effect.type !== 'suspend');
    const text = mouse && topic.clicks ? `${topic.rules} ${topic.clicks}` : topic.rules;
    const rules = paragraph({ text }, Math.min(width, 2 * COLUMN_WIDTH + 2));
    const left = groupLines('Keys', keys);
    const right = [
      ...groupLines(topic.heading, topic.terms),
      ...groupLines(
        'Anywhere',
        controls.map(({ help }) => help),
      ),
    ];
    if (width < 2 * COLUMN_WIDTH + 2) return [...rules, ...left, ...right];
    const beside = (row: number, line = left[row] ?? []) => [
      ...line,
      space(COLUMN_WIDTH + 2 - lineWidth(line)),
      ...(right[row] ?? []),
    ];
    return [
      ...rules,
      ...Array.from({ length: Math.max(left.length, right.length) }, (_, row) => beside(row)),
    ];
  };
