// A screen reader says "colon", "quote" and "dash", and runs a line with no full stop into the next.

/** Only the signs that set off the parts of a sentence go. Those of a face, as in `6 : 2`, stay. */
export function asSentence(line: string): string {
  const words = line
    .trim()
    .replace(/(?<=\S)[:;](?= )/g, ',')
    .replace(/(?<!\S)"(\S.*?)"(?=[ .,?:]|$)/g, '$1')
    .replace(/(?<=\w)!(?= |$)/g, '.')
    .replace(/(?<=\S):$/, '');
  return /[.?]$/.test(words) ? words : `${words}.`;
}

export const asSentences = (lines: readonly string[]): string[] =>
  lines
    .flatMap((line) => line.split('\n'))
    .filter(Boolean)
    .map(asSentence);
