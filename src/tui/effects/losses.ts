// What a player is asked about before it is given up.
import { unsavedLine } from '../../messages/notices';
import type { Session } from '../../session/session';
import type { TableView } from '../table';

/** What would be lost if the session ended now, or null. */
export const lossIn = ({ game, store }: Session): string | null =>
  game?.isWorthKeeping && !store.canSave ? 'This game is not saved.' : unsavedLine(store.unsaved);

/** A guest can come back, but a host who quits ends the game for everyone. */
export function costOfQuitting(session: Session, table: TableView | undefined): string | null {
  if (table?.seat) return null;
  const hasGuests = table?.players.slice(1).some(({ isPresent }) => isPresent);
  const guests = hasGuests && !session.game?.finished ? 'Your guests will be sent away.' : null;
  return [lossIn(session), guests].filter(Boolean).join(' ') || null;
}
