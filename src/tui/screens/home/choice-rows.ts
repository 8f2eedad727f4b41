// The rows Cards and Players: what each offers, and how it is drawn.
import { BUILT_IN_DECKS, builtInDeck } from '../../../decks/built-in';
import { isBlind, MAX_PLAYERS } from '../../../engine/game';
import { cannotShow, withAnimal } from '../../../messages/game';
import { LEVELS } from '../../../opponents/opponent';
import { ALONE, levelOf, peopleIn, seatingOf, type Seating } from '../../../records/seating';
import { deckInfoOf, withDeck, type Choices } from '../../../records/setup';
import { widthOf } from '../../../text/width';
import { drawn, type Part } from '../../kit/part';
import { cycle, middle, type Rect } from '../../scene/geometry';
import { canDrawLarge } from '../../scene/large-letters';
import { cutLine, place } from '../../scene/lines';
import { showCard, type CardView, type Label, type Line } from '../../scene/scene';
import { textWidth } from '../../scene/window';
import type { Context } from '../../screen';
import { scaleOf, seatedChoices, type State } from './state';

const SEATINGS: readonly Seating[] = [
  ALONE,
  ...LEVELS.map((level) => seatingOf(level)),
  ...Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => seatingOf(index + 2)),
  { kind: 'network', people: 2 },
];
/** The cells before a row's value, and after it. */
const [BEFORE, AFTER] = [14, 3];
const COVER = { width: 13, height: 4 };

export function stepDeck({ lists }: State, right: number, context: Context): Choices {
  const { choices, capabilities } = context;
  const builtIn = BUILT_IN_DECKS.filter(
    (deck) => cannotShow(deck, capabilities.charset) === null,
  ).map((deck) => deckInfoOf(deck));
  const decks = [...builtIn, ...lists];
  const at = decks.findIndex(({ key }) => key === choices.deck.key);
  return withDeck(choices, decks[cycle(at, right, decks.length)] ?? choices.deck);
}

export function stepSeating(choices: Choices, right: number): Choices {
  const { seating } = choices;
  const at = SEATINGS.findIndex(
    (other) =>
      other.kind === seating.kind &&
      levelOf(other) === levelOf(seating) &&
      (other.kind !== 'here' || other.people === peopleIn(seating)),
  );
  return { ...choices, tries: [], seating: SEATINGS[cycle(at, right, SEATINGS.length)] ?? ALONE };
}

function seatingLine(state: State, room: number, context: Context): Line {
  const { seating, people } = seatedChoices(state, context);
  const { glyphs } = context;
  switch (seating.kind) {
    case 'alone':
      return [{ text: isBlind(seating) ? 'just me, blind' : 'just me' }];
    case 'computer': {
      const isBeaten = state.overview?.levelsBeaten.has(seating.level);
      const tick = { text: isBeaten ? ` ${glyphs.match}` : '', tone: 'good' } as const;
      return [{ text: `the computer: ${seating.level}` }, tick];
    }
    case 'network':
      return [{ text: 'a friend over the network' }];
    case 'here': {
      if (people.length < seating.people)
        return [{ text: seating.people === 2 ? 'a friend' : `${seating.people - 1} friends` }];
      const names = people.map((one) => withAnimal(one.name || 'you', one, glyphs));
      const fits = widthOf(names.join(', ')) <= room;
      return people.map(({ name, colour }, at) => ({
        text: `${at > 0 ? ', ' : ''}${fits ? (names[at] ?? '') : name || 'you'}`,
        tone: { colour },
        target: { key: 'p' },
      }));
    }
  }
}

/** Where a row's value stands. It is the same whatever is chosen. */
function valueRoom({ y, height }: Rect, { window }: Context): Rect {
  const width = Math.min(textWidth(window), [48, 72, 104][scaleOf(window) - 1] ?? 0);
  return { x: middle(window.width, width) + BEFORE, y, width: width - BEFORE - AFTER, height };
}

/** `x` is where the value's text starts. */
function row(name: string, value: Line, room: Rect, x: number, focused: string, context: Context) {
  const { glyphs } = context;
  const [key, isFocused, y] = [`item ${name}`, focused === name, room.y + middle(room.height, 1)];
  const arrow = (text: string, index: number): Line => [
    { text: ` ${text} `, tone: isFocused ? 'accent' : 'quiet', target: { key, index } },
  ];
  const label: Line = [
    { text: isFocused ? glyphs.pointer : ' ', tone: 'accent' },
    { text: ` ${name}`, tone: isFocused ? 'strong' : 'quiet', target: { key, index: 0 } },
  ];
  const shown = cutLine(value, room.x + room.width - x, glyphs.cut);
  const labels: Label[] = [
    ...place(label, room.x - BEFORE, y),
    ...place(arrow(glyphs.left, -1), room.x - 4, y),
    ...place(
      shown.map((span) => ({ target: { key, index: 1 }, ...span })),
      x,
      y,
    ),
    ...place(arrow(glyphs.right, 1), room.x + room.width, y),
  ];
  return labels;
}

export const playersRow = (state: State, focused: string): Part =>
  drawn(1, 1, (rect, context) => {
    const room = valueRoom(rect, context);
    const value = seatingLine(state, room.width, context);
    return { labels: row('Players', value, room, room.x, focused, context) };
  });

export function cardsRow({ samples }: State, focused: string, context: Context): Part {
  const { deck } = context.choices;
  const height = [1, 5, 9][scaleOf(context.window) - 1] ?? 1;
  const photos = context.drawsPictures ? (samples[deck.key] ?? []) : [];
  const name = deck.moved ? `${deck.name} (moved)` : deck.name;
  return drawn(height, height, (rect) => {
    const room = valueRoom(rect, context);
    const beforeName = { ...room, width: room.width - widthOf(name) - 2 };
    const cards = sampleCards(deck.key, height > 1 ? photos : [], beforeName);
    const x = Math.max(room.x, ...cards.map((card) => card.rect.x + card.rect.width + 2));
    // A row of one line cannot hold a photo, so one stands in the margin.
    const cover = { ...COVER, x: room.x + room.width + AFTER + 1, y: rect.y };
    const hasCover =
      height === 1 && context.window.height >= 24 && cover.x + cover.width < rect.width;
    return {
      labels: row('Cards', [{ text: name }], room, x, focused, context),
      cards: hasCover && photos[0] ? [showCard({ ...cover, y: rect.y - 1 }, photos[0])] : cards,
    };
  });
}

/** A folder's photos or the first faces of a built-in deck, as many as fit. A list is not read for this. */
function sampleCards(key: string, photos: readonly string[], room: Rect): CardView[] {
  const pairs = builtInDeck(key)?.fair ?? [];
  const areTwins = pairs[0]?.[0] === pairs[0]?.[1];
  const faces = areTwins ? pairs.slice(0, 3).map(([face]) => face) : (pairs[0] ?? []);
  const isTall = room.height > 1;
  let x = room.x;
  return [...faces, ...photos]
    .map((face, index) => {
      const large = isTall && canDrawLarge(face) && face.length === 1;
      const forText = photos.length > 0 ? 0 : widthOf(face) + 2;
      const rect = {
        ...room,
        x,
        width: Math.max(forText, isTall ? 2 * room.height + 4 + Number(large) : 0),
      };
      x += rect.width + (isTall ? 2 : 1);
      const target = { key: 'item Cards', index: 1 };
      return showCard(rect, face, { large, pair: areTwins ? index + 1 : 1, target });
    })
    .filter(({ rect }) => rect.x + rect.width <= room.x + room.width);
}
