import { GAME_SAVED } from '../messages/notices';
import type { Opening } from '../session/opening';
import type { Session } from '../session/session';
import type { Capabilities } from '../stdio/capabilities';
import { STATUS, type Output } from '../stdio/output';
import { EndingSignals } from '../stdio/signals';
import { playGame, type Dialogue } from './game';
import { Leaving, LineIO } from './line-io';

export interface DialogueOptions {
  readonly capabilities: Capabilities;
  readonly output: Output;
  readonly spoken: boolean;
}

/** Plays one game or one lesson line by line, for scripts and screen readers. */
export async function runDialogue(
  session: Session,
  opening: Opening,
  { capabilities, output, spoken }: DialogueOptions,
): Promise<void> {
  const io = new LineIO(session, output, !capabilities.dumb);
  const dialogue: Dialogue = { session, io, spoken };
  const isLesson = opening.start === 'learn';
  new EndingSignals(process, () => session.pause()).listen('on');
  process.on('SIGCONT', () => session.game?.continueAfterStop());
  session.store.removeDrafts();

  let leaving: Leaving | undefined;
  try {
    await (isLesson ? (await import('./lesson')).teachLesson : playGame)(dialogue, opening);
  } catch (error) {
    if (!(error instanceof Leaving)) throw error;
    leaving = error;
  }
  await session.pause();
  io.close();

  if (leaving?.asked) io.say(farewell(session, isLesson));
  else if (leaving)
    output.fail(`The input ended before the ${isLesson ? 'lesson' : 'game'} did.`, STATUS.failed);
}

function farewell({ store, game }: Session, isLesson: boolean): string {
  if (!isLesson && !game?.isUnderWay) return 'Goodbye.';
  if (!store.canSave) return 'Goodbye. Nothing was saved.';
  return isLesson ? 'Your answers are saved.' : GAME_SAVED;
}
