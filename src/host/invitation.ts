// The line that a guest types, and the code in it.
import { createHash, randomInt, timingSafeEqual } from 'node:crypto';
import { hostname, networkInterfaces } from 'node:os';

export interface Invitation {
  readonly command: string;
  readonly fingerprint: string;
}

const [CONSONANTS, VOWELS] = ['bdfghjklmnprstvz', 'aeiou'];
/** Bridges for containers and virtual machines, which no friend can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet)/;

/** Such as `bako-mudi-selu-vanu-42`: eight syllables of 80 and a number of 90, which is 57 bits. */
export function newCode(): string {
  const letter = (letters: string) => letters.charAt(randomInt(letters.length));
  const word = () => [CONSONANTS, VOWELS, CONSONANTS, VOWELS].map(letter).join('');
  return [word(), word(), word(), word(), randomInt(10, 100)].join('-');
}

const digestOf = (data: string | Buffer) => createHash('sha256').update(data).digest();

/** It takes as long for a near miss as for any other. */
export const isCode = (given: string, code: string): boolean =>
  timingSafeEqual(digestOf(given.toLowerCase()), digestOf(code));

export function invitationTo(
  code: string,
  { address, port }: { address: string; port: number },
  publicKey: Buffer,
): Invitation {
  const isEveryAddress = address === '::' || address === '0.0.0.0';
  return {
    command: `ssh -p ${port} ${code}@${isEveryAddress ? ownAddress() : address}`,
    fingerprint: `SHA256:${digestOf(publicKey).toString('base64').replace(/=+$/, '')}`,
  };
}

function ownAddress(): string {
  const real = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) =>
    VIRTUAL.test(name) ? [] : addresses,
  );
  return real.find(({ family, internal }) => family === 'IPv4' && !internal)?.address ?? hostname();
}
