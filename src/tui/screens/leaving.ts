// Leaving a game or a table, with a question where something would be lost.
import type { Effect } from '../effects/effect';
import { hinted } from '../kit/keys';
import { openQuestion } from '../kit/question';
import type { Binding, Context, Step } from '../screen';

const closeTableKey = hinted('n', 'close the table', () => ({
  open: openQuestion({
    question: 'Close the table?',
    detail: 'Your guests are sent away.',
    yes: 'close it',
    no: 'stay',
    effect: { type: 'close-table' },
  }),
}));

/** For the host of a table: the line to send again while a seat is empty, and the way home. */
export function tableKeys({ table }: Context): Binding<never>[] {
  if (!table?.line) return [];
  const { line: text, players } = table;
  const copyKey = hinted('c', 'copy the line', () => ({ effects: [{ type: 'copy', text }] }));
  const isSomeoneOut = players.some(({ name, isPresent }) => name !== null && !isPresent);
  return [...(isSomeoneOut ? [copyKey] : []), closeTableKey];
}

/** A game that cannot be saved is given up only after a question. */
export function leaveFor(effect: Effect, { wouldLoseGame }: Context): Step<never> {
  if (!wouldLoseGame) return { effects: [effect] };
  const question = 'The game you are in is not saved. Give it up?';
  return { open: openQuestion({ question, yes: 'give it up', no: 'keep it', effect }) };
}
