/** The fraction of the items that pass a test, from 0 to 1. An empty list gives 0. */
export const fractionOf = <T>(items: readonly T[], test: (item: T) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

export const most = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  fractionOf(items, test) > 0.5;

/** Four in five, which allows for a title and a few odd rows. */
export const nearlyAll = <T>(items: readonly T[], test: (item: T) => boolean): boolean =>
  fractionOf(items, test) >= 0.8;
