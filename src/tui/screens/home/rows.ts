// The rows of options on the home screen.
import { BUILT_IN_DECKS } from '../../../decks/built-in';
import { MAX_PLAYERS } from '../../../engine/game';
import { cannotShow } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import { deckInfoOf, withDeck, type DeckInfo, type Seats } from '../../../records/setup';
import type { Context } from '../../screen';
import type { Option, OptionRow } from '../option-rows';
import { choose, type RowName, type State } from './state';

export function optionRows(state: State, context: Context): OptionRow<State, RowName>[] {
  const { choices, wantsMotion, capabilities } = context;
  const { seats, reveal } = choices;

  // The blind game is for one player, so each of the two choices undoes the other.
  const seat = (text: string, value: Seats, group?: string): Option<State> => ({
    text,
    group,
    chosen: seats === value,
    step: choose({ ...choices, seats: value, reveal: value === 1 ? reveal : 'each' }),
  });
  const deck = (info: DeckInfo): Option<State> => ({
    text: deckText(info),
    chosen: info.key === choices.deck.key,
    step: choose(withDeck(choices, info)),
  });
  const motion = (text: string, on: boolean): Option<State> => ({
    text,
    chosen: wantsMotion === on,
    step: {
      shared: { wantsMotion: on },
      effects: [{ type: 'save-settings', change: { animation: on } }],
    },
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
      options: showable.map((builtIn) => deck(deckInfoOf(builtIn))),
    },
    { name: 'lists', label: 'My lists', options: state.lists.map(deck) },
    {
      name: 'turning',
      label: 'Turning',
      options: [
        {
          text: 'one by one',
          chosen: reveal === 'each',
          step: choose({ ...choices, reveal: 'each' }),
        },
        {
          text: 'both at once (blind)',
          chosen: reveal === 'both',
          step: choose({ ...choices, reveal: 'both', seats: 1 }),
        },
      ],
    },
    { name: 'motion', label: 'Motion', options: [motion('on', true), motion('off', false)] },
  ];
  return rows.filter(({ options }) => options.length > 0);
}

function deckText({ name, moved, due }: DeckInfo): string {
  if (moved) return `${name} (moved)`;
  return due > 0 ? `${name} (${due} due)` : name;
}
