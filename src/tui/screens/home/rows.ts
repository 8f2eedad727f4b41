// The rows of options on the home screen.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { MAX_PLAYERS } from '../../../engine/game';
import { cannotShow } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import type { Seats } from '../../../records/setup';
import { builtInChoice, type DeckChoice, type Plan } from '../../plan';
import type { Context, Step } from '../../screen';
import type { Option, OptionRow } from '../option-rows';
import { withDeck, withSetup, type RowName, type State } from './state';

export function optionRows(
  state: State,
  { wantsMotion, capabilities }: Context,
): OptionRow<State, RowName>[] {
  const { plan } = state;
  const { seats, reveal } = plan.setup;
  const planned = (next: Plan): Step<State> => ({ state: { ...state, plan: next } });

  // The blind game is for one player, so each of the two choices undoes the other.
  const seat = (text: string, value: Seats, group?: string): Option<State> => ({
    text,
    group,
    chosen: seats === value,
    step: planned(withSetup(plan, { seats: value, reveal: value === 1 ? reveal : 'each' })),
  });
  const blind = withSetup(plan, { reveal: 'both', seats: 1 });
  const deck = (choice: DeckChoice): Option<State> => ({
    text: deckText(choice, state),
    chosen: choice.key === plan.deck.key,
    step: planned(withDeck(plan, choice)),
  });
  const motion = (text: string, on: boolean): Option<State> => ({
    text,
    chosen: wantsMotion === on,
    step: { effects: [{ type: 'set-motion', on }] },
  });

  const people = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);
  const showable = BUILT_IN_DECKS.filter(
    (builtIn) => cannotShow(builtIn, capabilities.charset) === null,
  );
  const rows: OptionRow<State, RowName>[] = [
    {
      name: 'players',
      label: 'Players',
      options: [
        seat('solo', 1),
        ...LEVELS.map((level, index) => seat(level, level, index === 0 ? 'computer' : undefined)),
        ...people.map((count, index) =>
          seat(String(count), count, index === 0 ? 'people' : undefined),
        ),
      ],
    },
    {
      name: 'cards',
      label: 'Cards',
      options: showable.map((builtIn) => deck(builtInChoice(builtIn))),
    },
    { name: 'lists', label: 'My lists', options: listsOf(state).map(deck) },
    {
      name: 'turning',
      label: 'Turning',
      options: [
        {
          text: 'one by one',
          chosen: reveal === 'each',
          step: planned(withSetup(plan, { reveal: 'each' })),
        },
        { text: 'both at once (blind)', chosen: reveal === 'both', step: planned(blind) },
      ],
    },
    { name: 'motion', label: 'Motion', options: [motion('on', true), motion('off', false)] },
  ];
  return rows.filter(({ options }) => options.length > 0);
}

/** The recent lists. One that was named on the command line is not among them yet. */
export function listsOf({ lists, plan: { deck } }: State): readonly DeckChoice[] {
  if (builtInDeck(deck.key)) return lists;
  return lists.some(({ key }) => key === deck.key)
    ? lists.map((list) => (list.key === deck.key ? deck : list))
    : [deck, ...lists];
}

function deckText({ key, name, moved }: DeckChoice, { due }: State): string {
  if (moved) return `${name} (moved)`;
  const words = due.get(key) ?? 0;
  return words > 0 ? `${name} (${words} due)` : name;
}
