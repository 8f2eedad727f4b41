import type { Session } from '../../session/session';
import { lossIn } from './losses';
import type { Asker, Reply } from './run';

/** Saves all, and hands the terminal to a new session. Only `anyway` gives up what is not saved. */
export async function switchProfile(
  { profile, anyway }: { profile: string | null; anyway: boolean },
  session: Session,
  asker: Asker,
): Promise<Reply> {
  await session.pause();
  const what = lossIn(session);
  if (what && !anyway) return { type: 'switch-would-lose', what, profile };
  const started = await asker.startOver(session.forProfile(profile));
  return started.ok ? undefined : { type: 'refused', reason: started.error };
}
