// What a screen knows of a game over the network, and what it can ask of it.
import type { Action } from '../engine/game';

export interface PlayerAtTable {
  /** Null until it has been given. */
  readonly name: string | null;
  readonly colour: number;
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
  /** The paths of the photos that its games are dealt from. Only the host is told. */
  readonly photos: readonly string[];
}

export type TableRequest =
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'point'; readonly card: number }
  | { readonly type: 'next-address' }
  /** While the host looks through the photos, the game does not start. */
  | { readonly type: 'hold'; readonly isHeld: boolean }
  | { readonly type: 'swap-photo'; readonly place: number }
  | { readonly type: 'rematch' };
