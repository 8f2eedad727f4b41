import { eastAsianWidth } from 'get-east-asian-width';
import type * as Graphemes from 'unicode-segmenter/grapheme';

/** What a reader takes for one character, and the terminal cells that it needs. */
export interface Cluster {
  readonly text: string;
  readonly width: number;
  /** Terminals disagree on its width, and `width` is the most that they give it. */
  readonly disputed: boolean;
}

/** One cell each, everywhere: Latin, and the punctuation, boxes and marks that the game draws. */
const SIMPLE =
  /^[ -~\xa0-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u2193\u221a\u2500-\u25c4◆●○★☆✓✗]*$/;
const REMEMBERED_TEXTS = 500;

export const isSimple = (text: string): boolean => SIMPLE.test(text);

const remembered = new Map<string, readonly Cluster[]>();

export function clustersOf(text: string): readonly Cluster[] {
  if (isSimple(text))
    return text.split('').map((char) => ({ text: char, width: 1, disputed: false }));
  let clusters = remembered.get(text);
  if (!clusters) {
    // Intl.Segmenter would crash a Node that was built with small ICU.
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- painting cannot wait for an import
    const { splitGraphemes } = require('unicode-segmenter/grapheme') as typeof Graphemes;
    clusters = Array.from(splitGraphemes(text), measure);
    if (remembered.size >= REMEMBERED_TEXTS) remembered.clear();
    remembered.set(text, clusters);
  }
  return clusters;
}

function measure(text: string): Cluster {
  // Local, since building these two would delay the first frame.
  const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
  // Joined emoji, flags, keycaps, skin tones, emoji selectors and spacing marks.
  const DISPUTED = /\u200d|\ufe0f|\u20e3|\p{Regional_Indicator}|\p{Emoji_Modifier}|\p{Mc}/u;

  let width = 0;
  for (const char of text) {
    if (!INVISIBLE.test(char)) width += eastAsianWidth(char.codePointAt(0) ?? 0);
  }
  // A mark with no letter of its own would land on whatever stands before it.
  if (width === 0) return { text: ` ${text}`, width: 1, disputed: true };
  if (text.includes('\ufe0f')) width += width % 2;
  return { text, width, disputed: DISPUTED.test(text) };
}

export function widthOf(text: string): number {
  if (isSimple(text)) return text.length;
  return clustersOf(text).reduce((width, cluster) => width + cluster.width, 0);
}

export const isDisputed = (text: string): boolean =>
  !isSimple(text) && clustersOf(text).some((cluster) => cluster.disputed);

export const padEnd = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));
