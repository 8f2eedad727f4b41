import { unsavedLine } from '../messages/notices';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Capabilities } from '../stdio/capabilities';
import { STATUS, type Output } from '../stdio/output';
import { EndingSignals } from '../stdio/signals';
import { playGame } from './game';
import { Leaving, LineIO, type Dialogue } from './line-io';

/** Plays one game or one lesson line by line, for scripts and screen readers. */
export async function runDialogue(
  session: Session,
  startup: Startup,
  { dumb }: Capabilities,
  output: Output,
): Promise<void> {
  const io = new LineIO(session, output, !dumb);
  const dialogue: Dialogue = { session, io, spoken: io.spoken };
  const isLesson = startup.start === 'learn';
  const pause = async () => {
    await session.pause();
    const unsaved = unsavedLine(session.store.unsaved);
    if (unsaved) output.warn(unsaved);
  };
  const signals = new EndingSignals(process, pause);
  signals.listen('on');
  process.on('SIGCONT', () => session.game?.continueAfterStop());
  session.store.removeDrafts();

  let leaving: Leaving | undefined;
  try {
    await (isLesson ? (await import('./lesson')).teachLesson : playGame)(dialogue, startup);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    leaving = error;
  }
  await pause();
  await signals.yieldToSignal();
  if (leaving?.asked) io.say(farewell(session, isLesson));
  io.close();
  if (leaving && !leaving.asked)
    output.fail(`The input ended before the ${isLesson ? 'lesson' : 'game'} did.`, STATUS.failed);
}

function farewell({ store, game, savedLine }: Session, isLesson: boolean): string {
  if (!isLesson && !game?.isUnderWay) return 'Goodbye.';
  if (unsavedLine(store.unsaved)) return 'Goodbye.';
  if (!store.canSave) return 'Goodbye. Nothing was saved.';
  return isLesson ? 'Your answers are saved.' : savedLine;
}
