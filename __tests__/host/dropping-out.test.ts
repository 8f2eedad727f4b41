// Real clients leave the built program at every stage, and the host plays on.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, Socket } from 'node:net';
import { contain } from '../../src/host/contain';
import { ENTER, Terminal } from '../play/terminal';
import { host, run, sshArgs, withSsh } from './clients';

const CLIENTS = {
  ssh: (table) => sshArgs(table, '-C'),
  dbclient: ({ port, code }) => ['-y', '-y', '-p', port, `${code}@127.0.0.1`],
};

/** Passes a connection on to the table, and breaks it at the guest's nth piece of data. */
async function breakingLink({ port }, pieces) {
  const link = createServer((guest) => {
    const table = connect(Number(port), '127.0.0.1');
    for (const socket of [guest, table]) socket.on('error', () => {});
    table.pipe(guest);
    guest.on('data', (bytes) => {
      if (--pieces > 0) return table.write(bytes);
      table.write(bytes, () => table.resetAndDestroy());
      guest.removeAllListeners('data').destroy();
    });
    link.close();
  }).listen(0, '127.0.0.1');
  await once(link, 'listening');
  return `${link.address().port}`;
}

for (const [client, argsFor] of Object.entries(CLIENTS)) {
  const withClient = spawnSync(client, ['-V']).status === 0 ? test : test.skip;
  const dial = (table) =>
    new Terminal([
      'sh',
      '-c',
      '"$@"; echo "[ended]"; read -r line',
      'sh',
      client,
      ...argsFor(table),
    ]);

  withClient(`the host outlasts a ${client} that drops out at each stage`, async () => {
    const ada = await host('--deal ABAB --names Ada');
    for (let pieces = 1, isIn = false; !isIn; pieces++) {
      const guest = dial({ ...ada, port: await breakingLink(ada, pieces) });
      await guest.until(() => /\[ended]|your name/.test(guest.text));
      isIn = guest.raw.includes('your name');
      await guest.close();
    }
    let bo = await dial(ada).sees('What is your name?');
    await bo.type('Bo', ENTER).sees('Pairs');
    for (const [picks, stage] of [
      [[1], 'Pairs'],
      [[3, 2, 4], 'Ada wins'],
    ]) {
      await bo.close();
      await ada.sees('Bo has left.');
      await ada.pick(...picks).sees(stage);
      bo = await dial(ada).sees(stage);
      await ada.sees('Bo is back.');
    }
    await bo.type('v').sees('esc back');
    await bo.close();
    await ada.sees('Bo has left.');
    await ada.type('\x03').sees('[status 130');
    expect(ada.errors).toBe('');
  });
}

withSsh('compression', () => {
  test('is not offered', async () => {
    const { text } = await run(sshArgs(await host(), '-C', '-v'));
    expect(text.match(/compression: \S+/g)).toEqual(['compression: none', 'compression: none']);
  });
});

test('what a connection throws ends that connection', () => {
  const socket = new Socket().on('end', () => {
    throw new Error('A fault in the library');
  });
  contain(socket, ['emit'], () => socket.destroy());
  socket.emit('end');
  expect(socket.destroyed).toBe(true);
});
