// The built program against the real OpenSSH client, on 127.0.0.1. Without that client these are skipped.
import { once } from 'node:events';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { makeRandom, oneOf } from '../../src/engine/random';
import { json, memory } from '../command';
import { newFile, newFolder } from '../folders';
import { folderOf, numbered } from '../photos/samples';
import { AS_BEFORE, clickAt, ENTER, play, RIGHT } from '../play/terminal';
import {
  dial,
  host,
  invitationsOn,
  joined,
  LOCAL,
  run,
  sshArgs,
  twoPlayers,
  withSsh,
} from './clients';
import { withUnixTools } from '../systems';

withSsh('a table', () => {
  test('plays a whole game by keys and mouse, with its review and a rematch, and keeps it on the host', async () => {
    const [ada, bo] = await twoPlayers(undefined, { width: 70, height: 22 });
    await ada.pick(1, 2).sees("Bo's turn");
    await bo.sees('Your turn');
    await bo.type(bo.clickOn(3), bo.clickOn(6)).shows('**C**C');
    await ada.shows('**C**C');
    bo.pick(1, 4, 2, 5);
    await Promise.all([ada, bo].map((player) => player.sees('Bo wins with 3 pairs!')));
    await bo.type('v').sees('next slip');
    await (await bo.click('esc back')).type('r').sees('Waiting for Ada.');
    await ada.sees('Bo would like a rematch.');
    await ada.type('r').shows('******');
    await bo.sees('Your turn');
    await ada.type('q').sees('Your guests will be sent away. Quit anyway?');
    await ada.type('y').sees('[status 0, tty restored]');
    await bo.sees('The host has closed the table.', '[status 0]');
    expect([bo.modes, json('review --duel', ada.state).lead, ada.errors]).toEqual([
      AS_BEFORE,
      -3,
      '',
    ]);
  });

  test("shows the other's cursor, and takes no move out of turn", async () => {
    const [ada, bo] = await twoPlayers();
    const { x, y } = ada.cards[1];
    bo.type(ENTER, RIGHT);
    await ada.until(() => ada.cell(x - 1, y - 1).getChars() === '╭');
    expect(ada.faces).toBe('******');
  });

  test.each([
    ['q', 'q'],
    ['Ctrl-C', '\x03'],
    ['a dead client', null],
  ])('gives the seat back after %s', async (_, key) => {
    const [ada, bo] = await twoPlayers();
    await ada.pick(1).shows('A*****');
    if (key) await bo.type('\x1a', key).sees('You have left.');
    else await bo.close();
    await ada.sees('Bo has left.', 'copy the line');
    await ada.pick(2).sees(`Waiting for Bo: ssh -p ${ada.port} ${ada.code}`);
    await (await dial(ada).shows('AB****')).sees('Your turn');
    await ada.sees('Bo is back.');
  });

  test('of three waits for all, and keeps each seat for its own line, even from a dead link', async () => {
    const ada = await host('--deal ABAB --players 3 --names Ada');
    const [second, third] = invitationsOn(ada);
    const cy = await (await joined(third, '')).sees('when the seats are full');
    const bo = await joined(second);
    await ada.sees('Bo: 0', 'Player 3: 0');
    await bo.type('\x03').sees('You have left.');
    process.kill(-cy.pty.pid, 'SIGSTOP');
    await dial(third).sees('Pairs');
    await ada.sees('Player 3 is back.');
    await ada.pick(1, 2).sees(`Waiting for Bo: ssh -p ${second.port} ${second.code}`);
  });

  test('tells a guest whose seat has moved to another window', async () => {
    const [ada, bo] = await twoPlayers();
    await dial(ada).sees('Pairs');
    await bo.sees('your seat is now in that window');
  });

  test('asks a host who has no name', async () => {
    const game = await play(`host ${LOCAL}`);
    await game.sees('What is your name?');
    await game.type('Ada', ENTER).sees('SHA256');
    await dial(invitationsOn(game)[0]).sees('Ada invites you');
  });

  test.each([
    ['the photos have', numbered(2)],
    ['their folder has', ['']],
  ])('tells its guests when %s gone, and deals when they are back', async (_, gone) => {
    const folder = await folderOf(numbered(2));
    const ada = await host(`--deck ${folder} --names Ada`);
    for (const name of gone) rmSync(join(folder, name), { recursive: true });
    const bo = await (await joined(ada)).sees('could not be dealt', '[status 1]');
    expect(bo.raw).not.toMatch(/family|p10/);
    await ada.sees('waiting');
    await folderOf(numbered(2), folder);
    await (await joined(ada)).sees('Pairs');
  });

  test('takes an address without a port, and says how to open another', async () => {
    const game = await play('host --listen 127.0.0.1 --names Ada');
    expect(game.text).toContain('--listen ADDRESS');
    await dial(invitationsOn(game)[0]).sees('Ada invites you');
  });

  test('with a new key at an old address is no alarm to a guest', async () => {
    const options = `-F /dev/null -o StrictHostKeyChecking=accept-new -o UserKnownHostsFile=${newFile('known', '')}`;
    let port = 0;
    for (let tables = 0; tables < 2; tables++) {
      const game = await play(`host --listen 127.0.0.1:${port} --no-save --names Ada`);
      [{ port }] = invitationsOn(game);
      const { text } = await run(`${options} ${/-p .*/.exec(game.text)[0].trim()}`.split(' '));
      expect(text).toContain('The game needs a terminal');
      await game.type('q').sees('[status 0');
    }
  });

  test('opens from the home screen, and stops listening when it is closed', async () => {
    const game = await play(LOCAL);
    await game.type('jjh').sees('a friend over the network');
    await game.type(ENTER).sees('What is your name?');
    await game.type('Ada', ENTER).sees('ssh -p', 'SHA256');
    const [invitation] = invitationsOn(game);
    await joined(invitation);
    await game.sees('Bo: 0');
    await game.type('ny').sees('How many cards');
    expect((await run(sshArgs(invitation))).text).toContain('refused');
  });
});

withSsh('a guest', () => {
  test("gets no other screen, no notice of the host's, and nothing of a hidden card", async () => {
    const list = newFile('secret-name.csv', 'apple,Apfel\nbanana,Banane\n');
    const ada = await host(`--deck ${list} --columns 1,2 --deal ABAB --names Ada`, {
      state: newFile('not-a-folder', ''),
    });
    const bo = await (await joined(ada)).sees('Pairs');
    await ada.pick(1).sees('cannot be saved');
    await bo.type('n', 's', 'r', 'o', 'w', 'm', 'c', '?').sees('How to play');
    expect(bo.raw).toContain('apple');
    expect(bo.raw).not.toMatch(/Apfel|anan|secret-name|not-a-folder|saved|How many|Statistics/);
    await bo.type('q').sees('[status 0]');
  });

  test('gets no command, file transfer or forwarding, and asking for them harms nobody', async () => {
    const table = await host();
    const marker = join(newFolder(), 'ran');
    const results = [];
    for (const args of [
      [...sshArgs(table), `touch ${marker}`],
      [...sshArgs(table, '-s'), 'sftp'],
      sshArgs(table, '-W', `127.0.0.1:${table.port}`),
      sshArgs(
        table,
        '-N',
        '-o',
        'ExitOnForwardFailure=yes',
        '-R',
        `127.0.0.1:0:127.0.0.1:${table.port}`,
      ),
      sshArgs(table),
    ])
      results.push((await run(args)).status);
    expect([results, statSync(marker, { throwIfNoEntry: false })]).toEqual([
      [255, 255, 255, 255, 1],
      undefined,
    ]);
    await (await joined(table)).sees('Pairs');
  });

  test('with a wrong code is sent away, and after ten the right one is too', async () => {
    const table = await host();
    for (let tries = 0; tries < 10; tries++) {
      expect((await run(sshArgs(table))).status).toBe(1);
      const { status, text } = await run(sshArgs({ ...table, code: `${table.code}x` }));
      expect([status, /password/i.test(text)]).toEqual([255, false]);
    }
    expect((await run(sshArgs(table))).status).toBe(255);
  });

  test('with a mistyped code reads why', async () => {
    const table = await host();
    const args = sshArgs({ ...table, code: table.code.slice(1) });
    const { status, text } = await run(['-o', 'BatchMode=no', ...args]);
    expect([status, text]).toEqual([
      255,
      expect.stringContaining('No seat at this table has that code'),
    ]);
  });

  test('keeps their keys after a long paste', async () => {
    const [ada, bo] = await twoPlayers();
    await ada.pick(1, 2).sees("Bo's turn");
    await bo
      .type(`\x1b[200~${'x'.repeat(3000)}\x1b[201~`)
      .pick(3)
      .shows('**C***');
  });

  test('who has stalled, or floods, does not hold up the host', async () => {
    const [ada, bo] = await twoPlayers('--size 52 --seed 0 --names Ada');
    bo.type('\x0c'.repeat(900), 'l'.repeat(50_000));
    process.kill(-bo.pty.pid, 'SIGSTOP');
    await ada.pick(1).sees('Find the match');
    await ada.type('q').sees('Quit anyway?');
    await ada.type('y').sees('[status 0');
  });

  test('who presses keys at random reaches nothing of the host, and breaks nothing', async () => {
    const [ada, bo] = await twoPlayers('--deal ABAB --names Ada');
    await ada.pick(1, 2).sees("Bo's turn");
    const random = makeRandom('guest');
    const keys = [...'hjkl 1234nsvdcgwpmzor?\r\r\t\x1a\x0c', RIGHT];
    for (let step = 0; step < 250; step++)
      bo.type(
        random.unit() < 0.2 ? clickAt(random.below(80), random.below(23)) : oneOf(keys, random),
      );
    await bo.type('\x03').sees('You have left.');
    await ada.sees('Bo has left.');
    expect([ada.errors, /How many|Statistics|Settings|Learn/.test(bo.raw)]).toEqual(['', false]);
  });

  test('in a window beyond the limit gets the largest board', async () => {
    const [, bo] = await twoPlayers('--deal ABAB --names Ada', { width: 400, height: 120 });
    expect(bo.lines.findIndex((line) => line.includes('q quit'))).toBe(79);
  });

  test('sees the fingerprint that the host shows, which stays from table to table', async () => {
    const first = await host();
    const second = await host(undefined, { state: first.state });
    expect((await run(sshArgs(second, '-v'))).text).toContain(first.fingerprint);
    expect([
      first.code === second.code,
      statSync(join(first.state, 'memory-tui', 'host-key')).mode & 0o777,
    ]).toEqual([false, 0o600]);
  });
});

withUnixTools(
  'connections past the limit are ended at once, and noise ends only its own',
  async () => {
    const table = await host();
    async function greeted() {
      const socket = connect(Number(table.port), '127.0.0.1').on('error', () => {});
      return Promise.race([
        once(socket, 'data').then(() => socket),
        once(socket, 'close').then(() => null),
      ]);
    }
    const sockets = [];
    for (let n = 0; n < 7; n++) sockets.push(await greeted());
    expect(sockets.map(Boolean)).toEqual([...Array(6).fill(true), false]);
    await new Promise((resolve) =>
      sockets[0]
        .on('close', resolve)
        .resume()
        .write(`SSH-2.0-x\r\n${'\xff'.repeat(5000)}`),
    );
    sockets.forEach((socket) => socket?.destroy());
    await table.type('q').sees('[status 0');
    expect(table.errors).toBe('');
  },
);

describe('a table is refused, with the cause,', () => {
  const refusal = async (flags, options) =>
    (await play(`host ${flags}`, { first: '[status 2', ...options })).errors;

  withUnixTools('on a port in use', async () => {
    const other = createServer().listen(0, '127.0.0.1');
    await once(other, 'listening');
    const errors = await refusal(`--listen 127.0.0.1:${other.address().port}`);
    other.close();
    expect(errors).toContain('the port is in use');
  });

  withUnixTools('with a damaged key', async () => {
    const { state } = memory('--deal AA', { input: '1 2\n\n' });
    writeFileSync(join(state, 'memory-tui', 'host-key'), 'noise');
    expect(await refusal(LOCAL, { state })).toContain('host key is damaged');
  });

  test.each([
    [`${LOCAL} --vs easy`, '--vs does not go'],
    [`${LOCAL} --players 1`, 'two players or more'],
    ['--listen 2222', 'an address and a port'],
    [LOCAL, 'needs the full screen'],
  ])('for %s in a pipe', (flags, cause) => {
    expect(memory(`host ${flags}`)).toMatchObject({
      status: 2,
      err: expect.stringContaining(cause),
    });
  });
});
