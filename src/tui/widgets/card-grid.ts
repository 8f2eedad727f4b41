import { hasPicture } from '../../decks/picture-faces';
import { inset } from '../scene/geometry';
import type { CardView } from '../scene/scene';
import { paintBack, paintLarge, paintPicture, paintWords } from './card-face';
import { paintCardFrame, paintCardLabel } from './card-frame';
import { paperOf, style } from './style';
import { Widget } from './widget';

/** The cards of a board. It is never handed the face of a card that lies face down. */
export class CardGrid extends Widget<readonly CardView[]> {
  protected paint(cards: readonly CardView[]): void {
    for (const card of cards) this.paintCard(card);
  }

  private paintCard(card: CardView): void {
    const { brush } = this;
    const { canvas, theme, glyphs } = brush;
    const { face, state, moved = card.rect } = card;
    const own = theme.card(card);
    // A picture lies on a neutral ground, with its pair's colour around it.
    const isPicture = face !== null && theme.colours > 0 && hasPicture(face);
    const ground = isPicture ? theme.neutral : own;
    const hasPattern = theme.colours === 0 && state === 'down';
    const frame = {
      rect: moved,
      ground,
      pattern: hasPattern ? glyphs.backs[card.side === 'answer' ? 1 : 0] : ' ',
      edge: theme.edge(card) ?? (isPicture ? style(paperOf(own)) : null),
      heavy: card.cursor || state === 'better',
    };
    paintCardFrame(brush, frame);

    // A card that turns keeps its layout, and shows the middle of it.
    const inside = inset(moved.width < card.rect.width ? card.rect : moved, 1, 1);
    canvas.clipped(moved.width < card.rect.width ? inset(moved, 1, 1) : moved, () => {
      if (face === null) paintBack(brush, inside, ground);
      else if (isPicture) paintPicture(brush, inside, face);
      else if (card.large) paintLarge(brush, inside, face, ground, card.number !== '');
      else paintWords(brush, inside, face, ground);
    });
    paintCardLabel(brush, frame, card.tag, 'top');
    paintCardLabel(brush, frame, card.number, 'bottom');
  }
}
