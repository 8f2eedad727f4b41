// A climb in a dialogue: its boards one after the other, and its result.
import {
  boardLine,
  clearedLine,
  CLIMB_RULE,
  climbEndLine,
  reachLine,
  standingLine,
} from '../messages/climb';
import type { CurrentGame } from '../session/current-game';
import type { Dialogue } from './line-io';
import { playTurns } from './turns';

export async function playClimb(dialogue: Dialogue, game: CurrentGame): Promise<void> {
  const { session, io } = dialogue;
  if (io.spoken) io.say(CLIMB_RULE, 'Type help for help.');
  while (!game.finished) {
    session.climbOn();
    if (game.view.climb) io.sayExactly(boardLine(game.view.climb));
    await playTurns(dialogue, game);
    if (game.view.climb?.over === false) io.say(clearedLine(game.view.climb));
  }

  const { finished: record, view } = game;
  if (!view.climb) return;
  const best = await session.history.bestClimbBeside(record.id);
  io.say(climbEndLine(view.climb), reachLine(view, view.climb), standingLine(record, best));
  if (record.drawnSeed && (io.spoken || io.onTerminal)) io.say(`The seed was ${record.drawnSeed}.`);
}
