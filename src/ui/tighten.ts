// eslint-disable-next-line no-control-regex -- it rewrites escape codes
const CODES = /(?:\x1b\[[\d;]*[Hm])+/g;
const INK_ALONE = /^38;5;\d+$/;

/**
 * Shortens what blessed writes for a frame. It goes to the start of every changed row before it
 * goes to the change, and resets the colours at every row's end. Of a run of such codes only the
 * last place and the last style matter, and only if they differ from the present ones.
 */
export function tighten(frame: string): string {
  let style = '';
  let row = '';
  return frame.replace(CODES, (run) => {
    const place = lastParameters(run, 'H');
    const wanted = lastParameters(run, 'm') ?? style;

    let codes = '';
    if (place !== undefined) {
      const toRow = place.slice(0, place.indexOf(';') + 1);
      codes = toRow && toRow === row ? `\x1b[${place.slice(row.length)}G` : `\x1b[${place}H`;
      row = toRow;
    }
    if (wanted !== style) codes += restyle(style, wanted);
    style = wanted;
    return codes;
  });
}

function lastParameters(run: string, final: string): string | undefined {
  const end = run.lastIndexOf(final);
  return end < 0 ? undefined : run.slice(run.lastIndexOf('[', end) + 1, end);
}

function restyle(from: string, to: string): string {
  const overrides = from === '' || to === '' || (INK_ALONE.test(from) && INK_ALONE.test(to));
  return `\x1b[${overrides ? '' : '0;'}${to}m`;
}
