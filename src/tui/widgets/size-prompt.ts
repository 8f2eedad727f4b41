import { stackCentred } from '../scene/lines';
import type { SizePromptView } from '../scene/scene';
import { paintLabels, Widget, writeCentred } from './widget';

/** The question for the size, and a tile for each answer. One of them shows what is typed. */
export class SizePrompt extends Widget<SizePromptView> {
  protected paint({ rect, question, tiles }: SizePromptView): void {
    const { canvas, theme } = this.brush;
    paintLabels(this.brush, stackCentred([[{ text: question, tone: 'strong' }]], rect));
    for (const { rect: tile, text, chosen } of tiles) {
      const look = theme.tone(chosen ? 'chosen' : 'quiet');
      canvas.fill(tile, ' ', look);
      writeCentred(canvas, tile, tile.y + Math.floor(tile.height / 2), text, look);
    }
  }
}
