// What `help`, `left` and `score` say.
import { isBlind } from '../engine/game';
import { whoseTurn } from '../messages/game';
import { scoresLine } from '../messages/spoken';
import { isSoloView, type PlayerView } from '../records/player-view';
import type { Replies } from './line-io';

const NO_GAME_YET = 'No game has started yet.';

export const BEFORE_GAME: Replies = {
  help: () =>
    'Type how many cards you want, like 16, or daily for the deal of the day. Type quit to leave.',
  left: () => NO_GAME_YET,
  score: () => NO_GAME_YET,
};

export const cardNumbers = (
  view: PlayerView,
  matches: (card: PlayerView['cards'][number]) => boolean,
): string => view.cards.flatMap((card, index) => (matches(card) ? [index + 1] : [])).join(', ');

export const gameReplies = (view: PlayerView, spoken: boolean): Replies => ({
  help: () =>
    `Find the pairs. Type ${isBlind(view) ? "two cards' numbers" : "a card's number"}, from 1 to ${view.size.cards}. ` +
    'Type left for the cards still face down, score for the score, or quit to save and leave.' +
    (view.inLesson ? ' Type n to skip the game.' : ''),
  left: () => `Face down: ${cardNumbers(view, ({ face }) => face === null)}.`,
  score: () => {
    if (!isSoloView(view)) return `${scoresLine(view, spoken)} ${whoseTurn(view)}.`;
    const target = view.beat === null ? '' : ` The score to beat is ${view.beat}.`;
    return view.mode.words.status(view) + target;
  },
});
