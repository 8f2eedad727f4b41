import { LETTERS } from '../../src/engine/deal';
import { newFile } from '../folders';
import { readCard } from './cards';
import { DOWN, ENTER, ESCAPE, play } from './terminal';
import { withUnixTools } from '../systems';

const RICH =
  'xterm-256color screen-256color tmux-256color xterm-kitty alacritty xterm-ghostty foot wezterm';

async function winUnder(env) {
  const game = await play('--deal ABAB', { env: { TERMINFO: '/nowhere', ...env } });
  await game.pick(1, 3, 2, 4).sees('Congratulations!');
  await game.type('q').sees('[status');
  expect([game.errors, game.text.trim()]).toEqual(['', '[status 0, tty restored]']);
  return game.raw;
}

withUnixTools.each(RICH.split(' '))('TERM=%s plays cleanly, in 256 colours', async (TERM) => {
  expect(await winUnder({ TERM })).toContain('48;5;60');
});

withUnixTools.each(['linux', 'xterm', 'unheard-of', undefined])(
  'TERM=%s plays in 8',
  async (TERM) => {
    const raw = await winUnder({ TERM });
    expect(raw).toMatch(/[[;]44[;m]/);
    expect(raw).not.toContain('8;5;');
  },
);

withUnixTools('NO_COLOR gives no colour', async () => {
  expect(await winUnder({ NO_COLOR: '1' })).not.toMatch(/\x1b\[([\d;]*;)?[349][0-8][\d;]*m/);
});

withUnixTools.each([{ LANG: 'C' }, { LC_ALL: 'POSIX' }])(
  '%j gives ASCII, with real borders',
  async (env) => {
    const raw = await winUnder(env);
    expect(raw).toMatch(/^[\0-\x7f]*$/);
    expect(raw).toContain('+---');
    expect(raw).not.toContain('\x1b(0');
  },
);

withUnixTools('TERM=dumb gets the dialogue, without an escape code', async () => {
  const game = await play('--deal AA', { env: { TERM: 'dumb' }, first: 'i.e two integers' });
  await game.type('1 2\r\r').sees('with 1 guess.', '[status 0');
  expect(game.raw).not.toContain('\x1b');
});

withUnixTools('--plain on a terminal clears a miss off the screen and the scrollback', async () => {
  const game = await play('--plain --deal ABAB', { first: 'i.e two integers' });
  await game.type('1 2\r').sees('A B * *', 'Press enter');
  await game.type(ENTER).until(() => game.lines[0] === '* * * *' && !game.text.includes('A B'));
  expect(game.emulator.buffer.active.baseY).toBe(0);
});

withUnixTools('on the largest board without colour, all can be told apart', async () => {
  const game = await play(`--deal ${LETTERS}${LETTERS}`, { env: { NO_COLOR: '1' } });
  const places = game.cards;
  const cards = () => places.map((place) => readCard(game, place));
  game.pick(...Array.from({ length: 24 }, (_, n) => [n + 1, n + 27]).flat(), 25, 26).type(DOWN);
  await game.until(() => cards()[38].cursor);
  expect(
    cards()
      .map(({ face }) => face)
      .join(''),
  ).toBe(`${LETTERS}${LETTERS.slice(0, 24)}**`);
  const lookOf = ({ x, y, tag }) => [
    tag,
    game.cell(x, y).isInverse() > 0,
    game.cell(x, y).getChars() === '░',
  ];
  const [matched, missed, down] = [
    ['', false, false],
    ['✗', true, false],
    ['', false, true],
  ];
  expect([23, 24, 25, 50].map((card) => lookOf(cards()[card]))).toEqual([
    matched,
    missed,
    missed,
    down,
  ]);
  expect(cards().filter(({ cursor }) => cursor)).toHaveLength(1);
});

withUnixTools.each([
  ['wide', '猫と犬', '한국어'],
  ['emoji', '🦩', '👨‍👩‍👧 🇯🇵 ❤️'],
  ['accents', 'q\u0301x\u0323\u0302', 'नमस्ते'],
  ['markup', '{bold}{/}', '\x1b[2J\x1b]0;x\x07'],
])('%s faces, turned up and back, move no card and leave no cell', async (_, one, other) => {
  const file = newFile('list.tsv', `${one}\tone\n${other}\ttwo\nx\tthree\n`);
  const game = await play(`--deck ${file} --columns 1,2 --deal ABCABC`);
  const frames = () => game.cards.map(({ x, y, right, bottom }) => [x, y, right, bottom]);
  const board = () => game.lines.slice(1, game.cards[5].bottom + 1).map((line) => line.trimEnd());
  const [framesBefore, boardBefore] = [frames(), board()];
  await game.pick(2, 1).sees('No match', 'Guesses 1');
  expect([frames(), game.cards[0].face]).toEqual([framesBefore, one]);
  await game.type(ESCAPE).until(() => !game.text.includes('No match'));
  expect(board()).toEqual(boardBefore);
});

withUnixTools(
  'right-to-left faces are written in the order in which they are seen, each on its own card',
  async () => {
    const game = await play(
      `--deck ${newFile('list.tsv', 'כלב\tdog\nחתול\tcat\n')} --columns 1,2 --deal ABAB --size 1x4`,
    );
    await game.pick(1, 2).sees('No match');
    expect(game.cards.map(({ face }) => face)).toEqual(['בלכ', 'לותח', '*', '*']);
    expect(game.raw).toContain('\x1b[8l');
  },
);

withUnixTools.each([
  ['Apple_Terminal', ''],
  ['', 'm'],
])(
  'with TERM_PROGRAM=%s and the keys "%s", the mouse selects what is to be sent',
  async (TERM_PROGRAM, keys) => {
    const env = { TERM_PROGRAM };
    const game = await play('--size 2', { env });
    await game.pick(1, 2).sees('Congratulations');
    await game.type('c').sees('Share your result');
    await game.type(keys).until(() => game.modes.mouse === 'none');
    await game.type(ESCAPE).until(() => game.modes.mouse === 'vt200');

    const host = await play('host --names Ada --listen 127.0.0.1:0', { env });
    await host.type(keys).until(() => host.modes.mouse === 'none');
    expect(host.text.includes('copy the line')).toBe(keys !== '');
  },
);
