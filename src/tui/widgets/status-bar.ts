import { place, spread } from '../scene/lines';
import type { StatusView } from '../scene/scene';
import { Widget } from './widget';

/** A bar across the window: the guesses against the best possible, or the scores, and then the progress. */
export class StatusBar extends Widget<StatusView> {
  protected paint({ rect, left, right }: StatusView): void {
    const { canvas, theme, glyphs } = this.brush;
    canvas.fill(rect, ' ', theme.onBar());
    for (const { x, y, text, tone } of place(
      spread(left, right, rect.width - 2, glyphs.cut),
      rect.x + 1,
      rect.y,
    ))
      canvas.write(x, y, text, theme.onBar(tone));
  }
}
