// Real pictures, against stand-ins that reply as kitty, mlterm, xterm and tmux do.
import { inflateSync } from 'node:zlib';
import sharp from 'sharp';
import { decode } from 'sixel';
import { newFolder } from '../folders';
import { play } from './terminal';
import { withUnixTools } from '../systems';

const KITTY_QUESTION = '\x1b_Gi=31';
const REPLIES = {
  kitty: {
    '\x1b[16t': '\x1b[6;18;9t',
    [KITTY_QUESTION]: '\x1b_Gi=31;OK\x1b\\',
    '\x1b[c': '\x1b[?62;c',
  },
  mlterm: { '\x1b[14t': '\x1b[4;432;720t', '\x1b[c': '\x1b[?63;1;2;3;4;7;29c' },
  // With cells of 9x18, a picture of 400x192 ends in row 11, before column 46.
  vt340: { '400;192\x1b\\\x1b[?6n': '\x1b[?11;46;1R', '\x1b[c': '\x1b[?63;1;2;4;6;9;15;16;22;28c' },
  xterm: { '\x1b[c': '\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c' },
  tmux: { '\x1b[c': '\x1b[?1;2c' },
  'tmux 3.6': { '\x1b[>0q': '\x1bP>|tmux 3.6a\x1b\\', '\x1b[c': '\x1b[?1;2;4c' },
  zellij: { '\x1b[>0q': '\x1bP>|Zellij(4301)\x1b\\', '\x1b[c': '\x1b[?62;4c' },
};

const isMultiplexer = (terminal) => /tmux|zellij/.test(terminal);

/** Cards 1 and 9 are a pair, and so on. */
async function playIn(terminal, flags = '--deal ABCDEFGHABCDEFGH', deck = 'animals') {
  const game = await play(`--deck ${deck} ${flags}`);
  const replies = REPLIES[terminal];
  const questions = new RegExp(
    Object.keys(replies)
      .map((text) => text.replace(/[[?\\]/g, '\\$&'))
      .join('|'),
    'g',
  );
  let answered = 0;
  const answer = () => {
    for (const question of (game.raw.match(questions) ?? []).slice(answered)) {
      game.type(replies[question]);
      answered++;
    }
  };
  game.waiting.add(answer);
  answer();
  return game.until(() => game.raw.split('\x1b[c').length > (isMultiplexer(terminal) ? 1 : 2));
}

/** The pictures on the screen now. An `a=T` does not count, since some iTerm2s would not show it. */
function kittyShows({ raw }) {
  const shown = new Set();
  for (const [, action, id] of raw.matchAll(/\x1b_Ga=([pd]),[^;\x1b]*?i=(\d+)/g))
    shown[action === 'p' ? 'add' : 'delete'](id);
  return shown.size;
}

const has = (game, pictures) =>
  game.until(() => kittyShows(game) === pictures, `had ${pictures} pictures`);
const sixelsOf = ({ raw }) => [...raw.matchAll(/\x1b\[(\d+);(\d+)H\x1bP[\d;]*q([^\x1b]*)\x1b\\/g)];

describe('in kitty', () => {
  withUnixTools(
    'a picture is sent only when its card turns, fills its cells, and goes when it turns back',
    async () => {
      const game = await playIn('kitty');
      await game.type('l').until(() => game.cards[1]?.cursor);
      expect(game.raw).not.toContain('a=t');
      await has(game.pick(1), 1);
      await game.until(() => game.raw.includes('C=1'));
      const [, width, height, columns, rows] = /s=(\d+),v=(\d+),m=.*c=(\d+),r=(\d+)/s
        .exec(game.raw)
        .map(Number);
      const data = [...game.raw.matchAll(/m=[01],q=2;([^\x1b]*)/g)]
        .map(([, chunk]) => chunk)
        .join('');
      expect([width, height, inflateSync(Buffer.from(data, 'base64')).length]).toEqual([
        9 * columns,
        18 * rows,
        4 * width * height,
      ]);
      await has(game.pick(2), 2);
      await has(game.pick(3), 1);
    },
  );

  withUnixTools.each([
    ['the help', (game) => game.type('?')],
    ['a window that is too small', (game) => game.resize(20, 5)],
    ['q', (game) => game.type('q')],
    ['Ctrl-C', (game) => game.type('\x03')],
    ['SIGTERM', (game) => process.kill(game.pid, 'SIGTERM')],
  ])('none survives %s', async (_, leave) => {
    const game = await playIn('kitty');
    await has(game.pick(1, 9, 2), 3);
    leave(game);
    await has(game, 0);
  });

  withUnixTools(
    'none lies over the panel of the win, and all come back when that is put away',
    async () => {
      const game = await playIn('kitty', '--deal ABAB');
      await has(game.pick(1, 3, 2), 3);
      await has(await game.pick(4).sees('Congratulations'), 0);
      await has(game.type('\x1b'), 4);
    },
  );

  withUnixTools('after a resize each is there once', async () => {
    const game = await playIn('kitty');
    await has(game.pick(1, 9), 2);
    await game
      .resize(120, 40)
      .until(() => game.lines[39].includes('quit') && game.raw.split('a=p').length > 4);
    await has(game, 2);
  });
});

withUnixTools.each(['mlterm', 'vt340'])(
  'in %s a sixel picture lies inside its card, and is written over when that turns back',
  async (terminal) => {
    const game = await playIn(terminal);
    const card = game.cards[0];
    await game.pick(1).until(() => sixelsOf(game).length === 1);
    const [[, row, column, data]] = sixelsOf(game);
    const { width, height, data32 } = decode(data);
    expect([
      column - 1 >= card.x,
      column - 1 + width / 9 <= card.right,
      row - 1,
      row - 1 + height / 18,
    ]).toEqual([true, true, card.y, card.bottom + 1]);
    expect(new Set(data32).size).toBeGreaterThan(10);

    await game.pick(2).sees('No match');
    const before = game.raw.length;
    await game.type('\x1b').until(() => !game.text.includes('No match'));
    for (let y = Number(row); y <= card.bottom + 1; y++)
      expect(game.raw.slice(before)).toContain(`\x1b[${y};${column}H${' '.repeat(width / 9)}`);
  },
);

withUnixTools.each([
  ['xterm', ''],
  ['tmux', ''],
  ['tmux 3.6', ''],
  ['zellij', ''],
  ['kitty', '--pictures blocks'],
])('%s %s gets the emoji, and a multiplexer no question that harms it', async (terminal, flag) => {
  const game = await playIn(terminal, `--deal ABCDEFGHABCDEFGH ${flag}`);
  await game.pick(1).until(() => game.faces.startsWith('🐶'));
  expect([kittyShows(game), sixelsOf(game), game.raw.includes(KITTY_QUESTION)]).toEqual([
    0,
    [],
    !isMultiplexer(terminal),
  ]);
});

withUnixTools('--pictures kitty overrules a terminal that says nothing of it', async () => {
  await has((await playIn('tmux', '--deal ABAB --pictures kitty')).pick(1), 1);
});

withUnixTools.each(['kitty', 'mlterm', 'xterm'])(
  'in %s, photos that the result partly covers do not turn into their names',
  async (terminal) => {
    const folder = newFolder();
    for (const background of ['red', 'green', 'blue'])
      await sharp({ create: { width: 40, height: 40, channels: 3, background } }).toFile(
        `${folder}/PXL_${background}_20260714_101500.png`,
      );
    const game = await playIn(terminal, '--deal ABCABC', folder);
    await game.pick(1, 4, 2, 5, 3, 6).sees('Congratulations');
    await game.until(() => game.lines[23].includes('quit'));
    expect(game.text).not.toContain('PXL');
  },
);
