// Opens a table. This room is loaded only for that.
import type { OpenDeck } from '../decks/open';
import { accept, refuse, type Result } from '../engine/result';
import { cannotShow } from '../messages/game';
import type { ListenAddress } from '../records/listen-address';
import { USUAL_STYLE } from '../records/progress';
import { setupFor, type Choices } from '../records/setup';
import type { Change, Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Effect } from '../tui/effects/effect';
import type { OpenScreen } from '../tui/screen';
import type { TableSeat } from '../tui/table';
import { Door } from './door';
import { seatGuest } from './guest';
import { hostKeyIn } from './host-key';
import { invitationTo, newCode } from './invitation';
import { openLobby } from './lobby';
import { HOST, Table } from './table';
import type { Visitor } from './visitor';
import { openWelcome } from './welcome';

/** Notices and progress can name the host's files. */
const GUESTS_HEAR: readonly Change['type'][] = [
  'game-started',
  'game-changed',
  'table-changed',
  'photos-loaded',
];
const GUESTS_MAY: readonly Effect['type'][] = [
  'act',
  'ask-table',
  'load-reviewed-photos',
  'redraw',
  'quit',
  'exit',
];
const GOODBYE_MS = 1000;
const FULL = 'The table is full. If you have just dropped out, try again in fifteen seconds.';

/** Starts to listen, and gives the host's seat. */
export async function openTable(
  session: Session,
  choices: Choices,
  opened: OpenDeck,
  listen: ListenAddress | null,
): Promise<Result<TableSeat>> {
  const setup = setupFor(choices, opened.deck, opened.source);
  const objection = session.objectionTo(setup);
  if (objection) return refuse(objection);
  const key = hostKeyIn(session.store.forProfile(null));
  if (!key.ok) return key;
  const code = newCode();
  const door = new Door(code, key.value.privateKey, session.world, welcome);
  const address = await door.open(listen);
  if (!address.ok) return address;

  const invitation = invitationTo(code, address.value, key.value.publicKey);
  const table = new Table(session, setup, Math.max(2, Number(choices.seats)));
  const guests = new Map<number, (line: string) => Promise<void>>();
  const lesson = { ...USUAL_STYLE, newWords: null, quiz: false, seed: null };
  const startup: Startup = { start: 'host', choices, opened, lesson, doubtful: null };
  const needsUnicode = cannotShow(opened.deck, 'ascii') !== null;

  function seatOf(seat: number, waiting: OpenScreen, leave: () => Promise<void>): TableSeat {
    return {
      get view() {
        return { seat, players: table.players, line: seat === HOST ? invitation.command : null };
      },
      waitingScreen: () => (table.hasStarted ? null : waiting),
      request: (request) => table.request(seat, request),
      hears: ({ type }) => seat === HOST || GUESTS_HEAR.includes(type),
      // If the host's process were stopped, so would everybody's game be.
      allows: ({ type }) => (seat === HOST ? type !== 'suspend' : GUESTS_MAY.includes(type)),
      leave,
    };
  }

  function welcome(visitor: Visitor): void {
    const seat = table.join(visitor.address);
    if (seat === null) return visitor.dismiss(FULL, 1);
    const place = seatOf(seat, openWelcome(table.defaultName(seat)), () =>
      Promise.resolve(table.leave(seat)),
    );
    guests.set(seat, seatGuest(visitor, session, startup, place, needsUnicode));
  }

  async function close(): Promise<void> {
    table.close();
    for (const dismiss of guests.values()) void dismiss('The host has closed the table.');
    await door.close(GOODBYE_MS);
  }

  return accept(seatOf(HOST, openLobby(invitation), close));
}
