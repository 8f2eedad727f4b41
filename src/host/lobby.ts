// The wait for the seats to fill. The host's has the lines to send.
import { fitLines, gap, type Block } from '../tui/scene/blocks';
import { paragraph, stackInMiddle } from '../tui/scene/lines';
import { hintBar, pageArea } from '../tui/scene/page';
import type { Line, Tone } from '../tui/scene/scene';
import { present, type Binding, type Context, type OpenScreen, type Screen } from '../tui/screen';
import { quitKey, tableKeys } from '../tui/screens/keys';
import { isLoopback } from './addresses';
import type { Invitations } from './invitation';

interface State {
  /** Only the host has them. */
  readonly invitations: Invitations | null;
  readonly copied: string | null;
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
  const copyKeys = offers(invitations, context).map(({ key, text }): Binding<State> => {
    const [toDo, done] =
      key === 'c' ? ['copy the line', 'copied, if your terminal allows'] : ['copy', 'copied'];
    return {
      keys: key === 'c' ? [key, 'enter'] : [key],
      hint: [key, state.copied === text ? done : toDo],
      run: () => ({ state: { ...state, copied: text }, effects: [{ type: 'copy', text }] }),
    };
  });
  const addressKey: Binding<State> = {
    keys: ['a'],
    hint: ['a', 'next address'],
    run: () => ({ effects: [{ type: 'ask-table', request: { type: 'next-address' } }] }),
  };
  return invitations.places.length > 1 ? [...copyKeys, addressKey] : copyKeys;
}

const keys = (state: State, context: Context): Binding<State>[] => [
  ...(state.invitations ? hostKeys(state, state.invitations, context) : []),
  ...tableKeys(context),
  quitKey,
];

type Says = (text: string, tone: Tone, rank: number) => Block;

function invitationBlocks(invitations: Invitations, context: Context, says: Says): Block[] {
  const { places, fingerprint } = invitations;
  const lines = offers(invitations, context);
  const isOne = lines.length === 1;
  const where = `This address is on ${places[0]?.name}. There are ${places.length} to try.`;
  return [
    says(
      isOne ? 'Send this line to whoever plays with you:' : 'Send each player their own line:',
      'strong',
      1,
    ),
    gap(4),
    ...lines.map(({ key, text }) => says(isOne ? text : `${key}: ${text}`, 'accent', 0)),
    gap(4),
    ...(places.length > 1 ? [says(where, 'quiet', 1)] : []),
    says(places.every(({ address }) => isLoopback(address)) ? NO_REACH : REACH, 'quiet', 3),
    says('The first time, ssh shows them this fingerprint:', 'quiet', 2),
    says(fingerprint, 'quiet', 0),
  ];
}

function seatLines({ table, glyphs }: Context): Line[] {
  const { players, seat } = present(table);
  return players.map(({ name, isPresent }, player): Line => {
    if (name === null)
      return [
        { text: `${glyphs.dots[1]} ${isPresent ? 'giving a name' : 'waiting'}`, tone: 'quiet' },
      ];
    return [
      { text: `${glyphs.dots[0]} ${name}${player === seat ? ' (you)' : ''}`, tone: { player } },
    ];
  });
}

const lobby: Screen<State> = {
  name: 'lobby',
  keys,

  view(state, context) {
    const { window } = context;
    const { invitations } = state;
    const area = { ...pageArea(window), y: 0, height: window.height - 1 };
    const says: Says = (text, tone, rank) => ({
      lines: paragraph({ text, tone }, area.width),
      rank,
    });
    const heading = invitations
      ? invitationBlocks(invitations, context, says)
      : [says('The game starts when the seats are full.', 'strong', 0)];
    const lines = fitLines(
      [...heading, gap(4, 2), { lines: seatLines(context), rank: 1 }],
      area.height,
    );
    return { labels: [...stackInMiddle(lines, area), ...hintBar(keys(state, context), window)] };
  },
};

export const openLobby = (invitations: Invitations | null): OpenScreen => ({
  screen: lobby,
  state: { invitations, copied: null },
});
