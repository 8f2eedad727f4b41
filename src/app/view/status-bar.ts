import { isOver, isSolo, pairsOf, scoresOf } from '../../engine/game';
import { par } from '../../engine/par';
import type { Round } from '../../engine/round';
import { pairsFound, playerName, playerTag, whoseTurn } from '../../words/game';
import { clock, tenths } from '../../words/numbers';
import { flow, type Line } from './scene';

const WIDEST_GAP = 4;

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
  let lines = flow(items, width, WIDEST_GAP);
  for (let gap = WIDEST_GAP - 1; gap > 0 && lines.length > height; gap--)
    lines = flow(items, width, gap);
  return lines.length < height ? [...lines, []] : lines;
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
