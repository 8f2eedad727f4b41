// The look of a game of one board, which today's deal shares.
import { isSolo } from '../../engine/game';
import { pairsText } from '../../messages/game';
import { isSoloView, pairsFound, type PlayerView } from '../../records/player-view';
import type { Glyphs } from '../../text/glyphs';
import { GAME_HELP } from '../kit/help';
import type { Line } from '../scene/scene';
import { isWonByPerson, type ModeLook } from './look';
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

export const SINGLE_LOOK: ModeLook = {
  title: 'Play',
  key: 'play',
  help: GAME_HELP,
  figures: (view, glyphs) => [[{ text: 'Pairs ', tone: 'quiet' }, ...pairDots(view, glyphs)]],
  result: (outcome, context) =>
    (isSolo(outcome.record.game) ? soloResult : togetherResult)(outcome, context),
  again: ({ record }) => (isSolo(record.game) ? 'Play again' : 'Rematch'),
  showers: (outcome) => (hasBeatenAll(outcome) ? 3 : Number(isWonByPerson(outcome))),
};

export const DAILY_LOOK: ModeLook = {
  ...SINGLE_LOOK,
  title: "Today's deal",
  key: 'd',
  again: () => 'Ordinary game',
};
