import { hasPicture } from '../../decks/picture-faces';
import { widthOf } from '../../text/width';
import { middle, overlap, type Rect } from '../scene/geometry';
import type { CardView } from '../scene/scene';
import { paintBack } from './card-back';
import { paintLarge, paintPhoto, paintPicture, paintWords } from './card-face';
import { bold, inkOf, ownPaperOf, withInk, type Style } from './style';
import { inTurn } from './theme';
import { Widget, writeCentred } from './widget';

/** The cards of a board. It is never handed the face of a card that lies face down. */
export class CardGrid extends Widget<readonly CardView[]> {
  protected paint(cards: readonly CardView[]): void {
    for (const card of cards) {
      const { rect, moved = rect } = card;
      // A card that turns keeps its layout, and shows the middle of it.
      const whole = moved.width < rect.width ? rect : moved;
      this.brush.canvas.clipped(moved, () => this.paintCard(card, whole));
    }
    const { theme, glyphs } = this.brush;
    for (const { cursor, rect, isOthersCursor } of cards)
      if (cursor)
        this.paintCursor(
          rect,
          theme.tone(cursor),
          isOthersCursor ? glyphs.frame : glyphs.cursorFrame,
        );
  }

  private paintCard(card: CardView, rect: Rect): void {
    const { canvas, theme, glyphs } = this.brush;
    const { face, state, side } = card;
    if (state === 'empty')
      return canvas.put(
        rect.x + middle(rect.width, 1),
        rect.y + middle(rect.height, 1),
        glyphs.speck,
        theme.tone('faint'),
      );
    if (state !== 'down') return this.paintFace(card, rect, face ?? '?');
    const kind = side === 'answer' ? 1 : 0;
    const { backs, alarmedBar } = theme.palette;
    const back = card.isAlarmed ? { ground: alarmedBar, pattern: inkOf(alarmedBar) } : backs[kind];
    if (face !== null) this.paintContent(card, rect, face, back.ground, card.large);
    else paintBack(this.brush, rect, back, kind);
    this.paintNumber(card, rect, back.ground);
    if (card.tag) canvas.write(rect.x + margin(rect), rect.y, card.tag, back.ground);
  }

  private paintFace(card: CardView, rect: Rect, face: string): void {
    const { canvas, theme } = this.brush;
    const { state, pair, owner, tag } = card;
    const look = state === 'taken' ? theme.palette.taken : theme.palette.up;
    const ground = card.ground === undefined ? look.ground : theme.onPlayer(card.ground);
    const plainInk = pair === null ? ground : withInk(ground, inTurn(look.inks, pair));
    // With few colours a matched card cannot be dimmed, so it recedes by being small.
    const isLarge =
      card.large && card.face !== null && (state !== 'taken' || theme.colours === 256);
    const picture = this.paintContent(card, rect, face, plainInk, isLarge);
    const corner = { x: rect.x + rect.width - 3, y: rect.y + rect.height - 1, width: 3, height: 1 };
    // A card that shows its face is not picked by its number, so a photo may take that corner.
    if (!(picture && overlap(picture, corner)))
      this.paintNumber(card, rect, withInk(ground, look.number));
    const tagInk =
      state === 'taken' && owner !== null
        ? inkOf(theme.tone({ colour: owner }))
        : state === 'miss'
          ? look.miss
          : owner === null
            ? look.match
            : look.number;
    const width = widthOf(tag);
    const places = [
      { x: rect.x + rect.width - margin(rect) - width, y: rect.y },
      { x: rect.x + margin(rect), y: rect.y + rect.height - 1 },
    ];
    // Outside a game a card has no number, and is too small for a name.
    const place = (owner !== null && card.number === '' ? [] : places).find(
      ({ x, y }) =>
        canvas.isBlank(x, y, width, ground) &&
        !(picture && overlap(picture, { x, y, width, height: 1 })),
    );
    if (place) canvas.write(place.x, place.y, tag, withInk(ground, tagInk), 'auto');
    if (owner !== null) this.paintOwner(rect, owner, place ? '' : tag);
  }

  /** In the gap below the card, since a photo may leave no room on it. */
  private paintOwner({ x, y, width, height }: Rect, colour: number, tag: string): void {
    const { canvas, theme, glyphs } = this.brush;
    const edge = { x, y: y + height, width, height: 1 };
    const ink = theme.tone(tag ? { ground: colour } : { colour });
    const thin = theme.colours > 0 ? (glyphs.halfBlocks?.charAt(1) ?? '-') : ' ';
    canvas.fill(edge, tag ? ' ' : thin, ink);
    writeCentred(canvas, edge, edge.y, tag, ink);
  }

  /** A photo, a picture, a large letter or words. Gives the cells that a photo or a real picture takes. */
  private paintContent(
    card: CardView,
    rect: Rect,
    face: string,
    ground: Style,
    isLarge: boolean,
  ): Rect | undefined {
    const { brush } = this;
    const { canvas, theme } = brush;
    const ink = bold(ground);
    canvas.fill(rect, ' ', ground);
    const sharp = brush.pictures.place(card, ownPaperOf(ground));
    const coarse = sharp ? null : brush.pictures.coarsePhotoOn({ ...card, rect }, theme.colours);
    if (coarse) paintPhoto(brush, coarse);
    const picture = sharp ?? coarse?.rect;
    if (isLarge && !picture) {
      paintLarge(brush, rect, face, ground);
      // Like a playing card, it has the plain face in a corner.
      if (card.number && canvas.isBlank(rect.x + margin(rect), rect.y, face.length + 1, ground))
        canvas.write(rect.x + margin(rect), rect.y, face, ink);
    } else if (!picture && !(hasPicture(face) && paintPicture(brush, rect, face, ground)))
      paintWords(brush, rect, face, ink, card.number !== '');

    return picture;
  }

  private paintNumber({ number }: CardView, rect: Rect, ink: Style): void {
    const text = number && margin(rect) > 0 ? ` ${number} ` : number;
    const right = rect.x + rect.width - (rect.height >= 7 ? 2 : 0);
    this.brush.canvas.write(right - text.length, rect.y + rect.height - 1, text, ink);
  }

  /** Four corners, in the gap around the card. */
  private paintCursor({ x, y, width, height }: Rect, ink: Style, frame: string): void {
    const { canvas } = this.brush;
    const [across, down] = [Math.ceil(width / 6), Math.floor(height / 4)];
    const [left, right, top, bottom] = [x - 1, x + width, y - 1, y + height];
    const level = frame.charAt(4).repeat(across);
    for (const [row, corner] of [
      [top, 0],
      [bottom, 2],
    ] as const) {
      canvas.write(left, row, frame.charAt(corner) + level, ink);
      canvas.write(right - across, row, level + frame.charAt(corner + 1), ink);
    }
    for (const column of [left, right])
      for (const row of [y, bottom - down])
        canvas.fill({ x: column, y: row, width: 1, height: down }, frame.charAt(5), ink);
  }
}

/** The cells that stay free beside what is written in a corner. */
const margin = ({ width, height }: Rect) => (height >= 7 ? 2 : width >= 8 ? 1 : 0);
