// Every screen as it is painted at 80x24: its frame with its colours, and the contrast of its text.
import { DARK, LIGHT } from '../../src/tui/widgets/palettes';
import { DEFAULT, inkOf, isBold, paperOf } from '../../src/tui/widgets/style';
import { newWorld, perfectPicks } from '../sessions';
import { open } from './app';

const SIXTEEN = '--deal DABCEHDECFGHABFG';
const WON = [
  1, 2, 3, 4, 5, 6, 7, 1, 2, 6, 8, 5, 9, 4, 10, 11, 12, 6, 13, 3, 13, 2, 14, 3, 15, 10, 16, 11,
];
const LESSON = 'learn capitals --seed a --new 2';

const win = (app) => app.pick(...perfectPicks(app.record.game.rules.deal));
const then =
  (...keys) =>
  (app) =>
    app.keys(...keys);

/** The flags and the steps that lead to each screen. */
const SCREENS = {
  home: [''],
  'home, with news': ['--daily', win, then('enter', 'enter', 'n', 'down', 'right')],
  'home, with every size': ['', (app) => app.click('other')],
  settings: ['', then('m')],
  players: ['', then('p', 'n', 'A', 'enter', ' ', 'up', 'v', 'B', 'enter')],
  'a new player': ['', then('p', 'n', 'A')],
  'home, under a profile': ['', then('p', 'n', 'A', 'd', 'a', 'enter', 'enter')],
  board: [SIXTEEN, (app) => app.pick(1, 7, 4, 9, 6, 8)],
  'board of 52': ['--size 52 --seed a', (app) => app.pick(1, 2)],
  'board of four players and words': [
    `${SIXTEEN} --deck capitals --players 4`,
    (app) => app.pick(1, 7, 2, 3, 4, 9, 5, 6, 8, 5, 2, 3, 6, 12, 2),
  ],
  question: [SIXTEEN, then('enter', 'r')],
  help: [SIXTEEN, then('?')],
  win: [SIXTEEN, (app) => app.pick(...WON)],
  'win of a duel': ['--deal ABAB --names Ada,Bo', win],
  review: [SIXTEEN, (app) => app.pick(...WON), then('v')],
  'review of a duel': [
    '--deal ABCDABCD --players 2',
    (app) => app.pick(1, 2, 3, 4, 5, 2, 1, 5, 6, 2, 7, 3, 4, 8),
    then('v'),
  ],
  share: ['--size 4 --seed a', win, then('c')],
  statistics: ['--size 12 --seed a', win, then('s')],
  'past games': ['--size 12 --seed a', win, then('s', 'tab')],
  "a list's page": [LESSON, then('0', 'escape', 'w')],
  'lesson, asking': [LESSON],
  'lesson, after a miss': [LESSON, then('1')],
  'lesson, writing': [`${LESSON} --write`, then(...'Paris', 'enter', ...'Lon')],
  'lesson, almost right': [`${LESSON} --write`, then(...'Parys', 'enter')],
  'lesson, meeting': [LESSON, then('0', 'enter', '0', 'enter')],
  'lesson, playing': [LESSON, then('0', 'enter', '0', 'enter', 'enter', 'enter')],
  'lesson, done': ['learn capitals --new 0'],
};

async function show(name, flags = '', options = {}) {
  const [args, ...steps] = SCREENS[name];
  const app = await open(`${args} ${flags}`, { world: newWorld('looks'), ...options });
  for (const step of steps) await step(app);
  return app;
}

/** The text, and beside it a letter for the colours of each cell. */
function frameOf({ lines, cells }) {
  const names = new Map([['-/-', ' ']]);
  const colour = (code) => (code === DEFAULT ? '-' : code);
  const letterOf = ([look, text]) => {
    const name = `${text === ' ' ? '-' : colour(inkOf(look))}/${colour(paperOf(look))}${isBold(look) && text !== ' ' ? ' bold' : ''}`;
    if (!names.has(name)) names.set(name, (names.size + 9).toString(36));
    return names.get(name);
  };
  const rows = cells.map((row, y) => `${row.map(letterOf).join('')}|${lines[y]}`.trimEnd());
  return [
    '',
    ...rows,
    [...names]
      .slice(1)
      .map(([name, letter]) => `${letter} ${name}`)
      .join(', '),
  ].join('\n');
}

function luminance(colour) {
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  const cube = [36, 6, 1].map((place) => level(Math.floor((colour - 16) / place) % 6));
  const [red, green, blue] = (colour >= 232 ? Array(3).fill(8 + 10 * (colour - 232)) : cube).map(
    (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4),
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it. */
function contrast(ink, paper) {
  const [darker, lighter] = [ink, paper].map(luminance).sort((a, b) => a - b);
  return (lighter + 0.05) / (darker + 0.05);
}

/** The terminal's own ink and paper: light grey on near-black, and near-black on white. */
const TERMINALS = { dark: [252, 234], light: [235, 231] };

describe.each(Object.keys(SCREENS))('%s', (name) => {
  test('looks as it did', async () => {
    expect(frameOf(await show(name))).toMatchSnapshot();
  });

  test.each(['dark', 'light'])(
    'has text with a contrast of 4.5 to 1 on a %s background',
    async (theme) => {
      const [ink, paper] = TERMINALS[theme];
      const or = (colour, own) => (colour === DEFAULT ? own : colour);
      const faint = (await show(name, `--theme ${theme}`)).cells
        .flat()
        .filter(
          ([look, text]) =>
            /^[\p{L}\p{N}*✓✗]$/u.test(text) &&
            contrast(or(inkOf(look), ink), or(paperOf(look), paper)) < 4.5,
        );
      expect(faint.map(([look, text]) => `${text} ${inkOf(look)}/${paperOf(look)}`)).toEqual([]);
    },
  );

  test('needs neither colour nor Unicode', async () => {
    const ascii = SCREENS[name][0].includes('capitals') ? 'unicode' : 'ascii';
    const { cells, text } = await show(name, '', { colours: 0, charset: ascii });
    expect(
      cells.flat().filter(([look]) => inkOf(look) !== DEFAULT || paperOf(look) !== DEFAULT),
    ).toEqual([]);
    // blessed turns the lines of its own borders into ASCII as it sends them.
    if (ascii === 'ascii') expect(text).toMatch(/^[ -~\n┌┐└┘─│]*$/);
  });
});

test.each([
  ['dark', DARK],
  ['light', LIGHT],
])(
  'every ink of a pair or a player can be read on the %s cards',
  (_, { up, taken, players, bar }) => {
    const pairs = [
      ...[up, taken].flatMap(({ inks, ground }) => inks.map((ink) => [ink, paperOf(ground)])),
      ...players.flatMap((ink) => [
        [ink, paperOf(taken.ground)],
        [ink, paperOf(bar)],
      ]),
    ];
    expect(pairs.filter(([ink, paper]) => contrast(ink, paper) < 4.5)).toEqual([]);
  },
);

test("the palette follows the terminal's reply, unless a flag or the setting says otherwise", async () => {
  const backOf = async (app) => {
    app.facts = { background: 'light' };
    const { x, y } = app.cards[1].rect;
    return paperOf(app.cells[y][x][0]);
  };
  const chooser = await (await open()).keys('m');
  await chooser.click('dark');
  const apps = [
    await open(SIXTEEN),
    await open(`${SIXTEEN} --theme dark`),
    await open(SIXTEEN, { state: chooser.state }),
  ];
  expect(await Promise.all(apps.map(backOf))).toEqual([61, 60, 60]);
});
