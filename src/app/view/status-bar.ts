import { isOver, isSolo, pairsOf, scoresOf } from '../../engine/game';
import { par } from '../../analysis/par';
import type { GameRecord } from '../../records/record';
import { pairsFound, playerName, playerTag, whoseTurn } from '../../messages/game';
import { clock, tenths } from '../../text/numbers';
import { flow, type Line } from './scene';

const WIDEST_GAP = 4;

const figure = (name: string, value: string | number): Line => [
  { text: `${name} ` },
  { text: String(value), tone: 'strong' },
];

export function statusBar(record: GameRecord, width: number, height: number): Line[] {
  const items = [
    ...(isSolo(record.game) ? soloFigures(record) : scores(record)),
    figure('Pairs', pairsFound(record.game)),
    figure('Time', clock(record.elapsedMs)),
  ];
  let lines = flow(items, width, WIDEST_GAP);
  for (let gap = WIDEST_GAP - 1; gap > 0 && lines.length > height; gap--)
    lines = flow(items, width, gap);
  return lines.length < height ? [...lines, []] : lines;
}

function soloFigures({ game }: GameRecord): Line[] {
  return [
    figure('Guesses', game.guesses),
    figure('Best possible', pairsOf(game)),
    figure('Par', tenths(par(pairsOf(game), game.rules.reveal))),
  ];
}

function scores(record: GameRecord): Line[] {
  const nameOf = record.game.rules.players > 2 ? playerTag : playerName;
  const each = scoresOf(record.game).map((score, player) =>
    figure(`${nameOf(record, player)}:`, score),
  );
  return isOver(record.game) ? each : [[{ text: whoseTurn(record), tone: 'accent' }], ...each];
}
