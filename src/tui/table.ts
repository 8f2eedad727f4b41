// What the full screen needs to know of a game over the network. src/host provides it.
import type { OpenDeck } from '../decks/open';
import type { Action } from '../engine/game';
import type { Result } from '../engine/result';
import type { Choices } from '../records/setup';
import { Session, type Change } from '../session/session';
import type { Effect } from './effects/effect';
import type { OpenScreen } from './screen';

export interface PlayerAtTable {
  /** Null until it has been given. */
  readonly name: string | null;
  readonly isPresent: boolean;
  readonly cursor: number;
  readonly wantsRematch: boolean;
}

/** A table as one of its players sees it. The host has the first seat. */
export interface TableView {
  readonly seat: number;
  readonly players: readonly PlayerAtTable[];
  /** What the guest who is missed types to join. Only the host is told. */
  readonly line: string | null;
  /** The part of it that ssh cannot do without, for where room is short. */
  readonly shortLine: string | null;
}

export type TableRequest =
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'point'; readonly card: number }
  | { readonly type: 'next-address' }
  | { readonly type: 'rematch' };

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
