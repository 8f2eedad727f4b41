// A guest's full screen. It runs on the host, so all that the guest's computer gets is frames.
import { refuse } from '../engine/result';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import { capabilitiesOf } from '../stdio/capabilities';
import { controlEffect } from '../tui/app';
import { FullScreen } from '../tui/full-screen';
import type { TableSeat } from '../tui/table-seat';
import { LIMITS, rateLimit } from './limits';
import type { Visitor } from './visitor';

/** The host's own settings are for the host's terminal. */
const PREFERENCES = { animation: true, theme: 'auto', pictures: 'auto' } as const;

/** Gives the way to send the guest away, with a last line. */
export function seatGuest(
  visitor: Visitor,
  session: Session,
  startup: Startup,
  table: TableSeat,
  needsUnicode: boolean,
): (line: string, status?: number) => void {
  const { channel, env } = visitor;
  const { world } = session;
  // ssh sends the locale only if it is set to, and nearly every terminal has UTF-8.
  const locale = needsUnicode ? { LC_ALL: 'C.UTF-8' } : { LANG: env.LANG || 'C.UTF-8' };
  const capabilities = capabilitiesOf({ ...env, ...locale }, 'linux', false);
  const isWithinRate = rateLimit(LIMITS.input, () => world.now());
  let hasLeft = false;

  const leave = (line: string | null, status = 0) =>
    void closeScreen(line, status).catch(visitor.hangUp);

  async function closeScreen(line: string | null, status: number): Promise<void> {
    if (hasLeft) return;
    hasLeft = true;
    screen.controller.stop();
    void table.leave();
    if (line !== null) await screen.terminal.prepareToLeave();
    screen.close();
    if (line !== null) visitor.dismiss(line, status);
  }

  const screen = new FullScreen(
    session,
    startup,
    { input: channel, output: channel },
    {
      capabilities,
      mouse: true,
      preferences: PREFERENCES,
      table,
      isGuest: true,
      takes: (input) => isWithinRate(1) || controlEffect(input)?.type === 'exit',
      homeStartup: () => Promise.resolve(refuse('')),
    },
    {
      suspend: () => undefined,
      exit: (status) => leave('You have left. The same line gets your seat back.', status),
      fail: () => leave('Something went wrong. The same line gets your seat back.', 1),
    },
  );

  channel.on('close', () => leave(null));
  channel.on('resize', () => hasLeft || screen.redraw());
  screen.open();
  if (capabilities.colours > 0 && capabilities.charset !== 'console') screen.terminal.ask();
  return leave;
}
