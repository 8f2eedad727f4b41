import { spawn, spawnSync } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { PassThrough } from 'node:stream';
import { parseInvocation } from '../../src/cli/invocation';
import { settleStartup } from '../../src/cli/startup';
import { runFullScreen } from '../../src/tui/own-terminal';
import { envOf, guessing, MEMORY, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { newSession } from '../sessions';
import { withUnixFiles, withUnixTools } from '../systems';

/** Runs a shell script, in which `memory` is the built program. */
function shell(script, env = {}) {
  const cwd = newFolder();
  const prelude = 'memory() { "$NODE" "$MEMORY" "$@"; };';
  const options = {
    cwd,
    env: envOf(newFolder(), { NODE: process.execPath, MEMORY, ...env }),
    encoding: 'utf8',
  };
  return { ...spawnSync('sh', ['-c', prelude + script], options), cwd };
}

(existsSync('/dev/full') ? test : test.skip)('output that cannot be written is an error', () => {
  expect(shell('memory stats --json >/dev/full')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be written'),
  });
});

withUnixTools('a reader that leaves is no error', () => {
  expect(shell('yes x | { memory --size 6; echo "status $?" >&2; } | head -n 1').stderr).toBe(
    'status 0\n',
  );
});

withUnixFiles('a slow reader makes the game wait, with little in its buffer', async () => {
  const spy = `const { stdout } = process;
    const write = stdout.write.bind(stdout);
    let most = 0;
    stdout.write = (...args) => { const done = write(...args); most = Math.max(most, stdout.writableLength); if (!done) console.error('full'); return done; };
    process.on('exit', () => console.error('most', most));`;
  const child = spawn(process.execPath, ['-r', newFile('spy.js', spy), MEMORY, '--size', '6'], {
    env: envOf(newFolder()),
  });
  let errors = '';
  child.stderr.on('data', (text) => {
    errors += text;
    child.stdout.resume();
  });
  child.stdin.end('x\n'.repeat(30_000));
  await new Promise((resolve) => child.on('close', resolve));
  expect(errors).toContain('full');
  expect(Number(/most (\d+)/.exec(errors)[1])).toBeLessThan(100_000);
});

withUnixTools('a word list whose writer is late is read', () => {
  // Opening the FIFO for writing waits until the game has opened it, so it has found it empty.
  const { stdout } = shell(
    'mkfifo list; { exec 3>list; "$NODE" -e 0; echo dog,Hund >&3; } & memory deck list --json',
  );
  expect(stdout).toContain('Hund');
});

withUnixTools('with an empty HOME it plays, says that it cannot save, and writes nothing', () => {
  const { stdout, stderr, cwd } = shell("printf '1 2\\n\\n' | memory --deal AA", {
    HOME: '',
    XDG_STATE_HOME: '',
  });
  expect([stdout, stderr, readdirSync(cwd)]).toEqual([
    expect.stringContaining('Congratulations'),
    expect.stringContaining('no home folder'),
    [],
  ]);
});

test('so it does without a passwd entry', () => {
  const node = [
    '-r',
    newFile('homeless.js', "require('os').homedir = () => { throw new Error('ENOENT') }"),
  ];
  expect(
    memory('--deal AA', { node, env: { XDG_STATE_HOME: '' }, input: guessing('1 2') }),
  ).toMatchObject({
    status: 0,
    err: expect.stringMatching(/^memory: .*no home folder.*\n.*not be saved.\n$/),
  });
});

test('a deck that needs Unicode names the remedy', () => {
  expect(
    memory(['--deck', newFile('list.csv', 'bear,Bär\n')], { env: { LANG: 'C' } }).err,
  ).toContain('LANG=C.UTF-8');
});

/** A terminal on a process that outlives its own signals, as process 1 of a container does. */
async function terminalOn(platform) {
  const stream = () => Object.assign(new PassThrough(), { setRawMode() {} });
  const fake = Object.assign(new EventEmitter(), {
    platform,
    pid: 1,
    stdin: stream(),
    stdout: stream(),
    stderr: stream(),
    kill: jest.fn(),
  });
  const exited = new Promise((resolve) => (fake.exit = resolve));
  const session = newSession({ kind: 'full-screen' });
  const startup = await settleStartup(parseInvocation([]).value, session);
  const capabilities = { colours: 0, charset: 'ascii' };
  runFullScreen(session, startup.value, { capabilities }, { warn() {} }, fake);
  return { fake, exited };
}

test('process 1 ends on SIGTERM with status 143', async () => {
  const { fake, exited } = await terminalOn('linux');
  fake.emit('SIGTERM', 'SIGTERM');
  expect([await exited, fake.kill.mock.calls]).toEqual([143, [[1, 'SIGTERM']]]);
});

test('on Windows Ctrl-Z does nothing, and no signal is ever sent', async () => {
  const { fake, exited } = await terminalOn('win32');
  fake.stdin.emit('data', Buffer.from('\x1a'));
  fake.emit('SIGHUP', 'SIGHUP');
  expect([await exited, fake.kill.mock.calls, fake.listenerCount('SIGTSTP')]).toEqual([129, [], 0]);
});
