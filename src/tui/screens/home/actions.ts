// What can be started from the home screen.
import { builtInDeck } from '../../../decks/built-in';
import { LETTER_DECK } from '../../../engine/deck';
import { formatSize, isCount, parseSize } from '../../../engine/size';
import { fillsOnly, savedText } from '../../../messages/game';
import { listHasMoved } from '../../../messages/notices';
import { DAILY } from '../../../modes/daily';
import { SINGLE } from '../../../modes/single';
import type { Mode } from '../../../records/mode';
import { deckInfoOf, withDeck, type Choices } from '../../../records/setup';
import { count, sum } from '../../../text/numbers';
import type { Effect } from '../../effects/effect';
import { hinted } from '../../kit/keys';
import { boardNeeds } from '../../scene/board-layout';
import { holds } from '../../scene/geometry';
import { ask, type Binding, type Context, type Step } from '../../screen';
import { leaveFor } from '../leaving';
import { openLearn } from '../lessons/learn';
import { openCheck } from '../lists/check';
import { settingsKey } from '../settings';
import { statsKey } from '../stats/stats';
import { extentText } from '../too-small';
import { choose, seatedChoices, withoutEntry, type State } from './state';

function objectionTo({ deck, size }: Choices, { window }: Context): string | null {
  if (deck.moved) return listHasMoved({ name: deck.name, path: deck.key });
  if (size.cards > deck.cards) return fillsOnly(deck.name, deck.cards, size);
  const needs = boardNeeds(size);
  if (holds(window, needs)) return null;
  return `${formatSize(size)} needs a window of ${extentText(needs)}; this one is ${extentText(window)}.`;
}

export function deal(state: State, context: Context): Step<State> {
  const refused = (error: string) => ({ state: withoutEntry(state), error });
  const typed = state.typed.trim();
  const size = typed === '' ? null : parseSize(typed);
  if (size && !size.ok) return refused(size.error);
  const choices = {
    ...seatedChoices(state, context),
    ...(size && { size: size.value, anyShape: isCount(typed), deal: null }),
  };
  const objection = objectionTo(choices, context);
  if (objection) return refused(objection);
  const start: Effect =
    choices.seating.kind === 'network'
      ? { type: 'open-table', choices }
      : { type: 'start', mode: SINGLE, choices, remember: true };
  return { state: withoutEntry(state), ...leaveFor(start, context), ...choose(choices) };
}

/** For a mode that chooses its own boards. */
export const start = (mode: Mode, context: Context): Step<never> =>
  leaveFor({ type: 'start', mode, choices: context.choices, remember: true }, context);

/** For a list or an album of the player's own. */
export function ownDeckKeys({ choices }: Context): Binding<never>[] {
  const { key: path, isAlbum, moved } = choices.deck;
  if (builtInDeck(path)) return [];
  const edit = () => ({ open: openCheck({ path, options: {}, isAlbum }) });
  const takeOff = (): Step<never> => ({
    ...choose(withDeck(choices, deckInfoOf(LETTER_DECK))),
    effects: [{ type: 'take-off-home', path }, ask('lists')],
  });
  return [
    ...(moved
      ? []
      : [hinted('e', 'edit', edit, isAlbum ? 'choose its photos' : 'change how the list is read')]),
    hinted('x', 'remove', takeOff, 'take it off this screen, until it is opened again'),
  ];
}

/** With `news` it has a line of its own. The others share the line of links. */
export interface Link extends Binding<State> {
  readonly hint: readonly [string, string];
  readonly news?: string | undefined;
}

export function links(state: State, context: Context): Link[] {
  const { overview, lists, saves } = state;
  const { choices } = context;
  const saved = saves[state.save];
  const streak = overview?.stats.streak.current ?? 0;
  const daily = [
    overview?.todaysDaily && 'done',
    streak > 0 && `${count(streak, 'day')} running`,
  ].filter(Boolean);
  const due = lists.filter((list) => list.due > 0);
  const words = sum(due.map((list) => list.due));
  const resume: Link[] = saved
    ? [
        {
          keys: ['r'],
          hint: ['r', 'resume'],
          news: savedText(saved),
          run: () => leaveFor({ type: 'resume', id: saved.id }, context),
        },
      ]
    : [];
  return [
    ...resume,
    {
      keys: ['d'],
      hint: ['d', "today's deal"],
      news: daily.join(', ') || undefined,
      run: () => start(DAILY, context),
    },
    {
      keys: ['w'],
      hint: ['w', 'learn words'],
      news: words > 0 ? `${words} due in ${due.map(({ name }) => name).join(', ')}` : undefined,
      run: () => ({
        open: openLearn(
          lists,
          builtInDeck(choices.deck.key) ? (due[0] ?? choices.deck) : choices.deck,
        ),
      }),
    },
    { ...statsKey, hint: ['s', 'statistics'] },
    { ...settingsKey, hint: ['m', 'more'] },
  ];
}
