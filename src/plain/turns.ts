import type { CurrentGame } from '../session/current-game';
import { playDrawn } from './drawn-game';
import type { Dialogue } from './line-io';
import { playSpoken } from './spoken-game';

/** Plays the board that is dealt, until no card can be picked. */
export const playTurns = (dialogue: Dialogue, game: CurrentGame): Promise<void> =>
  (dialogue.spoken ? playSpoken : playDrawn)(dialogue, game);
