// eslint-disable-next-line no-control-regex -- it rewrites escape codes
const CODES = /(?:\x1b\[[\d;]*[Hm])+/g;

/**
 * Shortens what blessed writes for a frame. It goes to the start of every changed row before it
 * goes to the change, and resets the colours at every row's end. Of a run of such codes only the
 * last place and the last style matter, and only if they differ from the present ones.
 */
export function tighten(frame: string): string {
  let style = '';
  let row = '';
  return frame.replace(CODES, (run) => {
    let place: string | undefined;
    let wanted = style;
    for (const code of run.slice(2).split('\x1b[')) {
      if (code.endsWith('H')) place = code.slice(0, -1);
      else wanted = code.slice(0, -1);
    }

    let codes = '';
    if (place !== undefined) {
      const [toRow = '', toColumn] = place.split(';');
      codes = toRow === row && toColumn ? `\x1b[${toColumn}G` : `\x1b[${place}H`;
      row = toRow;
    }
    if (wanted !== style) codes += `\x1b[${style && wanted ? '0;' : ''}${wanted}m`;
    style = wanted;
    return codes;
  });
}
