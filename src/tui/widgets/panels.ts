import type { PanelView } from '../scene/scene';
import { DEFAULT, inkOf } from './style';
import { moveBox, Widget } from './widget';
import blessed, { type Widgets } from 'blessed';

/** The frames of panels and dialogs: one of blessed's bordered boxes for each. */
export class Panels extends Widget<readonly PanelView[]> {
  private readonly boxes: Widgets.BoxElement[] = [];

  protected paint(panels: readonly PanelView[]): void {
    panels.forEach(({ rect, focused }, index) => {
      const box = (this.boxes[index] ??= blessed.box({ parent: this, border: 'line' }));
      const ink = inkOf(this.brush.theme.tone(focused ? 'accent' : 'faint'));
      moveBox(box, rect);
      box.style = { border: { fg: ink === DEFAULT ? -1 : ink } };
      box.render();
    });
  }
}
