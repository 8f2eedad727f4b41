// The players side by side: each one's animal on their colour, their name, their tries and a caption.
import { animalOf } from '../../../messages/game';
import { captionOf, profileName, triesText } from '../../../messages/profiles';
import type { Person } from '../../../records/person';
import { clustersOf, widthOf } from '../../../text/width';
import { wrap } from '../../../text/wrap';
import { drawn, joinViews, type Part } from '../../kit/part';
import { clamp, middle, type Rect } from '../../scene/geometry';
import { canDrawLarge, largeScale, largeText } from '../../scene/large-letters';
import { centredText, cutLine, lineWidth, place, stackCentred } from '../../scene/lines';
import { showCard, type Line, type Target } from '../../scene/scene';
import type { Context, View } from '../../screen';
import { keyOf, peopleOn, type State } from './state';

const [NARROWEST, WIDEST, GAP] = [12, 40, 3];
/** The rows for the cursor above and below a card, for the tries, and for the caption. */
const ROWS_AROUND = 4;

export const cardsInView = (width: number): number =>
  Math.max(1, Math.floor((width - 6 + GAP) / (NARROWEST + GAP)));

interface Look {
  readonly isLit: boolean;
  readonly hasCursor?: boolean;
  readonly target?: Target;
}

/** The name stands on their colour even while the card is not lit, and is cut only if two rows cannot hold it. */
export function personCard(
  person: Person,
  rect: Rect,
  { isLit, hasCursor, target }: Look,
  { glyphs }: Context,
): View<never> {
  const [name, { colour }] = [person.id ? profileName(person) : person.name, person];
  const [first = '', ...rest] = wrap(name, rect.width);
  const rows = rest.length > 0 && rect.height > 2 ? [first, rest.join(' ')] : [name];
  const band = rows.map((row): Line => [
    { text: centredText(row, rect.width, glyphs.cut), tone: { ground: colour }, target },
  ]);
  const picture = { ...rect, height: rect.height - band.length };
  const face = animalOf(person, glyphs) || clustersOf(name.toUpperCase())[0]?.text || '?';
  const large = canDrawLarge(face) && largeScale(largeText(face), picture, glyphs) > 0;
  const look = isLit ? { ground: colour } : { state: 'taken' as const };
  return {
    // The first card only carries the cursor, which goes round the name too.
    cards: [
      showCard(rect, '', { state: 'empty', cursor: hasCursor ? 'accent' : null }),
      showCard(picture, face, { ...look, large, target }),
    ],
    labels: stackCentred(band, { ...rect, y: rect.y + picture.height }),
  };
}

function triesLine({ tries, colour }: Person, index: number, width: number, { glyphs }: Context) {
  const arrow = (text: string, key: string): Line => [
    { text: ` ${text} `, tone: 'quiet', target: { key, index } },
  ];
  const words = triesText(tries);
  const hearts = `${glyphs.hearts[0].repeat(tries)} ${words}`;
  // The arrows keep their places, so that they can be clicked again and again.
  const room = Math.min(width - 4, 15);
  const text = widthOf(hearts) <= room ? hearts : words;
  const padded = centredText(text, room, glyphs.cut);
  const line: Line = [{ text: padded, tone: { colour }, target: { key: 'point', index } }];
  return [...arrow(glyphs.left, 'fewer'), ...line, ...arrow(glyphs.right, 'more')];
}

function captionLine(state: State, person: Person | undefined, index: number): Line {
  const counts = person?.id ? state.counts.get(person.id) : undefined;
  const text = !person ? 'someone new' : !person.id ? 'visiting' : counts ? captionOf(counts) : '';
  return [{ text, tone: 'quiet', target: { key: 'point', index } }];
}

/** As many as fit, a page at a time. */
export function playerCards(state: State, context: Context): Part {
  const { window, focus, glyphs } = context;
  const all = [...peopleOn(state), undefined];
  const inView = Math.min(all.length, cardsInView(window.width));
  const first = clamp(focus - (focus % inView), 0, all.length - 1);
  const width = Math.min(WIDEST, Math.floor((window.width - 6 + GAP) / inView) - GAP);
  const left = middle(window.width, inView * (width + GAP) - GAP);

  function draw(area: Rect): View<never> {
    const height = area.height - ROWS_AROUND;
    const views = all.slice(first, first + inView).map((person, column) => {
      const index = first + column;
      const rect = { x: left + column * (width + GAP), y: area.y + 1, width, height };
      const [target, hasCursor] = [{ key: 'person', index }, index === focus];
      const seat = person ? state.joined.indexOf(keyOf(person)) : -1;
      const lines = [
        person ? triesLine(person, index, width, context) : [],
        cutLine(captionLine(state, person, index), width + 2, glyphs.cut),
      ];
      const cursor = hasCursor ? 'accent' : null;
      const card = person
        ? personCard(person, rect, { isLit: seat >= 0, hasCursor, target }, context)
        : { cards: [showCard(rect, '+', { state: 'taken', cursor, target })] };
      const tick: Line =
        seat >= 0 ? [{ text: `${glyphs.match} plays`, tone: 'strong', target }] : [];
      const labels = [
        ...place(tick, rect.x + middle(width, lineWidth(tick)), area.y),
        ...stackCentred(lines, { ...rect, y: rect.y + height + 1, height: lines.length }),
      ];
      return joinViews(card, { labels });
    });
    const turn = (text: string, key: string, x: number) =>
      place([{ text, tone: 'button', target: { key } }], x, area.y + 1 + middle(height, 1));
    return joinViews(...views, {
      labels: [
        ...(first > 0 ? turn(`${glyphs.left} `, 'page-up', 0) : []),
        ...(first + inView < all.length
          ? turn(` ${glyphs.right}`, 'page-down', window.width - 2)
          : []),
      ],
    });
  }
  return drawn(2 + ROWS_AROUND, Math.max(9, Math.ceil(width / 2) + 1) + ROWS_AROUND, draw);
}
