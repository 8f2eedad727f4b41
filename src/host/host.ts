// Opens a table. Nothing in src/host is loaded until then, so that ssh2 never slows a start.
import { networkInterfaces } from 'node:os';
import type { OpenDeck } from '../decks/open';
import { accept, refuse, type Result } from '../engine/result';
import { cannotShow } from '../messages/game';
import { SINGLE } from '../modes/single';
import { peopleIn } from '../records/seating';
import type { ListenAddress } from '../records/listen-address';
import { USUAL_STYLE } from '../records/progress';
import { setupFor, type Choices } from '../records/setup';
import type { Change, Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Effect } from '../tui/effects/effect';
import type { OpenScreen } from '../tui/screen';
import type { TableSeat } from '../tui/table-seat';
import { addressesReaching, privateAddresses } from './addresses';
import { Door } from './door';
import { seatGuest } from './guest';
import { hostKeyIn } from './host-key';
import { Invitations, type Place } from './invitation';
import { openLobby } from './lobby';
import { HOST, Table } from './table';
import { TablePhotos } from './table-photos';
import type { Visitor } from './visitor';
import { openWelcome } from './welcome';

/** Notices and progress can name the host's files. */
const GUESTS_HEAR: readonly Change['type'][] = [
  'game-started',
  'game-changed',
  'table-changed',
  'photos-loaded',
];
const GUESTS_MAY: readonly Effect['type'][] = ['act', 'ask-table', 'redraw', 'quit', 'exit'];
const mayGuestAsk = (effect: Effect): boolean =>
  effect.type === 'ask'
    ? ['withPhotos', 'standing'].includes(effect.name)
    : GUESTS_MAY.includes(effect.type);

const GOODBYE_MS = 1000;
const TAKEN_OVER = 'Your line has been used again, and your seat is now in that window.';

/** Starts to listen, and gives the host's seat. */
export async function openTable(
  session: Session,
  choices: Choices,
  opened: OpenDeck,
  listen: ListenAddress | null,
): Promise<Result<TableSeat>> {
  const setup = setupFor(choices, SINGLE, opened, session.world.today());
  const objection = session.objectionTo(setup);
  if (objection) return refuse(objection);
  const photos = await TablePhotos.draw(session, setup);
  if (!photos.ok) return photos;
  const key = hostKeyIn(session.store);
  if (!key.ok) return key;
  const seats = peopleIn(choices.seating);
  const invitations = new Invitations(seats, key.value.publicKey);
  const door = new Door(
    (code) => invitations.seatFor(code),
    key.value.privateKey,
    session.world,
    welcome,
  );
  const guests = new Map<number, (line: string, status?: number) => void>();
  const places = await openDoor(door, listen);
  if (!places.ok) return places;
  invitations.places.push(...places.value);

  const sendAway = (line: string) => guests.forEach((dismiss) => dismiss(line, 1));
  const table = new Table(session, setup, seats, sendAway, photos.value);
  const lesson = { ...USUAL_STYLE, newWords: null, quiz: false, seed: null };
  const startup: Startup = {
    start: 'host',
    mode: SINGLE,
    choices,
    opened,
    lesson,
    toPreview: null,
  };
  const needsUnicode = cannotShow(opened.deck, 'ascii') !== null;

  function seatOf(seat: number, lobby: OpenScreen, leave: () => Promise<void>): TableSeat {
    const waiting = table.players[seat]?.name ? lobby : openWelcome(table.defaultName(seat), lobby);
    return {
      get view() {
        const line = seat === HOST ? invitations.lineFor(table.missedSeat) : null;
        const shortLine = line && invitations.shortLineFor(table.missedSeat);
        const photos = (seat === HOST && table.photos?.paths) || [];
        return { seat, players: table.players, line, shortLine, photos };
      },
      waitingScreen: () => (table.hasStarted ? null : waiting),
      request: (request) =>
        request.type === 'next-address' ? invitations.nextPlace() : table.request(seat, request),
      hears: ({ type }) => seat === HOST || GUESTS_HEAR.includes(type),
      // If the host's process were stopped, so would everybody's game be.
      allows: (effect) => (seat === HOST ? effect.type !== 'suspend' : mayGuestAsk(effect)),
      leave,
    };
  }

  function welcome(visitor: Visitor, seat: number): void {
    // The link that has the seat may be dead, which would take long to notice.
    guests.get(seat)?.(TAKEN_OVER);
    table.join(seat);
    const place = seatOf(seat, openLobby(null), () => Promise.resolve(table.leave(seat)));
    guests.set(seat, seatGuest(visitor, session, startup, place, needsUnicode));
  }

  async function close(): Promise<void> {
    table.close();
    for (const dismiss of guests.values()) dismiss('The host has closed the table.');
    await door.close(GOODBYE_MS);
  }

  return accept(seatOf(HOST, openLobby(invitations), close));
}

/** Gives the places at which the door is reached, the likeliest first. One that opens is enough. */
async function openDoor(door: Door, listen: ListenAddress | null): Promise<Result<Place[]>> {
  const interfaces = networkInterfaces();
  const wanted = listen
    ? [listen]
    : privateAddresses(interfaces).map(({ address }) => ({ host: address, port: null }));
  const results = await Promise.all(wanted.map((address) => door.open(address)));
  const places = results
    .flatMap((result) => (result.ok ? [result.value] : []))
    .flatMap(({ address, port }) =>
      addressesReaching(address, interfaces).map((one) => ({ ...one, port })),
    );
  if (places.length > 0) return accept(places);
  return (
    results.find((result) => !result.ok) ??
    refuse('No table can be opened: this computer has no network.')
  );
}
