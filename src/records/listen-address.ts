import { accept, refuse, type Result } from '../engine/result';

export interface ListenAddress {
  readonly host: string;
  /** 0 is any free one. Null is the usual one, or else a free one. */
  readonly port: number | null;
}

const LAST_PORT = 65535;
/** Refuses a bare number such as 2222, which is a port without its host. */
const WITH_PORT = /^(?:\[([\da-f:.]+)\]|(?!\d+(?::|$))([\w.-]+))(?::(\d{1,5}))?$/i;
const BARE_IPV6 = /^([\da-f]*:[\da-f]*:[\da-f:.]*)$/i;

/** Reads `127.0.0.1:2222` or `[::1]:2222`, with or without the port. */
export function parseListenAddress(text: string): Result<ListenAddress> {
  const [, ipv6, plain, port] = WITH_PORT.exec(text) ?? BARE_IPV6.exec(text) ?? [];
  const host = ipv6 ?? plain;
  return host !== undefined && Number(port ?? 0) <= LAST_PORT
    ? accept({ host, port: port === undefined ? null : Number(port) })
    : refuse(
        `--listen is an address, or an address and a port up to ${LAST_PORT}, such as 127.0.0.1:2222.`,
      );
}
