// What can be started from the home screen.
import { builtInDeck } from '../../../decks/built-in';
import { LETTER_DECK } from '../../../engine/deck';
import { formatSize, isCount, parseSize } from '../../../engine/size';
import { fillsOnly, savedText } from '../../../messages/game';
import { listHasMoved } from '../../../messages/notices';
import { SINGLE } from '../../../modes/single';
import type { Mode } from '../../../records/mode';
import { deckInfoOf, withDeck, type Choices } from '../../../records/setup';
import { count, sum } from '../../../text/numbers';
import type { Effect } from '../../effects/effect';
import { hinted } from '../../kit/keys';
import type { MenuItem } from '../../kit/menu';
import { boardNeeds } from '../../scene/board-layout';
import { cycle, holds } from '../../scene/geometry';
import { ask, type Binding, type Context, type Step } from '../../screen';
import { leaveFor } from '../leaving';
import { openLearn } from '../lessons/learn';
import { openCheck } from '../lists/check';
import { extentText } from '../too-small';
import { choose, seatedChoices, withoutEntry, type State } from './state';

function objectionTo({ deck, size }: Choices, { window }: Context): string | null {
  if (deck.moved) return listHasMoved({ name: deck.name, path: deck.key });
  if (size.cards > deck.cards) return fillsOnly(deck.name, deck.cards, size);
  const needs = boardNeeds(size);
  if (holds(window, needs)) return null;
  return `${formatSize(size)} needs a window of ${extentText(needs)}; this one is ${extentText(window)}.`;
}

function deal(state: State, context: Context): Step<State> {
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

/** Every mode but the first chooses its own boards. */
export const start = (mode: Mode, state: State, context: Context): Step<State> =>
  mode === SINGLE
    ? deal(state, context)
    : leaveFor({ type: 'start', mode, choices: context.choices, remember: true }, context);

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

export function learn({ lists }: State, { choices }: Context): Step<never> {
  const due = builtInDeck(choices.deck.key) && lists.find((list) => list.due > 0);
  return { open: openLearn(lists, due || choices.deck) };
}

/** An item of the line of what is waiting. */
export type Waiting = MenuItem<State> & Binding<State>;

export function waitingItems(state: State, context: Context): Waiting[] {
  const { lists, saves, save } = state;
  const item = (key: string, hint: [string, string], run: () => Step<State>): Waiting => ({
    name: key,
    keys: [key],
    hint,
    run,
  });
  const [saved, words] = [saves[save], sum(lists.map((list) => list.due))];
  return [
    saved &&
      item('r', ['r', `resume ${savedText(saved)}`], () =>
        leaveFor({ type: 'resume', id: saved.id }, context),
      ),
    saves.length > 1 &&
      item('next-save', [`${save + 1}/${saves.length}`, context.glyphs.right], () => ({
        state: { ...state, save: cycle(save, 1, saves.length) },
      })),
    words > 0 && item('w', ['w', `${count(words, 'word')} due`], () => learn(state, context)),
  ].filter((one) => !!one);
}
