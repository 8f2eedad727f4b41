// The result of a game of two or more: the winner, the score, and the games won so far.
import { fairLine } from '../../messages/duel';
import { levelLine, winnerLine } from '../../messages/ending';
import { shownName } from '../../messages/game';
import { LEVELS } from '../../opponents/opponent';
import { playerView } from '../../records/player-view';
import { levelBeatenBy } from '../../records/record';
import { winnerOf, winsOf } from '../../records/series';
import { largeFigure } from '../kit/figure';
import { blankLine, columns, gap, narrow, optional, rows } from '../kit/layout';
import type { Parts } from '../kit/part';
import { lines, text } from '../kit/text';
import { toneOf } from '../scene/cards';
import { largeStars } from '../scene/celebration';
import type { Line, Span } from '../scene/scene';
import { isTall } from '../scene/window';
import type { Context } from '../screen';
import type { TableView } from '../table';
import { isWonByPerson, offerIn, type Outcome } from './look';

const MOST_DOTS = 12;

const COLON = lines((_, { glyphs }) => {
  const dot: Line = [{ text: glyphs.block.repeat(2), tone: 'faint' }];
  return [dot, [], dot];
});

export const hasBeatenAll = ({ record }: Outcome): boolean =>
  levelBeatenBy(record) === LEVELS.at(-1);

function rematchLine({ seat, players }: TableView): string {
  const namesOf = (wants: boolean) =>
    players
      .flatMap(({ name, wantsRematch }) => (wantsRematch === wants ? [name] : []))
      .join(' and ');
  if (players[seat]?.wantsRematch) return namesOf(false) && `Waiting for ${namesOf(false)}.`;
  return namesOf(true) && `${namesOf(true)} would like a rematch.`;
}

/** The wins of each in their colour, and a dot for each of the latest games. */
function seriesRow({ standing, record }: Outcome, { glyphs, capabilities, window }: Context): Line {
  const series = standing?.series ?? [];
  if (series.length < 2) return [];
  const view = playerView(record);
  const wins = view.scores.map((_, player): Span => ({
    text: `${player > 0 ? ', ' : ''}${shownName(view, player, glyphs)} ${winsOf(player, series)}`,
    tone: toneOf(view, player),
  }));
  const dots = series
    .slice(-MOST_DOTS)
    .map(winnerOf)
    .map((player): Span =>
      player === null
        ? { text: ` ${glyphs.dots[1]}`, tone: 'quiet' }
        : { text: ` ${glyphs.dots[0]}`, tone: toneOf(view, player) },
    );
  const hasDots = capabilities.colours > 0 && window.width >= 76;
  return [
    { text: 'Games won: ', tone: 'quiet' },
    ...wins,
    ...(hasDots ? [{ text: '  ' }, ...dots] : []),
  ];
}

export function togetherResult(state: Outcome, context: Context): Parts {
  const { record } = state;
  const { window, table, glyphs, capabilities } = context;
  const view = playerView(record);
  const scores = view.scores.map((score, player) =>
    rows(
      largeFigure(score, toneOf(view, player), Math.max(...view.scores)),
      blankLine(),
      lines([[{ text: shownName(view, player, glyphs), tone: toneOf(view, player) }]]),
    ),
  );
  const offer = offerIn(state);
  const crown =
    hasBeatenAll(state) &&
    lines((width) =>
      largeStars(
        3,
        { width, height: isTall(window) ? 6 : 4 },
        glyphs,
        capabilities.colours === 256,
      ),
    );
  return [
    optional('late', crown),
    text(winnerLine(record), isWonByPerson(state) ? 'good' : 'strong'),
    optional('last', text(levelLine(record) ?? '', crown ? 'star' : 'quiet')),
    gap('early'),
    narrow(
      scores.length * (isTall(window) ? 44 : 24),
      scores.length === 2
        ? columns(scores.toSpliced(1, 0, rows(COLON, gap('midway', 2))), 0, [0, 2])
        : columns(scores),
    ),
    gap('early'),
    optional('late', lines([seriesRow(state, context)])),
    table
      ? lines([[{ text: rematchLine(table), tone: 'strong' }]])
      : optional('last', lines([[{ text: offer ? fairLine(record, offer) : '' }]])),
  ];
}
