/** The part of the items that pass a test, from 0 to 1. It is 0 of none. */
export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

export const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  shareOf(items, test) > 0.5;

/** Leaves room for a title and a few odd rows. */
export const nearlyAll = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  shareOf(items, test) >= 0.8;
