// The wait for the seats to fill. The host's has the line to send.
import { fitLines, gap, type Block } from '../tui/scene/blocks';
import { paragraph, stackInMiddle } from '../tui/scene/lines';
import { hintBar, pageArea } from '../tui/scene/page';
import type { Line, Tone } from '../tui/scene/scene';
import { present, type Binding, type Context, type OpenScreen, type Screen } from '../tui/screen';
import { quitKey, tableKeys } from '../tui/screens/keys';
import type { Invitation } from './invitation';

interface State {
  readonly invitation: Invitation | null;
  readonly isCopied: boolean;
}

function keys(state: State, context: Context): Binding<State>[] {
  const text = state.invitation?.command ?? '';
  const copy: Binding<State> = {
    keys: ['c', 'enter'],
    hint: ['c', state.isCopied ? 'copied, if your terminal allows' : 'copy the line'],
    run: () => ({ state: { ...state, isCopied: true }, effects: [{ type: 'copy', text }] }),
  };
  return [...(text ? [copy] : []), ...tableKeys(context), quitKey];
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
    const { invitation } = state;
    const area = { ...pageArea(window), y: 0, height: window.height - 1 };
    const says = (text: string, tone: Tone, rank: number): Block => ({
      lines: paragraph({ text, tone }, area.width),
      rank,
    });
    const heading = invitation
      ? [
          says('Send this line to whoever plays with you:', 'strong', 1),
          gap(4),
          says(invitation.command, 'accent', 0),
          gap(4),
          says('They must be on your network, on a VPN with you, or behind a tunnel.', 'quiet', 3),
          says('The first time, ssh shows them this fingerprint:', 'quiet', 2),
          says(invitation.fingerprint, 'quiet', 0),
        ]
      : [says('The game starts when the seats are full.', 'strong', 0)];
    const lines = fitLines(
      [...heading, gap(4, 2), { lines: seatLines(context), rank: 1 }],
      area.height,
    );
    return { labels: [...stackInMiddle(lines, area), ...hintBar(keys(state, context), window)] };
  },
};

export const openLobby = (invitation: Invitation | null): OpenScreen => ({
  screen: lobby,
  state: { invitation, isCopied: false },
});
