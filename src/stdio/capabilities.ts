import type { Charset } from '../text/glyphs';
import { isUtf8Locale } from './locales';

/** What the terminal can show. */
export interface Capabilities {
  readonly colours: 0 | 8 | 256;
  /** 24 bits to a colour, which only photos use. */
  readonly hasTrueColour: boolean;
  readonly charset: Charset;
  /** It cannot move the cursor, so it gets the plain dialogue. */
  readonly dumb: boolean;
  /** It is known to ignore a request to copy. Many others do too, and cannot be told. */
  readonly ignoresCopy?: boolean;
  /** Commands are quoted for its shell. */
  readonly platform: NodeJS.Platform;
}

const MANY_COLOURS = /256|direct|truecolor|kitty|alacritty|ghostty|foot|wezterm|contour|rio|iterm/;

const TRUE_COLOUR = /24bit|direct|truecolor|kitty|alacritty|ghostty|foot|wezterm|contour|iterm/;

/** Every terminal of these systems has Unicode and 256 colours, though it may set no variable. */
const MODERN_PLATFORMS: readonly NodeJS.Platform[] = ['win32', 'darwin'];

/** Goes by the environment, so it does not matter which terminfo entries are installed. */
export function capabilitiesOf(
  env: NodeJS.ProcessEnv,
  platform: NodeJS.Platform,
  ascii: boolean,
): Capabilities {
  const isModern = MODERN_PLATFORMS.includes(platform);
  const term = (env.TERM ?? '').toLowerCase();
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  const isConsole = term.startsWith('linux');
  const hasUnicode = locale ? isUtf8Locale(locale) : isModern;
  const rich = (term ? MANY_COLOURS.test(term) : isModern) || (!!env.COLORTERM && !isConsole);
  return {
    colours: env.NO_COLOR ? 0 : rich ? 256 : 8,
    hasTrueColour: TRUE_COLOUR.test(`${term} ${env.COLORTERM ?? ''}`),
    charset: ascii || !hasUnicode ? 'ascii' : isConsole ? 'console' : 'unicode',
    dumb: term === 'dumb',
    ...(['Apple_Terminal', 'iTerm.app'].includes(env.TERM_PROGRAM ?? '') && { ignoresCopy: true }),
    platform,
  };
}

/** On Windows, Node passes the mouse on only from 22.17 and 24.2. */
export function hasMouse(platform: NodeJS.Platform, nodeVersion: string): boolean {
  if (platform !== 'win32') return true;
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
}
