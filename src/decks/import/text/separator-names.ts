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

export const separatorCalled = (name: string): string | undefined => SIGNS.get(name.toLowerCase());

/** The separator that the player means by `comma`, `\t` or any text. Empty for `none`. */
export const separatorOfOption = (option: string): string =>
  separatorCalled(option) ?? option.replaceAll('\\t', '\t');

/** The inverse of `separatorOfOption`. */
export const optionOfSeparator = (sign: string): string =>
  [...SIGNS].find(([, named]) => named === sign)?.[0] ?? sign;

/** `comma` for a comma, and a rarer separator in quotes. */
export const separatorName = (sign: string): string =>
  optionOfSeparator(sign) === sign ? `"${sign}"` : optionOfSeparator(sign);
