// Reads the cards off a terminal's screen, by their corners, as a player would.
const EDGE = /[─━▄▀ ]/g;
const DRAWING = /[░▒█▀▄]/g;

export function findCards(charAt, width, height) {
  const cards = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (!/[╭┏▗]/.test(charAt(x, y))) continue;
      let [right, bottom] = [x + 1, y + 1];
      while (right < width && !/[╮┓▖]/.test(charAt(right, y))) right++;
      while (bottom < height && !/[╰┗▝]/.test(charAt(x, bottom))) bottom++;
      const row = (at) =>
        Array.from({ length: right - x - 1 }, (_, n) => charAt(x + 1 + n, at)).join('');
      const rows = Array.from({ length: bottom - y + 1 }, (_, n) => row(y + n));
      const [cursor, whole] = [charAt(x, y) === '┏', /[╯┛▘]/.test(charAt(right, bottom))];
      cards.push({ x, y, right, bottom, cursor, whole, ...readCard(rows) });
    }
  }
  return cards;
}

/** A tag or a number stands in the edge, or else in the right-hand corner next to it. */
function readCard(rows) {
  const inside = rows.slice(1, -1).map((row) => row.replace(DRAWING, ' '));
  const label = (edge, at, pattern) => {
    const inEdge = edge.replace(EDGE, '');
    const inCorner =
      inEdge === '' && inside.length > 0 ? (pattern.exec(inside.at(at))?.[0] ?? '') : '';
    if (inCorner) inside.splice(at, 1, inside.at(at).slice(0, -inCorner.length));
    return inEdge || inCorner;
  };
  const tag = label(rows[0], 0, /([✓✗?]|P\d|Player \d|You|CPU|Computer)$/);
  const number = label(rows.at(-1), -1, /\d+$/);
  return { tag, number, face: inside.join(' ').replace(/ +/g, ' ').trim() };
}
