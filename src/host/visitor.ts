// Turns an ssh session into a terminal: a pair of streams, a size, and what it says of itself.
import type { Connection, ServerChannel, Session as SshSession } from 'ssh2';
import { contain } from './contain';
import { LIMITS } from './limits';

/** The variables that tell what a terminal can show. All others are refused. */
const WANTED = ['LANG', 'LC_ALL', 'LC_CTYPE', 'COLORTERM', 'NO_COLOR'];

export interface Visitor {
  readonly env: Readonly<Record<string, string>>;
  /** It emits `resize`. */
  readonly channel: ServerChannel & { columns: number; rows: number };
  /** Says a last line, and ends the connection. */
  dismiss(line: string, status: number): void;
  /** Ends it without a word. */
  readonly hangUp: () => void;
}

const NO_TERMINAL =
  'The game needs a terminal. Use the line as it was sent, with nothing after it.';

/** Commands, file transfer and the forwarding of X11 or an agent have no listener, and are refused. */
export function offerTerminal(
  session: SshSession,
  client: Connection,
  hangUp: () => void,
  onVisitor: (visitor: Visitor) => void,
): void {
  const env: Record<string, string> = {};
  let size = { columns: 0, rows: 0 };
  const resize = ({ cols, rows }: { cols: number; rows: number }) =>
    (size = {
      columns: Math.min(cols, LIMITS.window.width),
      rows: Math.min(rows, LIMITS.window.height),
    });
  // The library gives no function for an answer that the client has not asked for.
  type Answer = (() => void) | undefined;

  session.on('env', (accept: Answer, reject: Answer, { key, val }) => {
    if (WANTED.includes(key)) env[key] = val;
    (WANTED.includes(key) ? accept : reject)?.();
  });
  session.once('pty', (accept: Answer, _, pty) => {
    env.TERM = (pty as { term?: string }).term ?? '';
    resize(pty);
    accept?.();
  });
  session.once('shell', (accept) => {
    const channel = Object.assign(accept(), size);
    contain(channel, ['emit', '_write', 'exit'], hangUp);
    channel.on('error', hangUp);
    session.on('window-change', (_accept, _reject, window) =>
      Object.assign(channel, resize(window)).emit('resize'),
    );
    function dismiss(line: string, status: number): void {
      channel.write(`${line}\r\n`);
      channel.exit(status);
      channel.end();
    }
    channel.on('close', () => client.end());
    if (env.TERM === undefined || env.TERM === 'dumb') dismiss(NO_TERMINAL, 1);
    else onVisitor({ env, channel, dismiss, hangUp });
  });
}
