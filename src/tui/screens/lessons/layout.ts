// What the pages of a lesson share: their room, their buttons, and how much a face needs.
import { hasPicture } from '../../../decks/picture-faces';
import { widthOf } from '../../../text/width';
import { wrap } from '../../../text/wrap';
import { buttonLines, type Button } from '../../scene/buttons';
import type { Extent, Rect } from '../../scene/geometry';
import { isTall, pageArea } from '../../scene/page';
import type { Line } from '../../scene/scene';

const WIDEST = 160;

/** From below the title to above the line for notices. A low window uses that line too. */
export function lessonArea(window: Extent): Rect {
  const area = pageArea(window, WIDEST);
  return { ...area, y: 1, height: area.height + (window.height < 16 ? 2 : 1) };
}

export const pageButtons = (buttons: readonly Button[], width: number, window: Extent): Line[] =>
  buttonLines(buttons, width, isTall(window) ? 28 : 16, isTall(window) ? 3 : 1);

/** The lines that the longest of these faces takes on a card, inside its margin. */
export const linesFor = (faces: readonly string[], cardWidth: number): number =>
  Math.max(...faces.map((face) => wrap(face, cardWidth - 2).length));

/** The narrowest card on which no word has to be broken. */
export const widthForWords = (faces: readonly string[]): number =>
  Math.max(...faces.flatMap((face) => face.split(' ')).map(widthOf)) + 2;

/** An odd height has a middle line for a short face. A picture takes all that it can get. */
export const centredHeight = (faces: readonly string[], height: number, least: number): number =>
  faces.some(hasPicture) ? height : Math.min(height, Math.max(least, (height - 1) | 1));
