// The look of a game of one board, which today's deal shares.
import { countSlips } from '../../analysis/review';
import { isSolo } from '../../engine/game';
import { pairsText } from '../../messages/game';
import { isSoloView, pairsFound, type PlayerView } from '../../records/player-view';
import type { Overview } from '../../records/overview';
import { hasStars, reviewOf } from '../../records/record';
import type { Choices } from '../../records/setup';
import { boardKey } from '../../records/stats';
import type { Glyphs } from '../../text/glyphs';
import { count } from '../../text/numbers';
import { GAME_HELP } from '../kit/help';
import { smallStars } from '../scene/celebration';
import type { Line } from '../scene/scene';
import { isWonByPerson, NO_BEST, type ModeLook, type Outcome } from './look';
import { soloResult } from './single-alone';
import { hasBeatenAll, togetherResult } from './single-together';

const MOST_DOTS = 12;

function pairDots(view: PlayerView, { dots }: Glyphs): Line {
  const [found, all] = [pairsFound(view), view.size.cards / 2];
  if (all > MOST_DOTS) return [{ text: pairsText(view), tone: 'strong' }];
  return [
    { text: dots[0].repeat(found), tone: isSoloView(view) ? 'good' : 'plain' },
    { text: dots[1].repeat(all - found), tone: 'faint' },
  ];
}

/** With the size and the players that are chosen. */
function standing(overview: Overview, { size, seating }: Choices, glyphs: Glyphs): string {
  const wonOf = (wins: number, games: number) =>
    games > 0 ? `won ${wins} of ${games}` : 'no game yet';
  if (seating.kind === 'computer') {
    const { wins, draws, losses } = overview.stats.opponents[seating.level];
    return wonOf(wins, wins + draws + losses);
  }
  if (seating.kind !== 'alone') return wonOf(overview.together.wins, overview.together.games);
  const { reveal } = seating;
  const board = overview.stats.boards.find(
    (one) => one.cards === size.cards && one.reveal === reveal,
  );
  const stars = smallStars(overview.stars.get(boardKey(size.cards, reveal)) ?? 0, glyphs);
  if (!board?.bestGuesses) return NO_BEST;
  return `${stars.map(({ text }) => text).join('')} best ${board.bestGuesses}`;
}

/** Beating the last level earns most, and then a flawless game. */
function showers(outcome: Outcome): number {
  const { record } = outcome;
  if (hasBeatenAll(outcome)) return 3;
  return hasStars(record) && countSlips(reviewOf(record)) === 0
    ? 2
    : Number(isWonByPerson(outcome));
}

export const SINGLE_LOOK: ModeLook = {
  title: 'Play',
  key: 'play',
  standing,
  help: GAME_HELP,
  figures: (view, glyphs) => [[{ text: 'Pairs ', tone: 'quiet' }, ...pairDots(view, glyphs)]],
  result: (outcome, context) =>
    (isSolo(outcome.record.game) ? soloResult : togetherResult)(outcome, context),
  again: ({ record }) => (isSolo(record.game) ? 'Play again' : 'Rematch'),
  showers,
};

export const DAILY_LOOK: ModeLook = {
  ...SINGLE_LOOK,
  title: "Today's deal",
  key: 'd',
  standing({ todaysDaily, stats: { streak } }, _, { match }) {
    const running =
      streak.current > 0 ? `${count(streak.current, 'day')} running` : 'not played yet';
    return todaysDaily ? `${match} ${running}` : running;
  },
  again: () => 'Ordinary game',
};
