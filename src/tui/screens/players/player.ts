// One person: a new player, a player who is changed, or a visitor.
import { profileName } from '../../../messages/profiles';
import {
  COLOURS,
  freeAnimal,
  freeColour,
  PLAYER_ANIMALS,
  playerNamed,
  type Person,
  type Player,
} from '../../../records/person';
import type { PlayerChange } from '../../../session/players';
import { clean } from '../../../text/clean';
import { MAX_PROFILE_NAME, objectionToProfile } from '../../../text/profile-name';
import { buttons, mainButton } from '../../kit/buttons';
import { field, fieldOf, textOf, type Field } from '../../kit/field';
import { choice, form, type Row } from '../../kit/form';
import { gap, optional } from '../../kit/layout';
import { optionsOf } from '../../kit/options';
import { page } from '../../kit/page';
import { drawn } from '../../kit/part';
import { mostClearCards } from '../../scene/board-layout';
import { centredIn } from '../../scene/geometry';
import type { Context, OpenScreen, Screen, Step } from '../../screen';
import { personCard } from './cards';

interface State {
  readonly kind: 'new' | 'changed' | 'visitor';
  readonly player: PlayerChange;
  readonly typed: Field;
  readonly others: readonly Person[];
  readonly canRead: boolean;
}

const TRIES_BEFORE_READING = 3;
/** More is too many for a first game at that age, however sharp the pictures are. */
const MOST_CARDS_BEFORE_READING = 12;
const BUTTONS = { new: 'Add', changed: 'Save', visitor: 'Sit down' };

function firstChoices({ window, hasRealPictures, glyphs }: Context): PlayerChange['choices'] {
  const clear = hasRealPictures ? Infinity : mostClearCards(window);
  const size = String(Math.min(clear, MOST_CARDS_BEFORE_READING));
  return glyphs.hasEmoji ? { deck: 'animals', size } : { size };
}

function finish({ kind, player, typed, others, canRead }: State, context: Context): Step<never> {
  const name =
    kind === 'changed' && !player.name ? textOf(typed) || profileName(player) : textOf(typed);
  const error = objectionToProfile(name);
  if (error) return { error };
  const tries = canRead ? player.tries : TRIES_BEFORE_READING;
  if (playerNamed(clean(name), others))
    return { error: `Somebody is called ${clean(name)} already.` };
  if (kind === 'visitor')
    return { close: true, tell: { type: 'visitor-named', name: clean(name), tries } };
  const choices = canRead ? undefined : firstChoices(context);
  return { effects: [{ type: 'save-player', change: { ...player, name, tries, choices } }] };
}

function rowsOf(state: State, { glyphs }: Context): Row<State>[] {
  const { kind, player, typed, others, canRead } = state;
  /** What another player has is not on offer, unless nothing else is left. */
  function look<Name extends 'colour' | 'animal'>(
    name: Name,
    all: readonly (readonly [string, PlayerChange[Name]])[],
  ) {
    const free = all.filter(([, value]) => others.every((other) => other[name] !== value));
    const offered = free.some(([, value]) => value === player[name]) ? free : all;
    return optionsOf(Object.fromEntries(offered), player[name], (value) => ({
      state: { ...state, player: { ...player, [name]: value } },
    }));
  }
  const colours = COLOURS.map((name, colour) => [name, colour] as const);
  const animals = PLAYER_ANIMALS.map((animal) => [animal, animal] as const);
  const name = field(typed, (typed) => ({ state: { ...state, typed } }), {
    most: 2 * MAX_PROFILE_NAME,
  });
  const reads = optionsOf({ yes: true, 'not yet': false }, canRead, (canRead) => ({
    state: { ...state, canRead },
  }));
  const ifNot = kind === 'new' ? 'starts on a few animals, with three tries' : 'gets three tries';
  return [
    { label: 'Name', field: name },
    kind !== 'changed' && choice('Can read', reads, `One who cannot read yet ${ifNot}.`),
    kind !== 'visitor' && choice('Colour', look('colour', colours)),
    kind !== 'visitor' && glyphs.hasEmoji && choice('Animal', look('animal', animals)),
  ].filter((row) => row !== false);
}

const screen: Screen<State> = {
  name: 'player',
  update: (_, message) => (message.type === 'player-changed' ? { close: true, tell: message } : {}),

  view(state, context) {
    const { kind, player, typed } = state;
    const title = { new: 'Someone new', changed: profileName(player), visitor: 'A visitor' }[kind];
    const shown = { ...player, id: null, name: clean(textOf(typed)) };
    const card = drawn(3, 9, (rect) =>
      personCard(shown, centredIn(rect, { ...rect, width: 20 }), { isLit: true }, context),
    );
    return page(
      context,
      { title, widest: 70 },
      kind !== 'visitor' && optional('early', card, gap()),
      form(rowsOf(state, context), 'tight'),
      optional('last', buttons([mainButton(BUTTONS[kind], () => finish(state, context))])),
    );
  },
};

function open(kind: State['kind'], others: readonly Person[], known?: Player): OpenScreen {
  const look = { colour: freeColour(others), animal: freeAnimal(others) };
  const player = known ?? { id: null, name: '', ...look, tries: 1 };
  const state: State = { kind, player, typed: fieldOf(player.name), others, canRead: true };
  return { screen, state };
}

export const openNewPlayer = (others: readonly Person[]): OpenScreen => open('new', others);

export const openVisitor = (others: readonly Person[]): OpenScreen => open('visitor', others);

export const openPlayer = (player: Player, all: readonly Person[]): OpenScreen =>
  open(
    'changed',
    all.filter(({ id }) => id !== player.id),
    player,
  );
