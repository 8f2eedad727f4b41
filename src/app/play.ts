// The board while a game is under way.
import { isOver, isUnderWay, reduce, type Game } from '../engine/game';
import { computerMove, isComputersTurn, sizeOf, type GameRecord } from '../records/record';
import { stepFrom } from '../engine/size';
import type { Command } from './keys';
import type { Board, Model, Step } from './model';

/** Long enough to take in one card, and to take in a whole guess. */
const PACE_MS = { card: 900, guess: 1200 };

const paceOf = (game: Game) => (game.last ? PACE_MS.guess : PACE_MS.card);

export function sitDown(model: Model, record: GameRecord): Model {
  const cursor = isComputersTurn(record) ? 0 : (record.game.picks.at(-1) ?? 0);
  const board = { record, cursor, typed: '', waitMs: paceOf(record.game), button: 0, best: null };
  return { ...model, board, asking: false, overlays: [] };
}

export function play(model: Model, board: Board, command: Command): Step {
  const change = (to: Partial<Board>): Step => [{ ...model, board: { ...board, ...to } }];
  switch (command.do) {
    case 'move': {
      const cursor = stepFrom(sizeOf(board.record), board.cursor, command.right, command.down);
      return change({ cursor, typed: '' });
    }
    case 'type':
      if (isComputersTurn(board.record) || !/^\d$/.test(command.text)) return [model];
      return change({ typed: (board.typed + command.text).slice(0, 3) });
    case 'erase':
      return change({ typed: board.typed.slice(0, -1) });
    case 'back':
      return change({ typed: '' });
    case 'confirm': {
      const card = board.typed === '' ? board.cursor : typedCard(board);
      return card === null ? change({ typed: '' }) : pick(model, board, card);
    }
    case 'pick':
      return pick(model, board, command.card);
    default:
      return [model];
  }
}

/** The card whose number is typed, or null if there is none. */
export function typedCard({ typed, record }: Board): number | null {
  const card = Number(typed) - 1;
  return card >= 0 && card < record.faces.length ? card : null;
}

function pick(model: Model, board: Board, card: number): Step {
  if (isComputersTurn(board.record)) return [model];
  const game = reduce(board.record.game, { type: 'pick', card });
  return moveOn(model, { ...board, cursor: card, typed: '' }, game);
}

function moveOn(model: Model, board: Board, game: Game): Step {
  if (game === board.record.game) return [{ ...model, board }];
  const record = { ...board.record, game };
  return [
    { ...model, board: { ...board, record, waitMs: paceOf(game) } },
    { type: isOver(game) ? 'finish' : 'save', record },
  ];
}

/** Time at the open board runs the clock and brings the computer's pick nearer. */
export function spend(board: Board, ms: number): Board {
  const { record } = board;
  const elapsedMs = record.elapsedMs + (isUnderWay(record.game) ? ms : 0);
  return { ...board, record: { ...record, elapsedMs }, waitMs: board.waitMs - ms };
}

/** The wait is part of the board, so a tick that was meant for an earlier game does nothing. */
export function tick(model: Model, board: Board): Step {
  const due = isComputersTurn(board.record) && board.waitMs <= 0;
  return due ? moveOn(model, board, computerMove(board.record)) : [model];
}

/** How long until something changes by itself, or null if nothing will. */
export function msToTick({ record, waitMs }: Board): number | null {
  const toSecond = isUnderWay(record.game) ? 1000 - (record.elapsedMs % 1000) : null;
  return isComputersTurn(record) ? Math.max(0, Math.min(waitMs, toSecond ?? waitMs)) : toSecond;
}
