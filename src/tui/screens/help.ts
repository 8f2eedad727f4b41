// The rules and the keys, grouped by what a player wants to do.
import { padEnd } from '../../text/width';
import { wrap } from '../../text/wrap';
import { centredIn, clamp } from '../scene/geometry';
import { lineWidth, paragraph, space, stack } from '../scene/lines';
import { hintBar, pageArea, title, titleBar } from '../scene/page';
import type { Line } from '../scene/scene';
import type { Binding, Context, Screen, Step } from '../screen';
import { arrowKeys, backKey, jumpKeys, quitKey } from './keys';

const RULES = 'Turn two cards at a time, and find every pair in as few guesses as you can.';

type Group = readonly [heading: string, keys: Readonly<Record<string, string>>];

const LEFT: readonly Group[] = [
  [
    'Turn a card',
    {
      arrows: 'move (or h j k l)',
      enter: 'turn it (or space)',
      click: 'turn that card',
      '12 enter': 'turn card 12',
      esc: 'turn a miss back',
    },
  ],
  [
    'Play something else',
    { r: 'restart, or play again', n: 'new game: the home screen', d: 'daily board (at home)' },
  ],
  [
    'Learn words',
    { o: 'open a word list (at home)', w: 'take a lesson (at home)', '1-6, 0': 'answer, or pass' },
  ],
];

const RIGHT: readonly Group[] = [
  [
    'Read your score',
    {
      guess: 'two cards turned',
      par: 'what perfect memory averages',
      slip: 'a guess that memory beats',
      stars: 'fewer slips, more stars',
    },
  ],
  [
    'Look back',
    {
      v: 'review a game that you won',
      c: 'challenge a friend to it',
      s: 'statistics and past games',
    },
  ],
  [
    'Leave',
    {
      q: 'quit; the game is saved',
      'ctrl-z': 'back to the shell for now',
      'ctrl-l': 'draw the screen again',
    },
  ],
];

const COLUMN_WIDTH = 38;
const KEY_WIDTH = 9;

const groupLines = (groups: readonly Group[]): Line[] =>
  groups.flatMap(([heading, keys]): Line[] => [
    [],
    [{ text: heading, tone: 'accent' }],
    ...Object.entries(keys).flatMap(([key, purpose]) =>
      wrap(purpose, COLUMN_WIDTH - KEY_WIDTH).map((text, row): Line => [
        { text: padEnd(row === 0 ? key : '', KEY_WIDTH), tone: 'strong' },
        { text },
      ]),
    ),
  ]);

function helpLines(width: number): Line[] {
  const rules = paragraph({ text: RULES }, width);
  const [left, right] = [groupLines(LEFT), groupLines(RIGHT)];
  if (width < 2 * COLUMN_WIDTH) return [...rules, ...left, ...right];
  return [
    ...rules,
    ...left.map((line, row) => [
      ...line,
      space(COLUMN_WIDTH - lineWidth(line)),
      ...(right[row] ?? []),
    ]),
  ];
}

function lastTop({ window }: Context): number {
  const area = pageArea(window);
  return Math.max(0, helpLines(area.width).length - area.height);
}

const scroll = (top: number, rows: number, context: Context): Step<number> => ({
  state: clamp(top + rows, 0, lastTop(context)),
});

/** Its state is the first line in view. */
const help: Screen<number> = {
  name: 'help',

  keys: (top, context) => [
    {
      keys: ['down'],
      hint: lastTop(context) > 0 ? ['down', 'more'] : undefined,
      run: () => scroll(top, 1, context),
    },
    ...arrowKeys((_, down) => scroll(top, down, context)),
    ...jumpKeys(pageArea(context.window).height, (rows) => scroll(top, rows, context)),
    backKey('?', 'enter', ' '),
    quitKey(context),
  ],

  update: (top, message, context) =>
    message.type === 'wheel' ? scroll(top, message.down, context) : {},

  view(top, context) {
    const area = pageArea(context.window);
    const all = helpLines(area.width);
    const lines = all.slice(Math.min(top, lastTop(context))).slice(0, area.height);
    return {
      labels: [
        ...titleBar(context, title('How to play', [], context.glyphs)),
        ...stack(
          lines,
          centredIn(area, { width: Math.max(...all.map(lineWidth)), height: lines.length }),
        ),
        ...hintBar(help.keys(top, context), context.window),
      ],
    };
  },
};

export const helpKey: Binding<never> = {
  keys: ['?'],
  hint: ['?', 'help'],
  run: () => ({ open: { screen: help, state: 0 } }),
};
