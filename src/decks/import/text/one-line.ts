const BETWEEN_ROWS = [';', '|', '\\n'];
const BETWEEN_FACES = ['\t', ' - ', ',', ' = ', '=', ':'];

/** Quizlet can export a whole set on one line, as `a<tab>b;c<tab>d`. Null for any other line. */
export function rowsInLine(line: string): { rows: string[]; sign: string } | null {
  // Quizlet never quotes, so this is a row of a spreadsheet.
  if (line.startsWith('"') || line.endsWith('"')) return null;
  for (const between of BETWEEN_ROWS) {
    const pieces = line.split(between).filter((piece) => piece.trim() !== '');
    for (const sign of BETWEEN_FACES) {
      const rows = joinedUp(pieces, sign, between);
      if (rows) return { rows, sign };
    }
  }
  return null;
}

/** Joins each piece that has no separator to the row before, whose definition it continues. */
function joinedUp(pieces: readonly string[], sign: string, between: string): string[] | null {
  const rows: string[][] = [];
  for (const piece of pieces) {
    if (piece.includes(sign)) rows.push([piece]);
    else if (rows.length === 0) return null;
    else rows.at(-1)?.push(piece);
  }
  // Two pieces with commas are more likely one pair, as in `no, thanks;nein, danke`.
  const least = sign === '\t' ? 2 : 3;
  return rows.length >= least ? rows.map((parts) => parts.join(between)) : null;
}
