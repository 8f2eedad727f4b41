import { flowInto, stackCentred } from '../scene/lines';
import type { StatusView } from '../scene/scene';
import { paintLabels, Widget } from './widget';

/** The figures of a game, such as its guesses against the best possible, spread over its lines. */
export class StatusBar extends Widget<StatusView> {
  protected paint({ rect, figures }: StatusView): void {
    const lines = flowInto(figures, rect.width, rect.height, [4, 3, 2, 1]);
    paintLabels(this.brush, stackCentred(lines, rect));
  }
}
