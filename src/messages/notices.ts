// What the session has to tell a player, whichever front end is open.
import type { PlayerView } from '../records/player-view';
import type { RecentList } from '../records/settings';

export const NOTHING_TO_RESUME = 'There is no game to resume.';
export const ENDED_ELSEWHERE = 'That game has ended in another window.';
export const PLAYED_ELSEWHERE = 'This game went on in another window. Here it goes on as practice.';
export const KEEPS_ITS_RULES = 'A resumed game keeps its own rules, deck and players.';
export const GAME_SAVED = 'Your game is saved. The home screen offers it, and --resume opens it.';
export const DAILY_LEFT =
  "This is practice. Your first try at today's deal is unfinished: --resume or --daily opens it in a terminal.";

/** `asked` is the game that the player would have had instead. */
export function dailyResumed(attempt: PlayerView, asked: PlayerView): string {
  const same =
    asked.daily !== null && asked.deck === attempt.deck && asked.reveal === attempt.reveal;
  return `Resuming your first try at today's deal.${same ? '' : ' It keeps its own rules.'}`;
}

export const usesUpDaily = (date: string): string =>
  `This uses up the daily deal of ${date}: a solo try after it is practice.`;

export const listHasMoved = ({ name, path }: Pick<RecentList, 'name' | 'path'>): string =>
  `${name} has moved, or is gone: it was ${path}`;
