// What can be started from the home screen: its buttons.
import { formatSize, isCount, parseSize } from '../../../engine/size';
import { fillsOnly } from '../../../messages/game';
import { listHasMoved } from '../../../messages/notices';
import type { Overview } from '../../../records/overview';
import type { Choices } from '../../../records/setup';
import { count } from '../../../text/numbers';
import { boardNeeds } from '../../scene/board-layout';
import { holds } from '../../scene/geometry';
import type { Binding, Context, Step } from '../../screen';
import { leaveFor } from '../keys';
import { openLearn } from '../lessons/learn';
import { openBrowse } from '../lists/browse';
import { openNames } from '../names';
import { shareKey } from '../share';
import { extentText } from '../too-small';
import { choose, type State } from './state';

const refused = (state: State, error: string): Step<State> => ({
  state: { ...state, typed: '', error },
});

function objectionTo({ deck, size }: Choices, { window }: Context): string | null {
  if (deck.moved) return listHasMoved({ name: deck.name, path: deck.key });
  if (size.cards > deck.cards) return fillsOnly(deck.name, deck.cards, size);
  const needs = boardNeeds(size, window);
  if (holds(window, needs)) return null;
  return `${formatSize(size)} needs a window of ${extentText(needs)}; this one is ${extentText(window)}.`;
}

export function deal(state: State, context: Context): Step<State> {
  const typed = state.typed.trim();
  const size = typed === '' ? null : parseSize(typed);
  if (size && !size.ok) return refused(state, size.error);
  const choices = {
    ...context.choices,
    ...(size && { size: size.value, anyShape: isCount(typed), deal: null }),
  };
  const objection = objectionTo(choices, context);
  if (objection) return refused(state, objection);
  const start = { type: 'start', choices, remember: true } as const;
  return { ...leaveFor({ ...state, typed: '', error: null }, start, context), ...choose(choices) };
}

export function resume(state: State, context: Context): Step<State> {
  const id = state.saves[state.save]?.id;
  return id === undefined ? {} : leaveFor(state, { type: 'resume', id }, context);
}

function dailyText(overview: Overview | null): string {
  const streak = overview?.streak.current ?? 0;
  const notes = [
    overview?.todaysDaily ? 'done' : '',
    streak > 0 ? `${count(streak, 'day')} running` : '',
  ].filter(Boolean);
  return notes.length > 0 ? `daily (${notes.join(', ')})` : 'daily';
}

export function actions(state: State, context: Context): Binding<State>[] {
  const { overview, lists } = state;
  const { choices } = context;
  const { seats, names } = choices;
  const words = lists.reduce((sum, { due }) => sum + due, 0);
  const people = typeof seats === 'number' ? seats : 1;
  const namesKey: Binding<State> = {
    keys: ['p'],
    hint: ['p', 'names'],
    run: () => ({ open: openNames(names, people) }),
  };
  return [
    { keys: ['play'], hint: ['enter', 'play'], run: () => deal(state, context) },
    {
      keys: ['d'],
      hint: ['d', dailyText(overview)],
      run: () => leaveFor(state, { type: 'start-daily', choices }, context),
    },
    ...(overview?.todaysDaily ? [shareKey(overview.todaysDaily)] : []),
    {
      keys: ['w'],
      hint: ['w', words > 0 ? `learn (${words} due)` : 'learn words'],
      run: () => ({ open: openLearn(lists, choices.deck) }),
    },
    { keys: ['o'], hint: ['o', 'open a list'], run: () => ({ open: openBrowse() }) },
    ...(seats === 1 ? [] : [namesKey]),
  ];
}
