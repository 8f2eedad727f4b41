// The words that were missed, each beside its answer.
import type { Pair } from '../../../engine/deck';
import { wordLine } from '../../../messages/lesson';
import { buttons, mainButton } from '../../kit/buttons';
import { cardGrid } from '../../kit/cards';
import { blankLine, orElse } from '../../kit/layout';
import { pager } from '../../kit/pager';
import type { Parts } from '../../kit/part';
import { text } from '../../kit/text';
import { widestOf } from '../../scene/board-layout';
import { middle, type Rect } from '../../scene/geometry';
import { paragraph } from '../../scene/lines';
import type { Label } from '../../scene/scene';
import type { Context } from '../../screen';

const signsBetween = (rects: readonly Rect[]): Label[] =>
  rects
    .filter((_, at) => at % 2 === 0)
    .map(({ x, y, width, height }) => ({ text: '=', x: x + width + 1, y: y + middle(height, 1) }));

export function meetParts(words: readonly Pair[], { window }: Context): Parts {
  const faces = words.flat();
  const cards = cardGrid(
    faces.map((face) => ({ face, target: { key: 'enter' } })),
    {
      columns: words.length > 4 ? [4, 2, 6] : [2, 4],
      widest: Math.max(Math.floor(window.width / 3), widestOf(faces) + 4),
      beside: (rects) => ({ labels: signsBetween(rects) }),
    },
  );
  const plainLines = pager(
    (width) => words.flatMap((word) => paragraph({ text: wordLine(word) }, width)),
    'centre',
  );
  const play = mainButton('Play with them', () => ({ effects: [{ type: 'deal-lesson-game' }] }));
  return [
    text('Meet these words.', 'strong'),
    blankLine(),
    orElse(cards, plainLines),
    blankLine(),
    buttons([{ ...play, hint: ['enter', 'play'] }]),
  ];
}
