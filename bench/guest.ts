import { atMost, heading, interleave, medianOf, MEMORY, newFolder, NODE, report } from './measure';
import { makeFolder } from './photos';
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
const LARGEST = { width: 250, height: 80 };
const HOST_WINDOW = { width: 120, height: 40 };
const BACK_AND_FORTH = Array<string[]>(100).fill(['\x1b[C', '\x1b[D']).flat();
const [KEY_EVERY_MS, RESIZE_EVERY_MS] = [30, 1000];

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

/** Joins from the largest window that a guest may have, with sixel and cells of 12x24. */
async function joinWithSixel(port: string, user: string) {
  const guest = new Run(`${SSH} ${port} ${user}`.split(' '), newFolder(), LARGEST);
  guest.replyTo('\x1b[c', '\x1b[6;24;12t\x1b[?62;4c');
  await guest.msUntil('join');
  guest.send('\r');
  return guest;
}

/** The host turns all but two pairs face up, and then moves the cursor while a guest resizes. */
async function playBesidePictures() {
  const { folder, faces } = await makeFolder();
  const host = new Run([...HOST, '--deck', folder, '--players', '4'], newFolder(), HOST_WINDOW);
  await host.msUntil('quit');
  const [port = ''] = /(?<=-p )\d+/.exec(host.text) ?? [];
  const guests: Run[] = [];
  for (const user of new Set(host.text.match(/([a-z]{4}-){4}\d+@127\.0\.0\.1/g)))
    guests.push(await joinWithSixel(port, user));
  await host.msUntil('Pairs');
  await sleep(MOTION_MS);
  for (const face of [...new Set(faces)].slice(2)) {
    host.send(`${faces.indexOf(face) + 1}\r${faces.lastIndexOf(face) + 1}\r`);
    await sleep(MOTION_MS);
  }

  let resizes = 0;
  const resize = () => guests[0].resize(LARGEST.width - 13 * (++resizes % 5), LARGEST.height);
  const resizing = setInterval(resize, RESIZE_EVERY_MS);
  const times = [];
  for (const key of BACK_AND_FORTH) {
    times.push((await host.answer(key)).ms);
    await sleep(KEY_EVERY_MS);
  }
  clearInterval(resizing);
  const pictures = guests.map(({ text }) => text.split('\x1bP').length - 1);
  await Promise.all([...guests, host].map((run) => run.stop()));
  if (pictures.length < 3 || Math.min(...pictures) < faces.length - 4)
    throw new Error(`The guests got only ${pictures.join(', ')} pictures.`);
  return Math.max(...times);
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
  const slowest = await playBesidePictures();
  report(
    "The host's slowest key, beside sixel guests",
    `${slowest.toFixed(0)} ms`,
    atMost(slowest, 100, ' ms'),
  );
}
