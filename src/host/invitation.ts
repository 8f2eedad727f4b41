// The lines that guests type: one for each seat, with that seat's code in it.
import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import type { Address } from './addresses';

export interface Place extends Address {
  readonly port: number;
}

const [CONSONANTS, VOWELS] = ['bdfghjklmnprstvz', 'aeiou'];

/** Such as `bako-mudi-selu-vanu-42`: eight syllables of 80 and a number of 90, which is 57 bits. */
export function newCode(): string {
  const letter = (letters: string) => letters.charAt(randomInt(letters.length));
  const word = () => [CONSONANTS, VOWELS, CONSONANTS, VOWELS].map(letter).join('');
  return [word(), word(), word(), word(), randomInt(10, 100)].join('-');
}

const digestOf = (data: string | Buffer) => createHash('sha256').update(data).digest();

/** It takes as long for a near miss as for any other. */
const isCode = (given: string, code: string): boolean =>
  timingSafeEqual(digestOf(given.toLowerCase()), digestOf(code));

export class Invitations {
  readonly fingerprint: string;
  /** The first is the one in the lines. */
  readonly places: Place[] = [];
  /** By seat. The host's has none. */
  private readonly codes: (string | null)[];
  /** ssh files a key under this name instead of the address, where another key may have been. */
  private readonly alias: string;

  constructor(seats: number, publicKey: Buffer) {
    const digest = digestOf(publicKey);
    this.codes = [null, ...Array.from({ length: seats - 1 }, newCode)];
    this.fingerprint = `SHA256:${digest.toString('base64').replace(/=+$/, '')}`;
    this.alias = digest.toString('hex', 0, 3);
  }

  seatFor(given: string): number | null {
    const seat = this.codes.findIndex((code) => code !== null && isCode(given, code));
    return seat < 0 ? null : seat;
  }

  lineFor(seat: number): string {
    return `${this.shortLineFor(seat)} -o HostKeyAlias=${this.alias}`;
  }

  shortLineFor(seat: number): string {
    const [place] = this.places;
    return `ssh -p ${place?.port} ${this.codes[seat]}@${place?.address}`;
  }

  nextPlace(): void {
    this.places.push(...this.places.splice(0, 1));
  }
}
