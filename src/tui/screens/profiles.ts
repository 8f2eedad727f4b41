// Who is playing? A card for each profile, and one for someone new.
import { captionOf, whatGoes } from '../../messages/profiles';
import { DEFAULT_PROFILE, profileKey, profileNamed } from '../../text/profile-name';
import { arrowKeys, backKey, hinted, scrollKeys, tabKeys } from '../kit/keys';
import { blankLine, rows } from '../kit/layout';
import { list } from '../kit/list';
import { page } from '../kit/page';
import { drawn, joinViews, type Part } from '../kit/part';
import { openQuestion } from '../kit/question';
import { forListeners, text } from '../kit/text';
import type { Message } from '../message';
import { clamp, cycle, middle } from '../scene/geometry';
import { cutLine, lineWidth, place } from '../scene/lines';
import { showCard, type Line } from '../scene/scene';
import {
  ask,
  type Binding,
  type Context,
  type OpenScreen,
  type Screen,
  type Step,
  type View,
} from '../screen';
import { openProfileName } from './profile-name';

/** Null is the default profile. */
type Member = string | null;

interface State {
  readonly members: readonly Member[];
  /** In the order of the members. They fill in after the first frame. */
  readonly captions: readonly string[];
  /** Nobody has been chosen yet, so there is nothing to go back to. */
  readonly isFirst: boolean;
}

const TITLE = 'Who is playing?';
const CARD = { narrowest: 13, widest: 28, gap: 3, least: 3 };

const nameOf = (member: Member) => member ?? DEFAULT_PROFILE;
const isSame = (one: Member, other: Member) =>
  profileKey(nameOf(one)) === profileKey(nameOf(other));

function choose(profile: Member, { isFirst }: State, context: Context): Step<never> {
  if (!isFirst && isSame(profile, context.profile)) return { close: true };
  return { effects: [{ type: 'switch-profile', profile, anyway: false }] };
}

function open(at: number, state: State, context: Context): Step<never> {
  const member = state.members[at];
  if (member !== undefined) return { focus: at, ...choose(member, state, context) };
  const finish = (name: string) => choose(profileNamed(name), state, context);
  return { focus: at, open: openProfileName({ title: 'Someone new', action: 'Play', finish }) };
}

function rename(profile: Member): Step<never> {
  const finish = (name: string): Step<never> => ({
    effects: [{ type: 'rename-profile', profile, name }],
  });
  const title = `Rename ${nameOf(profile)}`;
  return { open: openProfileName({ title, action: 'Rename', finish }, profile ?? '') };
}

function update(state: State, message: Message, context: Context): Step<State> {
  switch (message.type) {
    case 'shown':
      return state.members.length > 0 ? {} : { effects: [ask('family')] };
    case 'family': {
      const { members, last } = message.value;
      const chosen = state.isFirst ? last : context.profile;
      const focus = members.findIndex((member) => isSame(member, chosen));
      const effects = [ask('allCounts', members)];
      return { state: { ...state, members }, focus: Math.max(0, focus), effects };
    }
    case 'allCounts':
      return { state: { ...state, captions: message.value.map(captionOf) } };
    case 'counts':
      return {
        open: openQuestion({
          question: `Remove ${nameOf(message.about)}?`,
          detail: whatGoes(message.value, message.value.words),
          yes: 'remove',
          no: 'keep',
          effect: { type: 'remove-profile', profile: message.about },
        }),
      };
    default:
      return {};
  }
}

const captionAt = ({ members, captions }: State, at: number): string =>
  at === members.length ? 'someone new' : (captions[at] ?? '');

/** The cards at these places side by side, each above its caption. */
function cardRow(places: readonly number[], columns: number, state: State, context: Context): Part {
  const { window, focus, glyphs } = context;
  const width = Math.min(CARD.widest, Math.floor((window.width + 1) / columns) - CARD.gap - 1);
  const left = middle(window.width, columns * (width + CARD.gap) - CARD.gap);
  const xOf = (at: number) => left + (at % columns) * (width + CARD.gap);
  return drawn(CARD.least + 3, (Math.floor(width / 3) | 1) + 3, ({ y, height }) => ({
    cards: places.map((at) => {
      const member = state.members[at];
      const rect = { x: xOf(at), y: y + 1, width, height: height - 3 };
      return showCard(rect, member === undefined ? '+' : nameOf(member), {
        ...(member === undefined ? { state: 'taken' } : { colourOf: at }),
        cursor: at === focus ? 'accent' : null,
        target: { key: 'member', index: at },
      });
    }),
    labels: places.flatMap((at) => {
      // A click on a card plays, so the mouse chooses whom to rename or remove by the caption.
      const target = { key: 'point', index: at };
      const caption: Line = [{ text: captionAt(state, at), tone: 'quiet', target }];
      const line = cutLine(caption, width + 2, glyphs.cut);
      return place(line, xOf(at) + middle(width, lineWidth(line)), y + height - 1);
    }),
  }));
}

function view(state: State, context: Context): View<State> {
  const { members, isFirst } = state;
  const { window, focus, error } = context;
  const places = Array.from({ length: members.length + 1 }, (_, at) => at);
  const member = members[focus];
  const back = isFirst ? null : backKey();
  const keys: (Binding<State> | false)[] = [
    hinted('enter', member === undefined ? 'add' : 'play', () => open(focus, state, context)),
    {
      keys: ['n', '+'],
      help: ['n', 'someone new'],
      run: () => open(members.length, state, context),
    },
    member !== undefined && hinted('r', 'rename', () => rename(member)),
    member !== undefined && hinted('x', 'remove', () => ({ effects: [ask('counts', member)] })),
  ];

  const fitting = Math.floor((window.width + 1) / (CARD.narrowest + CARD.gap));
  const rowCount = Math.ceil(places.length / fitting);
  if (rowCount * (CARD.least + 3) + 5 > window.height) {
    const lineOf = (at: number): Line => [
      { text: at < members.length ? nameOf(members[at] ?? null) : '+', tone: { player: at } },
      { text: `  ${captionAt(state, at)}`, tone: 'quiet' },
    ];
    const all = list(places, lineOf, (at) => open(at, state, context));
    return page(context, { title: TITLE, widest: 60, keys, back }, all);
  }

  const columns = Math.ceil(places.length / rowCount);
  const move = (by: number) => ({ focus: cycle(focus, by, places.length) });
  const cardKeys: Binding<State>[] = [
    arrowKeys(
      (right, down) =>
        right ? move(right) : { focus: clamp(focus + down * columns, 0, members.length) },
      'choose',
    ),
    tabKeys(move),
    { keys: ['member'], run: (_, at) => open(at, state, context) },
    { keys: ['point'], run: (_, at) => ({ focus: at }) },
    scrollKeys(columns, move),
  ];
  const cardRows = places
    .filter((at) => at % columns === 0)
    .map((first) => cardRow(places.slice(first, first + columns), columns, state, context));
  const shown = page(
    context,
    { keys: [...cardKeys, ...keys], back },
    blankLine('never'),
    rows(
      text(TITLE, 'strong'),
      blankLine('late'),
      cardRows,
      blankLine('last'),
      text(error ?? '', 'bad'),
    ),
  );
  return isFirst ? joinViews(shown, { labels: forListeners(window.width) }) : shown;
}

const screen: Screen<State> = { name: 'profiles', update, view };

export const openProfiles = (isFirst = false): OpenScreen => ({
  screen,
  state: { members: [], captions: [], isFirst } satisfies State,
});
