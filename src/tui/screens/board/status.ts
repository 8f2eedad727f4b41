// The figures of the status bar.
import { par } from '../../../analysis/par';
import { pairsText, playerName, playerTag } from '../../../messages/game';
import { isSoloView, type PlayerView } from '../../../records/player-view';
import { clock, tenths } from '../../../text/numbers';
import { limited } from '../../../text/typing';
import { flow } from '../../scene/lines';
import type { Rect } from '../../scene/geometry';
import type { Line } from '../../scene/scene';

const SHORT_NAME = 6;

const figure = (name: string, value: string | number): Line => [
  { text: `${name} `, tone: 'quiet' },
  { text: String(value), tone: 'strong' },
];

export function statusFigures(view: PlayerView, clockMs: number, room: Rect): Line[] {
  const pairs = view.size.cards / 2;
  const progress = [figure('Pairs', pairsText(view)), figure('Time', clock(clockMs))];
  if (isSoloView(view)) {
    const scores = [
      figure('Guesses', view.guesses),
      ...(view.beat === null ? [] : [figure('To beat', view.beat)]),
      figure('Best possible', pairs),
      figure('Par', tenths(par(pairs, view.reveal))),
    ];
    return [...scores, ...progress];
  }
  const forms = [Infinity, ...(view.names.length > 0 ? [SHORT_NAME] : [])].map((most) => [
    ...scoresBy((player) => limited(playerName(view, player), most), view),
    ...progress,
  ]);
  const fitting = forms.find((figures) => flow(figures, room.width - 2, 1).length <= room.height);
  return fitting ?? [...scoresBy((player) => playerTag(view, player), view), ...progress];
}

const scoresBy = (nameOf: (player: number) => string, view: PlayerView): Line[] =>
  view.scores.map((score, player) => [
    { text: ` ${nameOf(player)}: ${score} `, tone: { player, filled: player === view.turn } },
  ]);
