// Hands a game or a lesson to one of the two front ends.
import type { Session } from '../session/session';
import type { Capabilities } from '../stdio/capabilities';
import { STATUS, type Output } from '../stdio/output';
import type { Invocation } from './invocation';
import { settleOpening } from './opening';

export async function play(
  invocation: Invocation,
  session: Session,
  capabilities: Capabilities,
  output: Output,
): Promise<void> {
  const { flags } = invocation;
  const spoken = 'screen-reader' in flags;
  const onTerminal = process.stdout.isTTY && process.stdin.isTTY && !capabilities.dumb;
  const kind = spoken ? 'spoken' : 'plain' in flags || !onTerminal ? 'dialogue' : 'full-screen';
  const settled = await settleOpening(invocation, session, kind);
  if (!settled.ok) return output.fail(settled.error, STATUS.wrongCall);
  const opening = settled.value;

  if (kind === 'full-screen') {
    const { runFullScreen } = await import('../tui/runtime');
    const [mouse, animation] = [!('no-mouse' in flags), !('no-animation' in flags)];
    output.exit(await runFullScreen(session, opening, { capabilities, output, mouse, animation }));
  } else {
    if (opening.start === 'learn') session.decks.remember(opening.opened);
    const { runDialogue } = await import('../plain/dialogue');
    await runDialogue(session, opening, { capabilities, output, spoken });
  }
}
