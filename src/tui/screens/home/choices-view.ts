// How the choices are drawn.
import { builtInDeck } from '../../../decks/built-in';
import { hasPicture } from '../../../decks/picture-faces';
import { formatSize } from '../../../engine/size';
import { SIZE_QUESTION } from '../../../messages/game';
import { LEVELS, type Level } from '../../../opponents/opponent';
import { levelOf, revealOf } from '../../../records/seating';
import { boardKey } from '../../../records/stats';
import { widthOf } from '../../../text/width';
import { cut, cutStart } from '../../../text/wrap';
import { gap, optional } from '../../kit/layout';
import { drawn, type Part, type Parts } from '../../kit/part';
import { lines } from '../../kit/text';
import { mostClearCards } from '../../scene/board-layout';
import { smallStars } from '../../scene/celebration';
import { clamp, middle, type Extent, type Rect } from '../../scene/geometry';
import { canDrawLarge } from '../../scene/large-letters';
import { cutLine, flow, lineWidth, place } from '../../scene/lines';
import { showCard, type CardView, type Line, type Scene, type SizeTile } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import type { Context } from '../../screen';
import { seatingText, sizesFor } from './choices';
import { seatedChoices, type State } from './state';

const SIZES_IN_A_ROW = 13;

/** From 1 to 3. A larger window gets larger things. */
export const scaleOf = ({ width, height }: Extent): number =>
  width >= 130 && height >= 54 ? 3 : width >= 90 && height >= 38 ? 2 : 1;

export function sizePrompt(state: State, context: Context): Part {
  const { typed, allSizes, row } = state;
  const { window, choices, glyphs } = context;
  const { size, anyShape, deck } = choices;
  const [sizes, scale] = [sizesFor(deck, allSizes), scaleOf(window)];
  const isOffered = typed === '' && (anyShape || allSizes) && sizes.includes(size.cards);
  const own = anyShape ? String(size.cards) : formatSize(size);
  const answers = [
    ...sizes.map((cards) => ({
      text: String(cards),
      cards,
      chosen: isOffered && cards === size.cards,
    })),
    ...(allSizes
      ? []
      : [{ text: typed ? `${typed}_` : isOffered ? 'other' : own, cards: 0, chosen: !isOffered }]),
  ];
  const inRow = Math.min(SIZES_IN_A_ROW, answers.length);
  const width = Math.min(
    3 + 3 * scale,
    Math.floor((textWidth(window) - (allSizes ? 0 : 4)) / inRow),
  );
  const [height, top] = [scale > 1 && !allSizes ? 3 : 1, window.height > 12 ? 2 : 1];
  const extra = allSizes ? 0 : Math.max(2, 7 - width);
  const left = middle(window.width, inRow * width + extra);

  const draw = (rect: Rect): Scene => {
    const tiles = answers.map(({ text, cards, chosen }, index): SizeTile => {
      const own = width + (cards === 0 ? extra : 0);
      return {
        rect: {
          x: left + (index % inRow) * width,
          y: rect.y + top + Math.floor(index / inRow),
          width: own,
          height,
        },
        text: cutStart(text, own, glyphs.cut),
        chosen,
        target: { key: cards === 0 ? 'all-sizes' : 'size', index: cards },
      };
    });
    const [record, tile] = [
      allSizes || typed ? [] : recordLine(state, context),
      tiles.find(({ chosen }) => chosen)?.rect ?? rect,
    ];
    const x = clamp(
      tile.x + middle(tile.width, lineWidth(record)),
      0,
      window.width - lineWidth(record),
    );
    const pointer: Line =
      row === 'size' && left >= 2 ? [{ text: glyphs.pointer, tone: 'accent' }] : [];
    return {
      prompt: { rect, question: cut(SIZE_QUESTION, window.width, glyphs.cut), tiles },
      labels: [
        ...place(record, x, tile.y + height),
        ...place(pointer, left - 2, rect.y + top + middle(height, 1)),
      ],
    };
  };
  const rows = top + (scale > 1 ? 4 : 2);
  return drawn(rows, rows, draw);
}

/** The stars and the best on the chosen size, if it has been played. */
function recordLine({ overview }: State, { choices: { size, seating }, glyphs }: Context): Line {
  const reveal = revealOf(seating);
  const best = overview?.stats.boards.find(
    (board) => board.cards === size.cards && board.reveal === reveal,
  )?.bestGuesses;
  const stars = overview?.stars.get(boardKey(size.cards, reveal)) ?? 0;
  return best ? [...smallStars(stars, glyphs), { text: ` best ${best}`, tone: 'quiet' }] : [];
}

export function choiceRows(state: State, context: Context): Parts {
  const { window, glyphs } = context;
  const choices = seatedChoices(state, context);
  const scale = scaleOf(window);
  const usual = [state.samples[choices.deck.key]?.length ? 68 : 44, 68, 104][scale - 1] ?? 0;
  const width = Math.min(textWidth(window), usual);
  const [left, valueLeft] = [middle(window.width, width), middle(window.width, width) + 12];
  const row = (name: string, label: string, value: Line, y: number, x = valueLeft): Scene => {
    const focused = state.row === name;
    const arrow = (text: string, index: number): Line => [
      { text: ` ${text} `, tone: focused ? 'accent' : 'quiet', target: { key: name, index } },
    ];
    const target = { key: name, index: 1 };
    return {
      labels: [
        ...place(
          [
            { text: focused ? glyphs.pointer : ' ', tone: 'accent' },
            {
              text: ` ${label}`,
              tone: focused ? 'strong' : 'quiet',
              target: { key: name, index: 0 },
            },
          ],
          left,
          y,
        ),
        ...place(arrow(glyphs.left, -1), valueLeft - 4, y),
        ...place(
          cutLine(value, left + width - 3 - x, glyphs.cut).map((span) => ({ ...span, target })),
          x,
          y,
        ),
        ...place(arrow(glyphs.right, 1), left + width - 3, y),
      ],
    };
  };

  const { deck } = choices;
  const photos = context.drawsPictures ? (state.samples[deck.key] ?? []) : [];
  const height = [photos.length > 0 && window.height >= 24 ? 4 : 1, 5, 9][scale - 1] ?? 1;
  const drawDeck = ({ y }: Rect): Scene => {
    const name = deck.moved ? `${deck.name} (moved)` : deck.name;
    const cards = sampleCards(deck.key, height > 1 ? photos : [], {
      x: valueLeft,
      y,
      width: width - 16 - widthOf(name),
      height,
    });
    const after = Math.max(valueLeft, ...cards.map(({ rect }) => rect.x + rect.width + 2));
    return { ...row('cards', 'Cards', [{ text: name }], y + middle(height, 1), after), cards };
  };
  return [
    gap('earlier', Math.min(2, scale)),
    drawn(height, height, drawDeck),
    gap('earlier', Math.min(2, scale)),
    drawn(1, 1, ({ y }) => row('with', 'With', [{ text: seatingText(choices, context) }], y)),
    optional('early', lines([ladderLine(state, context)])),
  ];
}

/** The computer's levels, with a tick at each that is beaten. Empty until one is, or one is chosen. */
function ladderLine({ overview }: State, { choices, glyphs, window }: Context): Line {
  const isBeaten = (level: Level) => Boolean(overview?.levelsBeaten.has(level));
  if (!LEVELS.some(isBeaten) && choices.seating.kind !== 'computer') return [];
  const rungs = LEVELS.map((level, index): Line => [
    {
      text: isBeaten(level) ? `${level} ${glyphs.match}` : level,
      tone: isBeaten(level) ? 'good' : level === levelOf(choices.seating) ? 'strong' : 'quiet',
      target: { key: 'level', index },
    },
  ]);
  return flow(rungs, textWidth(window), 2)[0] ?? [];
}

/** Where the chosen pictures would be too small in blocks, it proposes the most cards on which they are clear. */
export function clearCountLine({ samples }: State, context: Context): Line {
  const { window, choices, hasRealPictures } = context;
  const { key } = choices.deck;
  const arePictures = samples[key]?.length ?? hasPicture(builtInDeck(key)?.fair[0]?.[0] ?? '');
  if (!arePictures || hasRealPictures || !context.drawsPictures) return [];
  const cards = mostClearCards(window);
  if (cards >= choices.size.cards) return [];
  const target = { key: 'size', index: cards };
  return [
    { text: 'In this window the pictures are clear on ', tone: 'quiet', target },
    { text: `${cards} cards`, tone: 'accent', target },
    { text: '.', tone: 'quiet' },
  ];
}

/** A folder's photos or the first faces of a built-in deck, as many as fit. A list is not read for this. */
function sampleCards(key: string, photos: readonly string[], room: Rect): CardView[] {
  const pairs = builtInDeck(key)?.fair ?? [];
  const areTwins = pairs[0]?.[0] === pairs[0]?.[1];
  const faces = areTwins ? pairs.slice(0, 3).map(([face]) => face) : (pairs[0] ?? []);
  let x = room.x;
  return [...faces, ...photos]
    .map((face, index) => {
      const large = room.height > 1 && canDrawLarge(face) && face.length === 1;
      const rect = {
        ...room,
        x,
        width: Math.max(
          photos.length > 0 ? 0 : widthOf(face) + 2,
          room.height > 1 ? 2 * room.height + 4 + Number(large) : 0,
        ),
      };
      x += rect.width + (room.height > 1 ? 2 : 1);
      return showCard(rect, face, {
        large,
        pair: areTwins ? index + 1 : 1,
        target: { key: 'cards', index: 1 },
      });
    })
    .filter(({ rect }) => rect.x + rect.width <= room.x + room.width);
}
