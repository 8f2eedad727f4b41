// The figures of the status bar.
import { par } from '../../../analysis/par';
import { pairsText, playerName, playerTag } from '../../../messages/game';
import { isSoloView, type PlayerView } from '../../../records/player-view';
import { clock, tenths } from '../../../text/numbers';
import { flow } from '../../scene/lines';
import type { Rect } from '../../scene/geometry';
import type { Line } from '../../scene/scene';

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
  const named = [...scoresBy(playerName, view), ...progress];
  return flow(named, room.width - 2, 2).length <= room.height
    ? named
    : [...scoresBy(playerTag, view), ...progress];
}

const scoresBy = (nameOf: typeof playerName, view: PlayerView): Line[] =>
  view.scores.map((score, player) => [
    { text: ` ${nameOf(view, player)}: ${score} `, tone: { player, filled: player === view.turn } },
  ]);
