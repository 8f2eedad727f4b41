// eslint-disable-next-line no-control-regex -- it rewrites escape codes
const CODES = /((?:\x1b\[[\d;]*[Hm])+)/;
const INK_ALONE = /^38;5;\d+$/;

/** Cells side by side in one style. Without a place, it goes on where the one before it ended. */
interface Stroke {
  readonly place: string | undefined;
  readonly style: string;
  readonly text: string;
}

/**
 * Shortens what blessed writes for a frame. It works row by row, and so sets each colour anew in
 * every row. This draws colour by colour, and leaves out the codes that change nothing.
 */
export function tighten(frame: string): string {
  const [start = '', ...pieces] = frame.split(CODES);
  let tight = start;
  let style = '';
  let row = '';
  for (const stroke of byStyle(pieces)) {
    if (stroke.place !== undefined) {
      const toRow = stroke.place.slice(0, stroke.place.indexOf(';') + 1);
      const inRow = toRow !== '' && toRow === row;
      tight += inRow ? `\x1b[${stroke.place.slice(row.length)}G` : `\x1b[${stroke.place}H`;
      row = toRow;
    }
    tight += restyle(style, stroke.style) + stroke.text;
    style = stroke.style;
  }
  return tight + restyle(style, '');
}

/** Takes codes and text in turns. Of a run of codes, only the last place and style matter. */
function byStyle(pieces: readonly string[]): Stroke[] {
  const groups = new Map<string, Stroke[]>();
  let group: Stroke[] | undefined;
  let style = '';
  for (let at = 0; at < pieces.length; at += 2) {
    const codes = pieces[at] ?? '';
    const text = pieces[at + 1] ?? '';
    const place = lastParameters(codes, 'H');
    style = lastParameters(codes, 'm') ?? style;
    if (text === '') continue;
    if (place !== undefined || !group) groups.set(style, (group = groups.get(style) ?? []));
    group.push({ place, style, text });
  }
  return [...groups.values()].flat();
}

function lastParameters(codes: string, final: string): string | undefined {
  const end = codes.lastIndexOf(final);
  return end < 0 ? undefined : codes.slice(codes.lastIndexOf('[', end) + 1, end);
}

function restyle(from: string, to: string): string {
  if (from === to) return '';
  const overrides = from === '' || to === '' || (INK_ALONE.test(from) && INK_ALONE.test(to));
  return `\x1b[${overrides ? '' : '0;'}${to}m`;
}
