// The rules, and the keys of the screen below, from its own table.
import type { Glyphs } from '../../text/glyphs';
import { padEnd } from '../../text/width';
import { wrap } from '../../text/wrap';
import { centredIn, clamp } from '../scene/geometry';
import { lineWidth, paragraph, space, stack } from '../scene/lines';
import { hintBar, pageArea } from '../scene/page';
import type { Line } from '../scene/scene';
import type { Binding, Context, Screen, Step } from '../screen';
import { arrowKeys, backKey, CONTROL_KEYS, jumpKeys, quitKey } from './keys';

type Row = readonly [name: string, meaning: string];

interface Topic {
  readonly title: string;
  readonly rules: string;
  /** Follows the rules, where there is a mouse. */
  readonly clicks?: string;
  readonly heading: string;
  readonly terms: readonly Row[];
}

interface State {
  readonly topic: Topic;
  readonly keys: readonly Row[];
  /** The first line in view. */
  readonly top: number;
}

const GAME: Topic = {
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

const LESSON: Topic = {
  title: 'How to learn',
  rules:
    'A word comes back when you are about to forget it. A missed one is asked again until it is right.',
  heading: 'Your words',
  terms: [
    ['due', 'to be asked today'],
    ['learning', 'comes back within 21 days'],
    ['known', 'can wait 21 days or more'],
    ['almost', 'close, and asked again'],
    ['practice', 'never changes what is due'],
  ],
};

const reviewTopic = ({ miss, better, speck }: Glyphs): Topic => ({
  title: 'How to read the review',
  rules:
    'Each guess shows the cards as you could have known them then. Found pairs are gone, and the cards that had been seen are grey.',
  heading: 'What you see',
  terms: [
    [miss, 'the wrong card'],
    [better, 'the better card'],
    [speck, 'not seen by then'],
    ['par', 'what perfect memory needs'],
    ['slip', 'a guess that memory could have bettered'],
    ['luck', 'what the deal gave or took'],
  ],
});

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

function helpLines({ topic, keys }: State, { window, table, mouse }: Context): Line[] {
  const { width } = pageArea(window);
  const controls = CONTROL_KEYS.filter(({ effect }) => !table || effect.type !== 'suspend');
  const text = mouse && topic.clicks ? `${topic.rules} ${topic.clicks}` : topic.rules;
  const rules: Line[] = [
    [{ text: topic.title, tone: 'strong' }],
    [],
    ...paragraph({ text }, Math.min(width, 2 * COLUMN_WIDTH + 2)),
  ];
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
}

const lastTop = (state: State, context: Context): number =>
  Math.max(0, helpLines(state, context).length - pageArea(context.window).height);

const scroll = (state: State, rows: number, context: Context): Step<State> => ({
  state: { ...state, top: clamp(state.top + rows, 0, lastTop(state, context)) },
});

const help: Screen<State> = {
  name: 'help',

  keys: (state, context) => [
    {
      keys: ['down'],
      hint: lastTop(state, context) > 0 ? ['down', 'more'] : undefined,
      run: () => scroll(state, 1, context),
    },
    arrowKeys((_, down) => scroll(state, down, context)),
    ...jumpKeys(pageArea(context.window).height, (rows) => scroll(state, rows, context)),
    backKey('?', 'enter', ' '),
    quitKey,
  ],

  update: (state, message, context) =>
    message.type === 'wheel' ? scroll(state, message.down, context) : {},

  view(state, context) {
    const area = pageArea(context.window);
    const all = helpLines(state, context);
    const lines = all.slice(Math.min(state.top, lastTop(state, context))).slice(0, area.height);
    return {
      labels: [
        ...stack(
          lines,
          centredIn(area, { width: Math.max(...all.map(lineWidth)), height: lines.length }),
        ),
        ...hintBar(help.keys(state, context), context.window),
      ],
    };
  },
};

const keyFor = (topic: Topic): Binding<never> => ({
  keys: ['?'],
  hint: ['?', 'help'],
  run(_, table) {
    const keys = table.map((row) => row.help ?? row.hint).filter((row) => row !== undefined);
    return { open: { screen: help, state: { topic, keys, top: 0 } satisfies State } };
  },
});

export const [helpKey, lessonHelpKey] = [keyFor(GAME), keyFor(LESSON)];

export const reviewHelpKey = (glyphs: Glyphs): Binding<never> => keyFor(reviewTopic(glyphs));
