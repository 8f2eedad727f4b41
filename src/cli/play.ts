// Hands a game or a lesson to one of the two front ends.
import type { FrontEnd, Session } from '../session/session';
import type { Capabilities } from '../stdio/capabilities';
import { STATUS, type Output } from '../stdio/output';
import type { Invocation } from './invocation';
import { homeStartup, settleStartup } from './startup';

export const isPlaying = ({ command }: Invocation): boolean =>
  command === 'play' || command === 'learn';

export function frontEndFor(invocation: Invocation, { charset, dumb }: Capabilities): FrontEnd {
  const { flags } = invocation;
  const interactive = isPlaying(invocation) && process.stdin.isTTY;
  const isFullScreen = interactive && process.stdout.isTTY && !dumb && !('plain' in flags);
  const kind = 'screen-reader' in flags ? 'spoken' : isFullScreen ? 'full-screen' : 'dialogue';
  return { kind, charset, interactive };
}

export async function play(
  invocation: Invocation,
  session: Session,
  capabilities: Capabilities,
  output: Output,
): Promise<void> {
  const { flags } = invocation;
  const startup = await settleStartup(invocation, session);
  if (!startup.ok) return output.fail(startup.error, STATUS.wrongCall);
  session.store.keepProfile();

  if (session.frontEnd.kind === 'full-screen') {
    const { runFullScreen } = await import('../tui/own-terminal');
    const options = {
      capabilities,
      mouse: !('no-mouse' in flags),
      preferences: invocation.preferences,
      homeStartup,
    };
    output.exit(await runFullScreen(session, startup.value, options, output));
  } else {
    const { runDialogue } = await import('../plain/dialogue');
    await runDialogue(session, startup.value, capabilities, output);
  }
}
