// The built program as a host on 127.0.0.1, and the real OpenSSH client as its guest.
import { execFile, spawnSync } from 'node:child_process';
import { ENTER, play, Terminal } from '../play/terminal';
import { isWindows } from '../systems';

export const withSsh =
  !isWindows && spawnSync('ssh', ['-V']).status === 0 ? describe : describe.skip;
export const LOCAL = '--listen 127.0.0.1:0';

export async function host(flags = '--deal ABCABC --names Ada', options = {}) {
  const game = await play(`host ${LOCAL} ${flags}`, options);
  return Object.assign(game, invitationsOn(game)[0]);
}

export function invitationsOn({ text }) {
  const [fingerprint] = /SHA256:\S+/.exec(text);
  return [...text.matchAll(/ssh -p (\d+) (\S+)@127\.0\.0\.1/g)].map(([, port, code]) => ({
    port,
    code,
    fingerprint,
  }));
}

export const sshArgs = ({ port, code }, ...flags) => [
  ...'-F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o BatchMode=yes'.split(
    ' ',
  ),
  ...[...flags, '-p', port, `${code}@127.0.0.1`],
];

export const dial = (table, options) =>
  new Terminal(
    ['sh', '-c', 'ssh "$@"; echo "[status $?]"; read -r line', 'sh', ...sshArgs(table, '-q')],
    options,
  );

export async function joined(table, name = 'Bo', options = {}) {
  const guest = await dial(table, options).sees('What is your name?');
  return guest.type(name, ENTER);
}

export async function twoPlayers(flags, options) {
  const table = await host(flags);
  const guest = await joined(table, 'Bo', options);
  await Promise.all([table, guest].map((player) => player.sees('Pairs')));
  await guest.until(() => guest.cards.length > 0 && guest.cards.every(({ face }) => face === '*'));
  return [table, guest];
}

/** Runs ssh without a terminal. */
export const run = (args) =>
  new Promise((resolve) => {
    const child = execFile('ssh', args, (error, out, err) =>
      resolve({ status: error?.code ?? 0, text: out + err }),
    );
    child.stdin.end();
  });
