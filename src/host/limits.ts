// What a stranger or a guest may use of the host. docs/network.md states these.

export const LIMITS = {
  wrongCodesAMinute: 10,
  connections: 16,
  /** So that one stranger cannot take all the connections. */
  connectionsFromOneAddress: 6,
  /** From connecting to having a seat. It includes ssh's question about the fingerprint. */
  logInMs: 60_000,
  window: { width: 250, height: 80 },
  /** Keys, clicks and pastes beyond this are dropped, each as a whole. */
  input: { aSecond: 500, atOnce: 1000 },
  /** A connection that sends more bytes than this is ended. */
  traffic: { aSecond: 20_000, atOnce: 500_000 },
  /** So is one that leaves this much unread. */
  unreadBytes: 4_000_000,
} as const;

/** Gives a function that counts events, and is false once they come faster than the rate. */
export function rateLimit(
  { aSecond, atOnce }: { aSecond: number; atOnce: number },
  now: () => number,
): (count: number) => boolean {
  let [allowed, at] = [atOnce, now()];
  return (count) => {
    allowed = Math.min(atOnce, allowed + ((now() - at) * aSecond) / 1000);
    at = now();
    if (count > allowed) return false;
    allowed -= count;
    return true;
  };
}
