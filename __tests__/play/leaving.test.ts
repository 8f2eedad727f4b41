import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MEMORY, memory } from '../command';
import { newFile } from '../folders';
import { AS_BEFORE, play, Terminal } from './terminal';
import { withUnixTools } from '../systems';

async function midGame(options = {}) {
  const game = await play('--deal ABAB', options);
  await game.pick(1).shows('A***');
  expect(game.modes).toEqual({ screen: 'alternate', mouse: 'vt200', paste: true, cursor: false });
  return game;
}

withUnixTools.each([
  ['q', 0],
  ['\x03', 130],
  ['SIGINT', 130],
  ['SIGTERM', 143],
  ['SIGHUP', 129],
])('%j restores the terminal, keeps the game and gives status %d', async (way, status) => {
  const game = await midGame();
  if (way.startsWith('SIG')) process.kill(game.pid, way);
  else game.type(way);
  await game.sees(`[status ${status}, tty restored]`);
  expect([game.modes, game.errors]).toEqual([AS_BEFORE, '']);
  expect(memory('--resume', { state: game.state }).lines).toContain('A * * *');
});

withUnixTools('a crash restores the terminal, and its message can be read', async () => {
  const bomb = newFile('bomb.js', 'process.on("SIGUSR2", () => { throw new Error("Boom") })');
  const game = await midGame({ node: ['-r', bomb], env: { ERRORS: '/dev/tty' } });
  process.kill(game.pid, 'SIGUSR2');
  await game.sees('Error: Boom', '[status 1, tty restored]');
  expect(game.modes).toEqual(AS_BEFORE);
});

withUnixTools(
  'a closed terminal ends the process quietly, even one that hears no SIGHUP',
  async () => {
    const script = 'trap "" HUP; (exec "$@" 2>"$NOTES/errors"); echo $? >"$NOTES/status"';
    const game = new Terminal(['sh', '-c', script, 'sh', process.execPath, MEMORY, '--size', '4']);
    await game.sees('quit');
    // node-pty's own way to close also sends the signal.
    game.pty._socket.destroy();
    await game.ended;
    expect([readFileSync(join(game.notes, 'status'), 'utf8'), game.errors]).toEqual(['129\n', '']);
  },
);

async function shellInGame() {
  const env = { PS1: 'ready$ ', NODE: process.execPath, MEMORY };
  const shell = await new Terminal(['bash', '--norc', '--noprofile', '-i'], { env }).sees('ready$');
  await shell
    .type(`sh -c 'echo $$ >$NOTES/pid; exec "$NODE" "$MEMORY" --deal ABAB --no-animation'\r`)
    .sees('q quit');
  return shell.pick(1).shows('A***');
}

async function suspended() {
  const shell = await shellInGame();
  return shell.type('\x1a').until(() => /Stopped[^]*ready\$/.test(shell.text));
}

withUnixTools(
  'Ctrl-Z gives the shell back, and after fg a click counts, in the new window',
  async () => {
    const shell = await suspended();
    expect(shell.modes).toMatchObject({ screen: 'normal', mouse: 'none', cursor: true });
    shell.resize(120, 40).type('fg\r');
    await shell.until(() => shell.lines[39].includes('quit'));
    await shell.type(shell.clickOn(3)).shows('A*A*');
  },
);

withUnixTools('a suspended game can be killed', async () => {
  const shell = await suspended();
  shell.type('kill %1; while kill -0 %1 2>/dev/null; do jobs >/dev/null; done; echo "job" gone\r');
  await shell.sees('job gone');
  expect(shell.modes.screen).toBe('normal');
});

withUnixTools('after kill -STOP and fg, the keys work again', async () => {
  const shell = await shellInGame();
  const pid = Number(readFileSync(join(shell.notes, 'pid'), 'utf8'));
  process.kill(pid, 'SIGSTOP');
  await shell.sees('Stopped');
  await shell.type('fg\r').until(() => !shell.text.includes('Stopped') && shell.faces === 'A***');
  await shell.pick(3).shows('A*A*');
  await shell.type('q').sees('Your game is saved');
});

withUnixTools('Ctrl-C leaves a paste that never ends', async () => {
  const game = await midGame();
  await game.type('\x1b[200~abc', '\x03\x03\x03').sees('[status 130, tty restored]');
});
