import { PassThrough } from 'node:stream';
import { parseInvocation } from '../../src/cli/invocation';
import { settleStartup } from '../../src/cli/startup';
import { FullScreen } from '../../src/tui/full-screen';
import { newSession } from '../sessions';

test('a slow link gets a rest from motion, and later another chance', async () => {
  const session = newSession({ kind: 'full-screen' });
  const { world } = session;
  const startup = await settleStartup(parseInvocation(['--deal', 'ABCABC']).value, session);
  let writeMs = 0;
  const output = { columns: 80, rows: 24, write: () => (world.ms += writeMs) };
  const capabilities = { charset: 'unicode', colours: 256, dumb: false };
  const screen = new FullScreen(
    session,
    startup.value,
    { input: new PassThrough(), output },
    { capabilities, mouse: false, preferences: {} },
    {},
  );
  const movesAtNextPick = () => {
    screen.controller.input(
      ['right', 'enter'].map((key) => ({ type: 'key', key })),
      world.now(),
    );
    return screen.controller.frame().wakeIn < 100;
  };
  screen.open();
  await screen.controller.settled();
  const onQuickLink = movesAtNextPick();

  writeMs = 100;
  screen.redraw();
  writeMs = 0;
  const afterSlowWrite = movesAtNextPick();
  world.ms += 60_000;
  const later = movesAtNextPick();
  screen.close();
  await session.pause();
  expect([onQuickLink, afterSlowWrite, later]).toEqual([true, false, true]);
});
