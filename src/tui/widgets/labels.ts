import type { Label } from '../scene/scene';
import { paintLabels, Widget } from './widget';

/** All the free text of a screen. */
export class Labels extends Widget<readonly Label[]> {
  protected paint(labels: readonly Label[]): void {
    paintLabels(this.brush, labels);
  }
}
