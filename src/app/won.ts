// The last screen of a game, and the review that opens from it.
import { isSolo } from '../engine/game';
import { reviewOf, type GameRecord } from '../records/record';
import { BINDINGS, type Binding, type Command } from './keys';
import { withOverlay, type Board, type Model, type Overlay, type Step } from './model';

type Reviewing = Extract<Overlay, { kind: 'review' }>;

export function buttonsFor(record: GameRecord): Binding[] {
  const buttons = BINDINGS.won.filter(({ hint }) => hint);
  if (isSolo(record.game)) return buttons;
  return buttons
    .filter(({ command }) => command.do !== 'review')
    .map((button) =>
      button.command.do === 'restart' ? { ...button, hint: ['r', 'rematch'] } : button,
    );
}

export function afterGame(model: Model, board: Board, command: Command): Step {
  if (command.do === 'review' && isSolo(board.record.game)) {
    return [withOverlay(model, { kind: 'review', review: reviewOf(board.record), step: 0 })];
  }
  if (command.do !== 'move') return [model];
  const { length } = buttonsFor(board.record);
  const button = (board.button + command.right + command.down + length) % length;
  return [{ ...model, board: { ...board, button } }];
}

export function stepThrough(model: Model, overlay: Reviewing, command: Command): Step {
  const last = overlay.review.moves.length - 1;
  const step = Math.max(0, Math.min(last, stepAfter(overlay, command) ?? overlay.step));
  return [withOverlay(model, { ...overlay, step })];
}

function stepAfter({ review, step }: Reviewing, command: Command): number | undefined {
  const slips = review.moves.flatMap((move, index) => (move.slip ? [index] : []));
  switch (command.do) {
    case 'move':
      return step + command.right;
    case 'step':
      return command.index;
    case 'next-slip':
      return slips.find((index) => index > step) ?? slips[0];
    case 'previous-slip':
      return slips.findLast((index) => index < step) ?? slips.at(-1);
    default:
      return undefined;
  }
}
