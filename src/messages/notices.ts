// What the session has to tell a player, whichever front end is open.
import type { ListOptions } from '../records/list-source';
import type { PlayerView } from '../records/player-view';
import type { RecentList } from '../records/settings';
import { count } from '../text/numbers';
import { optionsText } from './flags';

export const NOTHING_TO_RESUME = 'There is no game to resume.';
export const ENDED_ELSEWHERE = 'That game has ended in another window.';
export const PLAYED_ELSEWHERE = 'This game went on in another window. Here it goes on as practice.';
export const KEEPS_ITS_RULES = 'A resumed game keeps its own rules, deck and players.';

export const gameSaved = (profileFlag: string): string =>
  profileFlag
    ? `Your game is saved. "memory --resume${profileFlag}" opens it.`
    : 'Your game is saved. The home screen offers it, and --resume opens it.';

export const dailyLeft = (profileFlag: string): string =>
  `This is practice. Your first try at today's deal is unfinished: --resume${profileFlag} or --daily${profileFlag} opens it in a terminal.`;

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

export const optionsUsed = (
  name: string,
  options: ListOptions,
  platform: NodeJS.Platform,
): string =>
  `${name} is read with ${optionsText(options, platform)}, as last time. --reset forgets that.`;

export const optionsDropped = ({ name, options }: RecentList, platform: NodeJS.Platform): string =>
  `${name} has changed, so it is no longer read with ${optionsText(options, platform)}.`;

export const optionsFail = (
  name: string,
  options: ListOptions,
  platform: NodeJS.Platform,
): string =>
  `${name} is no longer read with ${optionsText(options, platform)}, which does not work now.`;

export const photoHidden = (isHidden: boolean): string =>
  isHidden ? 'That photo is hidden for good. x on it brings it back.' : 'That photo is back.';

export const setAsideLine = (many: number, what: 'answer' | 'game'): string =>
  `${count(many, what)} dated after tomorrow ${many === 1 ? 'is' : 'are'} set aside. Is the clock right?`;

/** Null if everything is on the disk. */
export function unsavedLine({ games, answers }: { games: number; answers: number }): string | null {
  if (games + answers === 0) return null;
  const what = [games > 0 && count(games, 'game'), answers > 0 && count(answers, 'answer')];
  return `${what.filter(Boolean).join(' and ')} could not be saved.`;
}

export const CANNOT_BE_STORED =
  'This game could not be saved, so it is not dealt. Try other cards or players.';
