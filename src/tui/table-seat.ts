// How the full screen takes part in a game over the network. src/host provides it.
import type { OpenDeck } from '../decks/open';
import type { Result } from '../engine/result';
import type { Choices } from '../records/setup';
import type { Change, Session } from '../session/session';
import type { Effect } from './effects/effect';
import type { OpenScreen } from './screen';
import type { TableRequest, TableView } from './table';

/** One terminal's place at a table. */
export interface TableSeat {
  readonly view: TableView;
  /** Null once the game has started. */
  waitingScreen(): OpenScreen | null;
  request(request: TableRequest): void;
  /** A guest hears and may ask only what concerns the game. */
  hears(change: Change): boolean;
  allows(effect: Effect): boolean;
  /** When the host leaves, the table closes. */
  leave(): Promise<void>;
}

export type OpenTable = (
  session: Session,
  choices: Choices,
  opened: OpenDeck,
) => Promise<Result<TableSeat>>;
