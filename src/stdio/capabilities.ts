import type { Charset } from '../text/glyphs';

/** What the terminal can show. */
export interface Capabilities {
  readonly colours: 0 | 8 | 256;
  readonly charset: Charset;
  /** It cannot move the cursor, so it gets the plain dialogue. */
  readonly dumb: boolean;
}

const MANY_COLOURS = /256|direct|truecolor|kitty|alacritty|ghostty|foot|wezterm|contour|rio|iterm/;

/** Goes by the environment alone, so it does not matter which terminfo entries are installed. */
export function capabilitiesOf(env: NodeJS.ProcessEnv, ascii: boolean): Capabilities {
  const term = (env.TERM ?? '').toLowerCase();
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const isConsole = term.startsWith('linux');
  const rich = MANY_COLOURS.test(term) || (!!env.COLORTERM && !isConsole);
  return {
    colours: env.NO_COLOR ? 0 : rich ? 256 : 8,
    charset: ascii || !/utf-?8/i.test(locale) ? 'ascii' : isConsole ? 'console' : 'unicode',
    dumb: term === 'dumb',
  };
}
