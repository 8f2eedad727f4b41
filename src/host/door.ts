// Listens, and lets in whoever has the code. All that it offers them is one terminal.
import { once } from 'node:events';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { Server, type ClientInfo, type Connection } from 'ssh2';
import { accept, refuse, type Result } from '../engine/result';
import type { ListenAddress } from '../records/listen-address';
import type { World } from '../session/world';
import { causeOf, codeOf } from '../stdio/system-errors';
import { isCode } from './invitation';
import { LIMITS, rateLimit } from './limits';
import { offerTerminal, type Visitor } from './visitor';

const USUAL_PORT = 2222;
const MINUTE_MS = 60_000;
/** A guest whose link has died is noticed after three of these. */
const KEEP_ALIVE_MS = 4000;

const keyOf = (address = '', port = 0) => `${address} ${port}`;

export class Door {
  private readonly listener = createServer({ noDelay: true }, (socket) => this.admit(socket));
  private readonly ssh: Server;
  /** Each open connection, with the way to lift its time limit. */
  private readonly sockets = new Map<string, { socket: Socket; hasLoggedIn: () => void }>();
  private wrongTries: { address: string; at: number }[] = [];

  constructor(
    private readonly code: string,
    hostKey: string,
    private readonly world: World,
    private readonly onVisitor: (visitor: Visitor) => void,
  ) {
    const options = {
      hostKeys: [hostKey],
      ident: 'memory-tui',
      keepaliveInterval: KEEP_ALIVE_MS,
      keepaliveCountMax: 3,
    };
    this.ssh = new Server(options, (client, info) => this.greet(client, info));
  }

  /** Without an address it listens on all, at the usual port or else a free one. */
  async open(wanted: ListenAddress | null): Promise<Result<AddressInfo>> {
    const listen = (port: number, host?: string) =>
      once(this.listener.listen({ port, host }), 'listening');
    try {
      await (wanted ? listen(wanted.port, wanted.host) : listen(USUAL_PORT).catch(() => listen(0)));
    } catch (error) {
      const place = wanted ? `${wanted.host}:${wanted.port}` : 'the network';
      const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is in use' : causeOf(error);
      return refuse(`No table can be opened on ${place}: ${cause}.`);
    }
    // One connection that cannot be accepted is no reason to end the game.
    this.listener.on('error', () => undefined);
    return accept(this.listener.address() as AddressInfo);
  }

  /** Guests get a moment to receive their last words. */
  async close(graceMs: number): Promise<void> {
    const timer = setTimeout(() => this.sockets.forEach(({ socket }) => socket.destroy()), graceMs);
    await new Promise((resolve) => this.listener.close(resolve));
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
    client.on('authentication', (attempt) => {
      if (isCode(attempt.username, this.code) && !this.isLockedOut(address))
        return attempt.accept();
      // After a refusal, ssh would go on to ask for a password.
      this.wrongTries.push({ address, at: this.world.now() });
      client.end();
    });
    // Whatever has no listener, such as forwarding, the library refuses.
    client.once('session', (acceptSession) =>
      offerTerminal(acceptSession(), client, address, (visitor) => {
        connection?.hasLoggedIn();
        this.onVisitor(visitor);
      }),
    );
  }

  private isLockedOut(address: string): boolean {
    this.wrongTries = this.wrongTries.filter(({ at }) => at > this.world.now() - MINUTE_MS);
    return (
      this.wrongTries.filter((one) => one.address === address).length >= LIMITS.wrongCodesAMinute
    );
  }
}
