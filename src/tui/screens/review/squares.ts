// A square for each guess: a match, a slip, or a miss that nobody could help. A click goes to that guess.
import type { Guesses } from '../../../analysis/review';
import { isNewMatch } from '../../../messages/review';
import type { GameRecord } from '../../../records/record';
import type { Part } from '../../kit/part';
import { lines } from '../../kit/text';
import { clamp, scrollStart } from '../../scene/geometry';
import { padCentred, space } from '../../scene/lines';
import type { Line } from '../../scene/scene';

export const squares = (record: GameRecord, moves: Guesses['moves'], index: number): Part =>
  lines((width, { glyphs, capabilities }) => {
    const slot = clamp(Math.floor((width - 2) / moves.length), 1, width > 120 ? 6 : 4);
    const [inside, count] = [Math.max(1, slot - 1), Math.floor((width - 2) / slot)];
    const first = scrollStart(index, moves.length, count);
    const [match, miss, slip] =
      glyphs.match.length === 1 ? [glyphs.match, ' ', glyphs.miss] : glyphs.squares;
    const shown = [...moves.entries()].slice(first, first + count);
    const row = shown.flatMap(([at, move]): Line => {
      const plain = capabilities.colours === 256 ? miss : glyphs.speck;
      const isMatch = isNewMatch(record, moves, at);
      const [mark, tone] = move.slip
        ? ([isMatch ? match : slip, 'bad-tile'] as const)
        : isMatch
          ? ([match, 'good-tile'] as const)
          : ([plain, 'button'] as const);
      return [
        { text: padCentred(mark, inside), tone, target: { key: 'move', index: at } },
        space(slot - inside),
      ];
    });
    const pointer = shown.map(([at]) => ({
      text: padCentred(at === index ? glyphs.up : '', inside).padEnd(slot),
      tone: 'accent' as const,
    }));
    return [row, pointer];
  }, 'block');
