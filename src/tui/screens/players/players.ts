// Who is playing? Here people join or leave a game, set their tries, and are added, changed and removed.
import { MAX_PLAYERS, MAX_TRIES } from '../../../engine/game';
import { profileName, whatGoes } from '../../../messages/profiles';
import { freeColour, visitor, type Family, type Person } from '../../../records/person';
import { withFamily, withLineUp } from '../../../records/setup';
import { inWords } from '../../../text/numbers';
import { buttons } from '../../kit/buttons';
import { arrowKeys, backKey, hinted, scrollKeys, tabKeys, unhinted } from '../../kit/keys';
import { blankLine, optional, rows } from '../../kit/layout';
import { page } from '../../kit/page';
import { joinViews } from '../../kit/part';
import { openQuestion } from '../../kit/question';
import { forListeners, lines, text } from '../../kit/text';
import type { Message } from '../../message';
import { clamp, cycle } from '../../scene/geometry';
import { isTall } from '../../scene/window';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../../screen';
import { cardsInView, playerCards } from './cards';
import { openNewPlayer, openPlayer, openVisitor } from './player';
import { openRemoved } from './removed';
import { keyOf, lineUpOf, peopleOn, type State } from './state';

const TITLE = 'Who is playing?';

/** While nobody has joined, the one under the cursor plays, with their last choices. */
function play(state: State, context: Context): Step<State> {
  const [lineUp, pointed] = [lineUpOf(state), peopleOn(state)[context.focus]];
  if (lineUp.length === 0 && !pointed) return { open: openNewPlayer(peopleOn(state)) };
  const ids = (lineUp.length > 0 ? lineUp : [pointed]).flatMap((person) => person?.id ?? []);
  if (ids.length === 0 && lineUp.length < 2)
    return { error: 'Choose someone to play with the visitor.' };
  const own = context.player.id;
  const id = ids.includes(own) ? own : (ids[0] ?? own);
  if (state.isFirst || id !== own)
    return { effects: [{ type: 'switch-player', id, lineUp, anyway: false }] };
  const choices = withLineUp(context.choices, lineUp);
  return { close: true, shared: { choices }, tell: { type: 'players-chosen' } };
}

function joinOrLeave(state: State, at: number): Step<State> {
  const person = peopleOn(state)[at];
  if (!person) return { focus: at, open: openNewPlayer(peopleOn(state)) };
  const [key, joined] = [keyOf(person), lineUpOf(state).map(keyOf)];
  if (joined.includes(key))
    return { focus: at, state: { ...state, joined: joined.filter((other) => other !== key) } };
  if (joined.length === MAX_PLAYERS)
    return { focus: at, error: `${MAX_PLAYERS} can play at once.` };
  return { focus: at, state: { ...state, joined: [...joined, key] } };
}

function changeTries(state: State, at: number, by: number): Step<State> {
  const person = peopleOn(state)[at];
  if (!person) return {};
  const tries = clamp(person.tries + by, 1, MAX_TRIES);
  if (person.id !== null)
    return { focus: at, effects: [{ type: 'change-tries', id: person.id, tries }, ask('family')] };
  const visitors = state.visitors.map((one) => (one === person ? { ...one, tries } : one));
  return { focus: at, state: { ...state, visitors } };
}

/** At first, those who sit at the keyboard have joined. */
function withNewFamily(state: State, family: Family, { choices }: Context): State {
  if (state.family || state.isFirst || choices.seating.kind !== 'here') return { ...state, family };
  const { people } = withFamily(choices, family);
  const visitors = people.filter(({ id }) => id === null);
  return { ...state, family, visitors, joined: people.map(keyOf) };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      if (state.family) return {};
      return state.isFirst
        ? { effects: [ask('lastPlayer')] }
        : { state: { ...state, toFocus: context.player.id }, effects: [ask('family')] };
    case 'lastPlayer':
      return { state: { ...state, toFocus: message.value }, effects: [ask('family')] };
    case 'player-changed':
      return { state: { ...state, toFocus: message.id }, effects: [ask('family')] };
    case 'family': {
      const next = { ...withNewFamily(state, message.value, context), toFocus: null };
      const [ids, { toFocus, counts }] = [message.value.players.map(({ id }) => id), state];
      const focus = toFocus === null ? context.focus : Math.max(0, ids.indexOf(toFocus));
      const effects = ids.every((id) => counts.has(id)) ? [] : [ask('allCounts', ids)];
      return { state: next, focus, effects };
    }
    case 'allCounts':
      return { state: { ...state, counts: message.value } };
    case 'visitor-named': {
      const people = peopleOn(state);
      const person = { ...visitor(message.name, freeColour(people)), tries: message.tries };
      const next = { ...state, visitors: [...state.visitors, person] };
      return { state: next, ...joinOrLeave(next, people.length) };
    }
    case 'counts':
      return {
        open: openQuestion({
          question: `Remove ${profileName(message.about)}?`,
          detail: whatGoes(message.value, message.value.words),
          yes: 'remove',
          no: 'keep',
          effect: { type: 'remove-player', id: message.about.id },
        }),
      };
    default:
      return {};
  }
}

function keysOf(state: State, context: Context): (Binding<State> | false | undefined)[] {
  const [{ family }, { focus }, people] = [state, context, peopleOn(state)];
  const [person, player] = [people[focus], family?.players[focus]];
  const move = (by: number) => ({ focus: cycle(focus, by, people.length + 1) });
  const add = hinted('n', 'someone new', () => ({ open: openNewPlayer(people) }));
  const sendAway = () => ({
    state: { ...state, visitors: state.visitors.filter((one) => one !== person) },
  });
  return [
    { keys: ['enter'], hint: ['enter', 'play'], run: () => play(state, context) },
    {
      keys: [' '],
      hint: ['space', 'join'],
      help: ['space', 'join the game, or leave it'],
      run: () => joinOrLeave(state, focus),
    },
    {
      keys: ['up', 'k', 'down', 'j'],
      help: ['up down', 'more or fewer tries'],
      run: (key) => changeTries(state, focus, ['up', 'k'].includes(key) ? 1 : -1),
    },
    { ...arrowKeys((right, down) => move(right + down)), help: ['left right', 'choose'] },
    tabKeys(move),
    scrollKeys(cardsInView(context.window.width), (by) => ({
      focus: clamp(focus + by, 0, people.length),
    })),
    { ...unhinted(add), keys: ['n', '+'] },
    hinted(
      'v',
      'visitor',
      () => ({ open: openVisitor(people) }),
      'a visitor, who leaves no profile',
    ),
    player && hinted('r', 'change', () => ({ open: openPlayer(player, people) })),
    person &&
      hinted('x', 'remove', () => (player ? { effects: [ask('counts', player)] } : sendAway())),
    !!family?.removed.length &&
      hinted('b', 'bring back', () => ({ open: openRemoved(family.removed) })),
    { keys: ['person'], run: (_, at) => joinOrLeave(state, at) },
    { keys: ['point'], run: (_, at) => ({ focus: at }) },
    { keys: ['more', 'fewer'], run: (key, at) => changeTries(state, at, key === 'more' ? 1 : -1) },
  ];
}

const nameOf = (person: Person) => person.name || 'You';

function buttonText(people: readonly Person[]): string {
  const names = people.map(nameOf);
  const last = names.pop();
  if (last === undefined) return 'Add a player';
  if (names.length === 0 && people[0]?.id === null) return `Who plays with ${last}?`;
  if (names.length > 0) return `${names.join(', ')} and ${last} play`;
  return last === 'You' ? 'Play' : `${last} plays`;
}

function triesSentence(person: Person | undefined): string {
  if (!person) return 'Everyone has their own games, words and settings.';
  const lasts = `turn lasts ${inWords(person.tries)} ${person.tries === 1 ? 'miss' : 'misses'}.`;
  return person.name ? `${person.name}'s ${lasts}` : `Your ${lasts} r gives you a name.`;
}

function view(state: State, context: Context): View<State> {
  const { window, focus, error } = context;
  const [lineUp, people] = [lineUpOf(state), peopleOn(state)];
  const playing = lineUp.length > 0 ? lineUp : people.slice(focus, focus + 1);
  const sentence = error ?? triesSentence(people[focus]);
  const shown = page(
    context,
    { keys: keysOf(state, context), back: state.isFirst ? null : backKey() },
    blankLine('late'),
    rows(
      text(TITLE, 'strong'),
      blankLine('early'),
      playerCards(state, context),
      blankLine('early'),
      optional(
        error ? 'never' : 'late',
        lines([[{ text: sentence, tone: error ? 'bad' : 'quiet' }]]),
      ),
      blankLine('midway'),
      buttons([{ text: buttonText(playing), keys: ['enter'], isFocused: true }], {
        width: 34,
        height: isTall(window) ? 3 : 1,
      }),
    ),
  );
  return state.isFirst ? joinViews(shown, { labels: forListeners(window.width) }) : shown;
}

const screen: Screen<State> = { name: 'players', update, view };

export function openPlayers(isFirst = false): OpenScreen {
  const state: State = {
    isFirst,
    family: null,
    visitors: [],
    joined: [],
    counts: new Map(),
    toFocus: null,
  };
  return { screen, state };
}
