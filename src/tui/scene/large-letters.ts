import type { Glyphs } from '../../text/glyphs';
import { holds, type Extent } from './geometry';
import { extentOf, type Drawing } from './pixels';

const CHARACTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+';
const IN_A_ROW = 13;

const FONT = `
.###. ####. .###. ####. ##### ##### .###. #...# .###. ..### #...# #.... #...#
#...# #...# #...# #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
#...# ####. #.... #...# ####. #.... #.... ##### ..#.. ....# ###.. #.... #.#.#
##### #...# #.... #...# #.... ####. #..## #...# ..#.. ....# #..#. #.... #...#
#...# #...# #...# #...# #.... #.... #...# #...# ..#.. #...# #...# #.... #...#
#...# ####. .###. ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#

#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. #...# ....#
#.#.# #...# #...# #...# #...# .###. ..#.. #...# #...# #...# ..#.. .#.#. ...#.
#..## #...# ####. #.#.# ####. ....# ..#.. #...# .#.#. #.#.# ..#.. ..#.. ..#..
#...# #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####

.##. .#. .##. ###. #..# #### .##. #### .##. .##. ...
#..# ##. #..# ...# #..# #... #... ...# #..# #..# ...
#..# .#. ...# .##. #..# ###. ###. ..#. .##. #..# .#.
#..# .#. ..#. ...# #### ...# #..# ..#. #..# .### ###
#..# .#. .#.. ...# ...# ...# #..# .#.. #..# ...# .#.
.##. ### #### ###. ...# ###. .##. .#.. .##. .##. ...`
  .trim()
  .split('\n\n')
  .map((block) => block.split('\n').map((row) => row.split(' ')));

/** Capitals, numbers and sums. A word reads better as plain text. */
export const canDrawLarge = (face: string): boolean => /^([A-Z]|\d{1,3}( \+ \d{1,3})?)$/.test(face);

export function largeText(face: string): Drawing {
  const places = Array.from(face.replaceAll(' ', ''), (char) => CHARACTERS.indexOf(char));
  const rowOf = (place: number, row: number) =>
    FONT[Math.floor(place / IN_A_ROW)]?.[row]?.[place % IN_A_ROW];
  return Array.from({ length: 6 }, (_, row) => places.map((place) => rowOf(place, row)).join('.'));
}

/** How many times a drawing can be enlarged inside a card, or 0 if it does not fit. */
export function largeScale(drawing: Drawing, card: Extent, glyphs: Glyphs): number {
  // The corners hold the plain face and the number, and a larger drawing needs a wider margin.
  const roomAt = (scale: number) => ({
    width: card.width - 4 - 2 * scale,
    height: card.height - scale,
  });
  let scale = 0;
  while (holds(roomAt(scale + 1), extentOf(drawing, scale + 1, glyphs))) scale += 1;
  return scale;
}
