// What a full screen is opened with.
import type { Result } from '../engine/result';
import type { Preferences } from '../records/settings';
import type { Session } from '../session/session';
import type { Startup } from '../session/startup';
import type { Capabilities } from '../stdio/capabilities';
import type { OpenTable, TableSeat } from './table-seat';
import type { Input } from './terminal/sequences';

export interface FullScreenOptions {
  readonly capabilities: Capabilities;
  readonly mouse: boolean;
  /** What flags have said. It overrules the settings. */
  readonly preferences: Partial<Preferences>;
  /** How the session of another profile starts. */
  readonly homeStartup: (session: Session) => Promise<Result<Startup>>;
  /** The one seat that this terminal plays. Without it, it plays for all the people. */
  readonly seat?: number;
  /** Its place at a table that is open already, and how the home screen opens one. */
  readonly table?: TableSeat;
  readonly openTable?: OpenTable;
  /** A guest's terminal, which may be slow, and whose frames must not cost the host much. */
  readonly isGuest?: boolean;
  /** Input that fails this test is dropped. */
  readonly takes?: (input: Input) => boolean;
}

/** What is up to whoever owns the streams. */
export interface Owner {
  suspend(): void;
  exit(status: number): void;
  fail(error: unknown): void;
}
