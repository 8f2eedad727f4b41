// The wait for the seats to fill. The host's has the lines to send.
import type { Effect } from '../tui/effects/effect';
import { hinted, selectKey } from '../tui/kit/keys';
import { blankLine, gap, optional } from '../tui/kit/layout';
import { page } from '../tui/kit/page';
import type { Parts } from '../tui/kit/part';
import { lines, text } from '../tui/kit/text';
import { flow } from '../tui/scene/lines';
import type { Line } from '../tui/scene/scene';
import { present, type Binding, type Context, type OpenScreen, type Screen } from '../tui/screen';
import { tableKeys } from '../tui/screens/leaving';
import { pictureGrid } from '../tui/screens/photos/grid';
import { openPhotoQuestion, type PhotoQuestion } from '../tui/screens/photos/pick-one';
import { isLocalOnly } from './addresses';
import type { Invitations } from './invitation';

interface State {
  /** Only the host has them. */
  readonly invitations: Invitations | null;
  readonly copied: string | null;
  readonly isSelectable: boolean;
}

const REACH = 'They must be on your network, on a VPN with you, or behind a tunnel.';
const NO_REACH = 'Only this computer or a tunnel gets here. --listen ADDRESS opens another.';

/** Each guest's line, and the key that copies it: its seat's number, if there are several. */
function offers(invitations: Invitations, { table }: Context): { key: string; text: string }[] {
  const [, ...seats] = present(table).players.keys();
  return seats.map((seat) => ({
    key: seats.length > 1 ? `${seat + 1}` : 'c',
    text: invitations.lineFor(seat),
  }));
}

function hostKeys(state: State, invitations: Invitations, context: Context): Binding<State>[] {
  const copyKeys = (context.capabilities.ignoresCopy ? [] : offers(invitations, context)).map(
    ({ key, text }): Binding<State> => {
      const [toDo, done] =
        key === 'c' ? ['copy the line', 'copied, if your terminal allows'] : ['copy', 'copied'];
      return {
        keys: key === 'c' ? [key, 'enter'] : [key],
        hint: [key, state.copied === text ? done : toDo],
        run: () => ({ state: { ...state, copied: text }, effects: [{ type: 'copy', text }] }),
      };
    },
  );
  const addressKey = hinted('a', 'next address', () => ({
    effects: [{ type: 'ask-table', request: { type: 'next-address' } }],
  }));
  return [
    ...copyKeys,
    ...(invitations.places.length > 1 ? [addressKey] : []),
    ...(context.mouse ? [selectKey(state)] : []),
  ];
}

function invitation(invitations: Invitations, context: Context): Parts {
  const { places, fingerprint } = invitations;
  const all = offers(invitations, context);
  const isOne = all.length === 1;
  const where = `This address is on ${places[0]?.name}. There are ${places.length} to try.`;
  return [
    optional(
      'last',
      text(
        isOne ? 'Send this line to whoever plays with you:' : 'Send each player their own line:',
        'strong',
      ),
    ),
    gap('early'),
    all.map((offer) => text(isOne ? offer.text : `${offer.key}: ${offer.text}`, 'accent')),
    gap('early'),
    places.length > 1 && optional('last', text(where, 'quiet')),
    optional('midway', text(places.every(isLocalOnly) ? NO_REACH : REACH, 'quiet')),
    optional('late', text('The first time, ssh shows them this fingerprint:', 'quiet')),
    text(fingerprint, 'quiet'),
  ];
}

function seatLines({ table, glyphs }: Context): Line[] {
  const { players, seat } = present(table);
  return players.map(({ name, colour, isPresent }, player): Line => {
    if (name === null)
      return [
        { text: `${glyphs.dots[1]} ${isPresent ? 'giving a name' : 'waiting'}`, tone: 'quiet' },
      ];
    return [
      { text: `${glyphs.dots[0]} ${name}${player === seat ? ' (you)' : ''}`, tone: { colour } },
    ];
  });
}

const swap = (place: number): Effect => ({
  type: 'ask-table',
  request: { type: 'swap-photo', place },
});

const SWAP_QUESTION: PhotoQuestion = {
  title: 'Which photo shall be swapped? The game waits for you.',
  verb: 'swap',
  facesIn: ({ table }) => table?.photos ?? [],
  effectFor: (_, place) => swap(place),
};

const hold = (isHeld: boolean): Effect => ({
  type: 'ask-table',
  request: { type: 'hold', isHeld },
});

const PHOTO_KEYS: Binding<State>[] = [
  hinted('s', 'swap a photo', () => ({
    open: openPhotoQuestion(SWAP_QUESTION),
    effects: [hold(true)],
  })),
  { keys: ['photo'], run: (_, place) => ({ effects: [swap(place)] }) },
];

/** These never drop out, since guests get no photo that the host has not seen. */
const photoParts = (paths: readonly string[]): Parts => [
  text('Your guests will see these photos:', 'strong'),
  pictureGrid(
    paths.map((face, index) => ({ face, state: 'taken', target: { key: 'photo', index } })),
  ),
];

const lobby: Screen<State> = {
  name: 'lobby',
  update(state, { type }, { capabilities: { ignoresCopy = false } }) {
    if (type !== 'shown' || !state.invitations) return {};
    return { state: { ...state, isSelectable: ignoresCopy }, effects: [hold(false)] };
  },

  view(state, context) {
    const { invitations } = state;
    const { photos } = present(context.table);
    const keys = [
      ...(photos.length > 0 ? PHOTO_KEYS : []),
      ...(invitations ? hostKeys(state, invitations, context) : []),
      ...tableKeys(context),
    ];
    const shown = page(
      context,
      { title: 'Table', keys, back: null, help: null },
      invitations
        ? invitation(invitations, context)
        : text('The game starts when the seats are full.', 'strong'),
      gap('early', photos.length > 0 ? 1 : 2),
      optional(
        'last',
        lines(
          photos.length > 0 ? (width) => flow(seatLines(context), width, 3) : seatLines(context),
        ),
      ),
      photos.length > 0 && [blankLine('early'), photoParts(photos)],
    );
    return { ...shown, isSelectable: state.isSelectable };
  },
};

export const openLobby = (invitations: Invitations | null): OpenScreen => ({
  screen: lobby,
  state: { invitations, copied: null, isSelectable: false },
});
