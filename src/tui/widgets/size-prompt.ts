import { inset, middle } from '../scene/geometry';
import { flow, padCentred, stackCentred } from '../scene/lines';
import { showCard, type Line, type SizePromptView, type SizeTile } from '../scene/scene';
import { paintCardFrame } from './card-frame';
import { bold, inkOf, paperOf, style } from './style';
import { paintLabels, Widget, writeCentred } from './widget';

const FIELD_WIDTH = 9;

/** The question for the size, a field to type one, and a tile for each usual size with its record. */
export class SizePrompt extends Widget<SizePromptView> {
  protected paint(view: SizePromptView): void {
    const question: Line = [{ text: view.question, tone: 'strong' }];
    paintLabels(
      this.brush,
      stackCentred(flow([question, this.field(view)], view.rect.width, 2), view.rect),
    );
    for (const tile of view.tiles) this.paintTile(tile, view.focused);
  }

  private field({ entry, typing }: SizePromptView): Line {
    const text = entry === '' ? 'type it' : ` ${entry}${typing ? '_' : ' '}`;
    return [
      { text: '[', tone: 'faint' },
      { text: padCentred(text, FIELD_WIDTH), tone: entry === '' ? 'faint' : 'accent' },
      { text: ']', tone: 'faint' },
    ];
  }

  private paintTile({ rect, cards, stars, best, chosen }: SizeTile, focused: boolean): void {
    const { canvas, theme, glyphs } = this.brush;
    const back = theme.card(showCard(rect, '', { face: null, state: 'down' }));
    const ground = chosen ? theme.tone('focus') : back;
    if (rect.height === 1) {
      return writeCentred(canvas, rect, rect.y, ` ${cards} `, chosen ? ground : theme.tone());
    }

    const heavy = chosen && focused && theme.colours === 0;
    paintCardFrame(this.brush, {
      rect,
      ground,
      pattern: ' ',
      edge: null,
      heavy,
    });
    const inside = inset(rect, 1, 1);
    const top = inside.y + middle(inside.height, 3);
    const starInk =
      chosen || stars === 0 || theme.colours === 0
        ? ground
        : style(inkOf(theme.tone('star')), paperOf(ground));
    writeCentred(canvas, inside, top, `${cards}`, bold(ground));
    writeCentred(
      canvas,
      inside,
      top + 1,
      glyphs.stars[0].repeat(stars) + glyphs.stars[1].repeat(3 - stars),
      starInk,
    );
    if (best !== null) writeCentred(canvas, rect, top + 2, `best ${best}`, ground);
  }
}
