// The question for the size, and its answers.
import { formatSize } from '../../../engine/size';
import { SIZE_QUESTION } from '../../../messages/game';
import { PRESET_CARDS, withCards, type Choices, type DeckInfo } from '../../../records/setup';
import { cut, cutStart } from '../../../text/wrap';
import { drawn, type Part } from '../../kit/part';
import { middle, type Rect } from '../../scene/geometry';
import type { Label, SizeTile } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import type { Context } from '../../screen';
import { scaleOf, type State } from './state';

const SIZES_IN_A_ROW = 13;

/** The usual sizes that a deck can fill, and all of a deck that ends between two of them. */
function sizesFor({ cards: most }: DeckInfo, all: boolean): number[] {
  if (all) return Array.from({ length: most / 2 }, (_, index) => 2 * index + 2);
  const usual = PRESET_CARDS.filter((cards) => cards <= most);
  return usual.includes(most) ? usual : [...usual, most];
}

export function stepSize(choices: Choices, all: boolean, right: number): Choices {
  const sizes = sizesFor(choices.deck, all);
  const ordered = right > 0 ? sizes : sizes.toReversed();
  const next = ordered.find((cards) => (cards - choices.size.cards) * right > 0) ?? ordered[0];
  return withCards(choices, next ?? choices.size.cards);
}

export function sizePrompt({ typed, allSizes }: State, isFocused: boolean, context: Context): Part {
  const { window, choices, glyphs } = context;
  const { size, anyShape, deck } = choices;
  const [sizes, scale] = [sizesFor(deck, allSizes), scaleOf(window)];
  const isOffered = typed === '' && (anyShape || allSizes) && sizes.includes(size.cards);
  const own = anyShape ? String(size.cards) : formatSize(size);
  const other = { text: typed ? `${typed}_` : isOffered ? 'other' : own, cards: 0 };
  const answers = [
    ...sizes.map((cards) => ({ text: String(cards), cards })),
    ...(allSizes ? [] : [other]),
  ];
  // A short deck leaves the places of the larger counts empty, so that the others stay put.
  const places = allSizes ? SIZES_IN_A_ROW : PRESET_CARDS.length + 1;
  const room = textWidth(window) - (allSizes ? 0 : 4);
  const width = Math.min(3 + 3 * scale, Math.floor(room / places));
  const extra = allSizes ? 0 : Math.max(2, 7 - width);
  const left = middle(window.width, places * width + extra);
  const height = scale > 1 && !allSizes ? 3 : 1;
  const rows = scale > 1 ? 5 : 3;

  return drawn(rows, rows, (rect) => {
    const top = rect.y + Math.min(2, rect.height - (allSizes ? 2 : 1));
    const tiles = answers.map(({ text, cards }, index): SizeTile => {
      const [at, own] = cards === 0 ? [places - 1, width + extra] : [index, width];
      const [x, y] = [left + (at % places) * width, top + Math.floor(at / places)];
      return {
        rect: { x, y, width: own, height },
        text: cutStart(text, own, glyphs.cut),
        chosen: isOffered ? cards === size.cards : cards === 0,
        target: { key: cards === 0 ? 'all-sizes' : 'size', index: cards },
      };
    });
    // Arrows around the chosen count say what left and right do now.
    const chosen = isFocused && width >= 4 ? tiles.find((tile) => tile.chosen)?.rect : undefined;
    const arrows = ({ x, y, width }: Rect): Label[] => [
      { x: x - 1, y: y + middle(height, 1), text: glyphs.left, tone: 'accent' },
      { x: x + width, y: y + middle(height, 1), text: glyphs.right, tone: 'accent' },
    ];
    return {
      prompt: { rect, question: cut(SIZE_QUESTION, window.width, glyphs.cut), tiles },
      labels: chosen ? arrows(chosen) : [],
    };
  });
}
