// Hands a game or a lesson to one of the two front ends.
import type { FrontEnd, Session } from '../session/session';
import { hasMouse, type Capabilities } from '../stdio/capabilities';
import { STATUS, type Output } from '../stdio/output';
import type { OpenTable } from '../tui/table-seat';
import type { Invocation } from './invocation';
import { homeStartup, settleStartup } from './startup';

export const isPlaying = ({ command }: Invocation): boolean =>
  ['play', 'run', 'learn', 'host'].includes(command);

/** A flag that asks for other output outranks the variable. */
export function isSpoken(args: readonly string[], { ACCESSIBLE = '' }: NodeJS.ProcessEnv): boolean {
  if (args.includes('--screen-reader')) return true;
  return !['', '0'].includes(ACCESSIBLE) && !args.includes('--plain') && !args.includes('--json');
}

export function frontEndFor(
  invocation: Invocation,
  { charset, dumb }: Capabilities,
  spoken: boolean,
): FrontEnd {
  const { flags, command } = invocation;
  const interactive = isPlaying(invocation) && process.stdin.isTTY;
  const isFullScreen = interactive && process.stdout.isTTY && !dumb && !('plain' in flags);
  // A table has no spoken form, so the variable alone does not keep anyone from hosting.
  const speaks = command === 'host' ? 'screen-reader' in flags : spoken;
  const kind = speaks ? 'spoken' : isFullScreen ? 'full-screen' : 'dialogue';
  return { kind, charset, interactive };
}

export async function play(
  invocation: Invocation,
  session: Session,
  capabilities: Capabilities,
  output: Output,
): Promise<void> {
  const { flags, command, listen } = invocation;
  if (command === 'host' && session.frontEnd.kind !== 'full-screen')
    return output.fail('"memory host" needs the full screen of a terminal.', STATUS.wrongCall);
  const startup = await settleStartup(invocation, session);
  if (!startup.ok) return output.fail(startup.error, STATUS.wrongCall);
  if (startup.value.start === 'who') session.store.keepLooks();
  else session.store.keepProfile();

  if (session.frontEnd.kind === 'full-screen') {
    const { runFullScreen } = await import('../tui/own-terminal');
    const openTable: OpenTable = async (...game) =>
      (await import('../host/host')).openTable(...game, listen);
    const table =
      command === 'host' && !startup.value.toPreview
        ? await openTable(session, startup.value.choices, startup.value.opened)
        : undefined;
    if (table && !table.ok) return output.fail(table.error, STATUS.wrongCall);
    const options = {
      table: table?.value,
      openTable,
      capabilities,
      mouse: !('no-mouse' in flags) && hasMouse(process.platform, process.versions.node),
      preferences: invocation.preferences,
      homeStartup,
    };
    output.exit(await runFullScreen(session, startup.value, options, output));
  } else {
    const { runDialogue } = await import('../plain/dialogue');
    await runDialogue(session, startup.value, capabilities, output);
  }
}
