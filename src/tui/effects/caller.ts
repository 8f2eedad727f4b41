import type { Result } from '../../engine/result';
import type { Person } from '../../records/person';
import type { ChooseShape, Session } from '../../session/session';
import type { OpenTable, TableSeat } from '../table-seat';

/** The terminal whose screen asked for an effect, with what only that terminal can do. */
export interface Caller {
  /** The seat for which it moves now. */
  seat(): number;
  /** Its place in a game over the network. */
  table: TableSeat | null;
  openTable: OpenTable | undefined;
  /** Shows what a player at its table sees first. */
  showTable(): void;
  chooseShape: ChooseShape;
  /** The lists whose doubtful lines it has shown, as a notice or in the preview. */
  readonly seenLists: Set<string>;
  notify(notice: string): void;
  copy(text: string): void;
  redraw(): void;
  /** Leaves the session for another, and shows that one's home screen. */
  startOver(
    session: Session,
    start: 'ask' | 'who',
    lineUp?: readonly Person[],
  ): Promise<Result<unknown>>;
  suspend(): void;
  exit(status: number): void;
}
