import { utils } from 'ssh2';
import { accept, refuse, type Result } from '../engine/result';
import type { Store } from '../storage/store';

export interface HostKey {
  readonly privateKey: string;
  readonly publicKey: Buffer;
}

/** The key by which guests know this computer again. It is made once. */
export function hostKeyIn(store: Store): Result<HostKey> {
  const { text, path } = store.hostKey(newKey);
  const key = utils.parseKey(text);
  return key instanceof Error
    ? refuse(`The host key is damaged. Remove it, and a new one is made: ${path}`)
    : accept({ privateKey: text, publicKey: key.getPublicSSH() });
}

/** About one in 200 of the library's keys is one that it cannot read again. */
function newKey(): string {
  const key = utils.generateKeyPairSync('ed25519').private;
  return utils.parseKey(key) instanceof Error ? newKey() : key;
}
