import { accept, refuse, type Result } from '../engine/result';

/** Where a table listens. Port 0 is any free one. */
export interface ListenAddress {
  readonly host: string;
  readonly port: number;
}

const LAST_PORT = 65535;

/** Reads `127.0.0.1:2222` or `[::1]:2222`. */
export function parseListenAddress(text: string): Result<ListenAddress> {
  const [, bracketed, plain, port] = /^(?:\[([\da-f:.]+)\]|([\w.-]+)):(\d{1,5})$/i.exec(text) ?? [];
  const host = bracketed ?? plain;
  return host !== undefined && Number(port) <= LAST_PORT
    ? accept({ host, port: Number(port) })
    : refuse(`--listen is an address and a port up to ${LAST_PORT}, such as 127.0.0.1:2222.`);
}
