import { most } from '../fractions';

/** Characters that a person might choose as a separator, as Quizlet allows. */
const SIGNS = /[-–—/\\:=#@~*<>+%$^&•·→↔⇒]+/g;

/** The run of those that occurs exactly once inside most lines, with its spaces if it has them. */
export function customSeparator(lines: readonly string[]): string | null {
  const counts = new Map<string, number>();
  for (const sign of lines.flatMap(loneSigns)) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const [sign, count = 0] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  if (sign === undefined || count < 2 || count <= lines.length / 2) return null;
  const spaced = ` ${sign} `;
  return sign.length === 1 && most(lines, (line) => line.includes(spaced)) ? spaced : sign;
}

function loneSigns(line: string): string[] {
  const text = line.trim();
  const counts = new Map<string, number>();
  for (const sign of text.match(SIGNS) ?? []) counts.set(sign, (counts.get(sign) ?? 0) + 1);
  const isInside = (sign: string) => !text.startsWith(sign) && !text.endsWith(sign);
  return [...counts.keys()].filter(
    (sign) => counts.get(sign) === 1 && isInside(sign) && sign !== '://',
  );
}
