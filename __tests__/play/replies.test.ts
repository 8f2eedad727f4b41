import { setImmediate } from 'node:timers/promises';
import { newFile } from '../folders';
import { play } from './terminal';
import { withUnixTools } from '../systems';

const WHITE = '\x1b]11;rgb:ffff/ffff/ffff\x1b\\';
const ATTRIBUTES = '\x1b[?64;1;2c';
/** Has the game set the window's title when it starts to wait for replies, which shows in no other way. */
const SPY = `const timers = require('timers/promises');
  const sleep = timers.setTimeout;
  timers.setTimeout = (...args) => {
    process.stdout.write('\\x1b]0;waiting\\x07');
    return sleep(...args);
  };`;
const BACKS = { dark: 60, light: 61 };

const hasBacks = (game, shade) => new RegExp(`[34]8;5;${BACKS[shade]}[;m]`).test(game.raw);
const turns = (game, shade) => game.until(() => hasBacks(game, shade), `turned ${shade}`);

async function asked(options = {}) {
  const game = await play('--deal ABAB', options);
  return game.until(() => game.raw.includes('\x1b]11;?\x1b\\\x1b[c'));
}

withUnixTools('a reply at once chooses the palette', async () => {
  const game = await asked();
  expect([hasBacks(game, 'dark'), hasBacks(game, 'light')]).toEqual([true, false]);
  await turns(game.type(WHITE, ATTRIBUTES), 'light');
});

withUnixTools('so does one that comes late and in pieces, and it presses no key', async () => {
  const game = await asked();
  await game.pick(1).sees('match for A');
  for (const byte of WHITE + ATTRIBUTES) {
    game.type(byte);
    await setImmediate();
  }
  await turns(game, 'light');
  await game.pick(3).sees('Guesses 1');
});

withUnixTools.each(['q', '\x03', 'SIGTERM'])(
  'a reply that comes after %j is not left for the shell',
  async (way) => {
    const game = await asked({ node: ['-r', newFile('spy.js', SPY)] });
    if (way === 'SIGTERM') process.kill(game.pid, way);
    else game.type(way);
    await game.until(() => game.raw.includes(']0;waiting'));
    await game.type('1\r', WHITE, ATTRIBUTES).sees('tty restored');
    await game.type('end').sees('end');
    expect(game.text).not.toMatch(/rgb|64;/);
  },
);

withUnixTools('without a reply it still ends', async () => {
  await (await asked()).type('q').sees('[status 0, tty restored]');
});

withUnixTools.each([{ TERM: 'linux', COLORTERM: 'truecolor' }, { NO_COLOR: '1' }])(
  '%j is not asked',
  async (env) => {
    const game = await play('--deal ABAB', { env });
    await game.type('q').sees('tty restored');
    expect(game.raw).not.toContain('\x1b]11');
  },
);

withUnixTools('COLORFGBG stands in for a reply', async () => {
  await turns(await play('--deal ABAB', { env: { COLORFGBG: '0;15' } }), 'light');
});

withUnixTools('a dropped file opens, though its name holds a q', async () => {
  const path = newFile("quiz's.csv", 'dog,Hund\ncat,Katze\n');
  const game = await play('');
  await game.type(`'${path.replace("'", "\\'")}'`).sees('Hund');
});
