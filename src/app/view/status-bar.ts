import { isOver, isSolo, pairsOf, scoresOf } from '../../engine/game';
import { par } from '../../engine/par';
import type { Round } from '../../engine/round';
import { pairsFound, playerName, playerTag, whoseTurn } from '../../words/game';
import { clock, tenths } from '../../words/numbers';
import { flow, type Line } from './scene';

const figure = (name: string, value: string | number): Line => [
  { text: `${name} ` },
  { text: String(value), tone: 'strong' },
];

export function statusBar(round: Round, width: number, height: number): Line[] {
  const items = [
    ...(isSolo(round.game) ? soloFigures(round) : scores(round)),
    figure('Pairs', pairsFound(round.game)),
    figure('Time', clock(round.elapsedMs)),
  ];
  const spacings = [4, 3, 2, 1].map((gap) => flow(items, width, gap));
  return spacings.find((lines) => lines.length <= height) ?? flow(items, width, 1);
}

function soloFigures({ game }: Round): Line[] {
  return [
    figure('Guesses', game.guesses),
    figure('Best possible', pairsOf(game)),
    figure('Par', tenths(par(pairsOf(game), game.rules.reveal))),
  ];
}

function scores(round: Round): Line[] {
  const nameOf = round.game.rules.players > 2 ? playerTag : playerName;
  const each = scoresOf(round.game).map((score, player) =>
    figure(`${nameOf(round, player)}:`, score),
  );
  return isOver(round.game) ? each : [[{ text: whoseTurn(round), tone: 'accent' }], ...each];
}
