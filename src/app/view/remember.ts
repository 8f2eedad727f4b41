/**
 * Keeps the last result of a pure function. Most messages change little, and a part of the scene
 * that is the very same object as before costs nothing to make or to compare.
 */
export function remember<Args extends unknown[], Value>(
  make: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | undefined;
  return (...args) => {
    const same = last?.args.every((arg, index) => arg === args[index]);
    if (!last || !same) last = { args, value: make(...args) };
    return last.value;
  };
}
