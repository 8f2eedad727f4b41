// What a stranger or a guest may use of the host. docs/network.md states these.

export const LIMITS = {
  wrongCodesAMinute: 10,
  connections: 16,
  /** So that one stranger cannot take all the connections. */
  connectionsFromOneAddress: 6,
  /** From connecting to having a seat. It includes ssh's question about the fingerprint. */
  logInMs: 60_000,
  window: { width: 250, height: 80 },
  /** Keys and clicks beyond this are dropped. */
  input: { bytesASecond: 500, atOnce: 1000 },
  /** A connection that sends more than this, of anything, is ended. */
  traffic: { bytesASecond: 20_000, atOnce: 500_000 },
  /** So is one that leaves this much unread. */
  unreadBytes: 4_000_000,
} as const;

/** Gives a test of whether so many more bytes are within a rate. */
export function rateLimit(
  { bytesASecond, atOnce }: { bytesASecond: number; atOnce: number },
  now: () => number,
): (bytes: number) => boolean {
  let [allowed, at] = [atOnce, now()];
  return (bytes) => {
    allowed = Math.min(atOnce, allowed + ((now() - at) * bytesASecond) / 1000);
    at = now();
    if (bytes > allowed) return false;
    allowed -= bytes;
    return true;
  };
}
