import { inset } from '../scene/geometry';
import type { PanelView } from '../scene/scene';
import { DEFAULT, inkOf, PLAIN } from './style';
import { moveBox, Widget } from './widget';
import blessed, { type Widgets } from 'blessed';

/** The frames of panels and dialogs: one of blessed's bordered boxes for each. */
export class Panels extends Widget<readonly PanelView[]> {
  private readonly boxes: Widgets.BoxElement[] = [];

  protected paint(panels: readonly PanelView[]): void {
    panels.forEach(({ rect, focused, covers }, index) => {
      const box = (this.boxes[index] ??= blessed.box({ parent: this, border: 'line' }));
      const ink = inkOf(this.brush.theme.tone(focused ? 'accent' : 'faint'));
      // blessed knows nothing of the wide characters below, and a margin sets it off from the cards.
      this.brush.canvas.fill(covers ? inset(rect, -1, 0) : rect, ' ', PLAIN);
      moveBox(box, rect);
      box.style = { border: { fg: ink === DEFAULT ? -1 : ink } };
      box.render();
    });
  }
}
