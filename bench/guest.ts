import { atMost, heading, interleave, medianOf, MEMORY, newFolder, NODE, report } from './measure';
import { MOTION_MS, Run, sleep } from './pty';
import { playOnce, timeInputs, WALK } from './screen';

const ROUNDS = 9;
const HOST = [
  NODE,
  MEMORY,
  'host',
  '--listen',
  '127.0.0.1:0',
  '--size',
  '52',
  '--seed',
  'bench',
  '--names',
  'Ada',
];
const SSH = 'ssh -q -F /dev/null -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -p';

async function playAsGuest() {
  const host = new Run(HOST, newFolder());
  await host.msUntil('quit');
  const [port] = /(?<=-p )\d+/.exec(host.text) ?? [];
  const [user] = /([a-z]{4}-){4}\d+@127\.0\.0\.1/.exec(host.text) ?? [];
  const guest = new Run(`${SSH} ${port} ${user}`.split(' '), newFolder());
  await guest.msUntil('join');
  guest.send('\r');
  await guest.msUntil('Pairs');
  await sleep(MOTION_MS);
  const { ms } = await timeInputs(guest, WALK);
  await Promise.all([guest.stop(), host.stop()]);
  return { key: ms };
}

export async function benchGuest() {
  const runs = await interleave<Record<string, number>>(ROUNDS, [playAsGuest, () => playOnce()]);
  const [remote, local] = runs.map((run) => medianOf(run, 'key'));
  heading('A guest on 127.0.0.1, with OpenSSH');
  report(
    "A guest's key, and a local one",
    `${remote.toFixed(2)}, ${local.toFixed(2)} ms, ${(remote / local).toFixed(2)}x`,
    atMost(remote / local, 3, 'x'),
  );
}
