const SIGNS: ReadonlyMap<string, string> = new Map([
  ['comma', ','],
  ['semicolon', ';'],
  ['tab', '\t'],
  ['space', ' '],
  ['pipe', '|'],
  ['colon', ':'],
  ['newline', '\n'],
  ['none', ''],
]);

export const signNamed = (name: string): string | undefined => SIGNS.get(name.toLowerCase());

/** The separator that the player means by `comma`, `\t` or any text. Empty for `none`. */
export const signOf = (option: string): string =>
  signNamed(option) ?? option.replaceAll('\\t', '\t');

/** The inverse of `signOf`. */
export const optionOf = (sign: string): string =>
  [...SIGNS].find(([, named]) => named === sign)?.[0] ?? sign;

/** `comma` for a comma, and a rarer separator in quotes. */
export const nameOf = (sign: string): string =>
  optionOf(sign) === sign ? `"${sign}"` : optionOf(sign);
