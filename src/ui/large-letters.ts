import { LETTERS } from '../engine/deal';

export const LARGE_LETTER = { width: 10, height: 5 };

const ALPHABET = `
.###. ####. .#### ####. ##### ##### .#### #...# .###. ..### #...# #.... #...#
#...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.##
##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.#
#...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...#
#...# ####. .#### ####. ##### #.... .###. #...# .###. .###. #...# ##### #...#

#...# .###. ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# #####
##..# #...# #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#.
#.#.# #...# ####. #...# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#..
#..## #...# #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#...
#...# .###. #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. #####`;
const IN_A_ROW = 13;

/** A capital drawn in blocks, each two cells wide and so about square. Null for any other face. */
export function largeLetter(face: string, block: string): string[] | null {
  const index = face.length === 1 ? LETTERS.indexOf(face) : -1;
  const row = ALPHABET.trim().split('\n\n')[Math.floor(index / IN_A_ROW)];
  const drawn = (line: string) => line.split(' ')[index % IN_A_ROW] ?? '';
  const enlarged = (line: string) => line.replaceAll('.', '  ').replaceAll('#', block + block);
  return row?.split('\n').map(drawn).map(enlarged) ?? null;
}
