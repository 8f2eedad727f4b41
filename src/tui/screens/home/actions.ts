// What can be started from the home screen: its buttons.
import { formatSize, isCount, parseSize } from '../../../engine/size';
import { fillsOnly } from '../../../messages/game';
import { listHasMoved } from '../../../messages/notices';
import type { Overview } from '../../../records/overview';
import { count } from '../../../text/numbers';
import type { Plan } from '../../plan';
import { boardNeeds } from '../../scene/board-layout';
import { holds } from '../../scene/geometry';
import type { Binding, Context, Step } from '../../screen';
import { leaveFor } from '../keys';
import { openLearn } from '../lessons/learn';
import { openBrowse } from '../lists/browse';
import { openNames } from '../names';
import { shareKey } from '../share';
import { extentText } from '../too-small';
import { listsOf } from './rows';
import { withSetup, type State } from './state';

const refused = (state: State, error: string): Step<State> => ({
  state: { ...state, typed: '', error },
});

function objectionTo({ deck, setup: { size } }: Plan, { window }: Context): string | null {
  if (deck.moved) return listHasMoved({ name: deck.name, path: deck.key });
  if (size.cards > deck.cards) return fillsOnly(deck.name, deck.cards, size);
  const needs = boardNeeds(size, window);
  if (holds(window, needs)) return null;
  return `${formatSize(size)} needs a window of ${extentText(needs)}; this one is ${extentText(window)}.`;
}

export function play(state: State, context: Context): Step<State> {
  const typed = state.typed.trim();
  const size = typed === '' ? null : parseSize(typed);
  if (size && !size.ok) return refused(state, size.error);
  const plan = size
    ? withSetup(state.plan, { size: size.value, anyShape: isCount(typed), deal: null })
    : state.plan;
  const objection = objectionTo(plan, context);
  if (objection) return refused(state, objection);
  return leaveFor(
    { ...state, plan, typed: '', error: null },
    { type: 'start', plan, remember: true },
    context,
  );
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
  const { plan, overview, due } = state;
  const { seats, names } = plan.setup;
  const words = [...due.values()].reduce((a, b) => a + b, 0);
  const people = typeof seats === 'number' ? seats : 1;
  const namesKey: Binding<State> = {
    keys: ['p'],
    hint: ['p', 'names'],
    run: () => ({ open: openNames(names, people) }),
  };
  return [
    { keys: ['play'], hint: ['enter', 'play'], run: () => play(state, context) },
    {
      keys: ['d'],
      hint: ['d', dailyText(overview)],
      run: () => leaveFor(state, { type: 'start-daily' }, context),
    },
    ...(overview?.todaysDaily ? [shareKey(overview.todaysDaily)] : []),
    {
      keys: ['w'],
      hint: ['w', words > 0 ? `learn (${words} due)` : 'learn words'],
      run: () => ({ open: openLearn(listsOf(state), plan.deck) }),
    },
    { keys: ['o'], hint: ['o', 'open a list'], run: () => ({ open: openBrowse() }) },
    ...(seats === 1 ? [] : [namesKey]),
  ];
}
