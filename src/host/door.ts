// Listens, and lets in whoever has a seat's code. All that it offers them is one terminal.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Server as Listener, type Socket } from 'node:net';
import {
  Server,
  type AuthContext,
  type ClientInfo,
  type Connection,
  type ServerConfig,
} from 'ssh2';
import { accept, refuse, type Result } from '../engine/result';
import type { ListenAddress } from '../records/listen-address';
import type { World } from '../session/world';
import { causeOf, codeOf } from '../stdio/system-errors';
import { contain } from './contain';
import { LIMITS, rateLimit } from './limits';
import { offerTerminal, type Visitor } from './visitor';

const USUAL_PORT = 2222;
const MINUTE_MS = 60_000;
/** A guest whose link has died is noticed after three of these. */
const KEEP_ALIVE_MS = 4000;

const WRONG_CODE =
  'No seat at this table has that code. Check the part of the line before the @, or ask the host for the line again.';

const keyOf = (address = '', port = 0) => `${address} ${port}`;

export class Door {
  private readonly listeners: Listener[] = [];
  private readonly ssh: Server;
  /** Each open connection, with the way to lift its time limit. */
  private readonly sockets = new Map<string, { socket: Socket; hasLoggedIn: () => void }>();
  private wrongTries: { address: string; at: number }[] = [];

  constructor(
    private readonly seatFor: (code: string) => number | null,
    hostKey: string,
    private readonly world: World,
    private readonly onVisitor: (visitor: Visitor, seat: number) => void,
  ) {
    const options: ServerConfig = {
      hostKeys: [hostKey],
      ident: 'memory-tui',
      // The limit on traffic counts bytes as they arrive, so they must not grow afterwards.
      algorithms: { compress: ['none'] },
      keepaliveInterval: KEEP_ALIVE_MS,
      keepaliveCountMax: 3,
    };
    this.ssh = new Server(options, (client, info) => this.greet(client, info));
  }

  /** Listens on one more address. */
  async open({ host, port }: ListenAddress): Promise<Result<AddressInfo>> {
    const listener = createServer({ noDelay: true }, (socket) => this.admit(socket));
    const listen = (port: number) => once(listener.listen({ port, host }), 'listening');
    try {
      await (port === null ? listen(USUAL_PORT).catch(() => listen(0)) : listen(port));
    } catch (error) {
      const place = port === null ? host : `${host}:${port}`;
      const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : causeOf(error);
      return refuse(`No table can be opened on ${place}: ${cause}.`);
    }
    // One connection that cannot be accepted is no reason to end the game.
    listener.on('error', () => undefined);
    this.listeners.push(listener);
    return accept(listener.address() as AddressInfo);
  }

  /** Guests get a moment to receive their last words. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.sockets.forEach(({ socket }) => socket.destroy()), graceMs);
    await Promise.all(this.listeners.map((one) => new Promise((resolve) => one.close(resolve))));
    clearTimeout(timer);
  }

  private admit(socket: Socket): void {
    const { sockets, world } = this;
    const { remoteAddress: address = '', remotePort: port } = socket;
    const fromThere = [...sockets.values()].filter(
      (other) => other.socket.remoteAddress === address,
    );
    const isCrowded =
      sockets.size >= LIMITS.connections || fromThere.length >= LIMITS.connectionsFromOneAddress;
    if (isCrowded || this.isLockedOut(address)) return void socket.destroy();

    const hasLoggedIn = world.after(LIMITS.logInMs, () => socket.destroy());
    sockets.set(keyOf(address, port), { socket, hasLoggedIn });
    contain(socket, ['emit'], () => socket.destroy());
    socket.on('error', () => socket.destroy());
    socket.on('close', () => {
      hasLoggedIn();
      sockets.delete(keyOf(address, port));
    });
    this.ssh.injectSocket(socket);
    const isWithinRate = rateLimit(LIMITS.traffic, () => world.now());
    socket.on('data', ({ length }: Buffer) => {
      if (!isWithinRate(length) || socket.writableLength > LIMITS.unreadBytes) socket.destroy();
    });
  }

  private greet(client: Connection, { ip: address, port }: ClientInfo): void {
    const connection = this.sockets.get(keyOf(address, port));
    const hangUp = () => void connection?.socket.destroy();
    client.on('error', hangUp);
    // A connection gets one try.
    client.once('authentication', (attempt) => {
      const seat = this.isLockedOut(address) ? null : this.seatFor(attempt.username);
      if (seat === null) {
        this.wrongTries.push({ address, at: this.world.now() });
        return turnAway(client, attempt, hangUp);
      }
      // Whatever has no listener, such as forwarding, the library refuses.
      client.once('session', (acceptSession) =>
        offerTerminal(acceptSession(), client, hangUp, (visitor) => {
          connection?.hasLoggedIn();
          this.onVisitor(visitor, seat);
        }),
      );
      attempt.accept();
    });
  }

  private isLockedOut(address: string): boolean {
    this.wrongTries = this.wrongTries.filter(({ at }) => at > this.world.now() - MINUTE_MS);
    return (
      this.wrongTries.filter((one) => one.address === address).length >= LIMITS.wrongCodesAMinute
    );
  }
}

/** Before a login, ssh shows our words only above questions. So it gets a list of none. */
function turnAway(client: Connection, attempt: AuthContext, hangUp: () => void): void {
  client.once('authentication', (next) =>
    next.method === 'keyboard-interactive' ? next.prompt([], '', WRONG_CODE, hangUp) : hangUp(),
  );
  attempt.reject(['keyboard-interactive']);
}
