import type { Extent } from '../app/layout';
import type { Scene } from '../app/view/scene';
import { GLYPHS } from '../text/glyphs';
import { addWidget, makeScreen, type BlessedScreen } from './blessed';
import { Canvas } from './canvas';
import { paintCardGrid } from './card-grid';
import type { Look } from './look';
import { themeFor } from './theme';
import { tighten } from './tighten';

/** Renders scenes into a blessed screen, which sends the terminal only the cells that changed. */
export class Display {
  private readonly screen: BlessedScreen;
  private scene: Scene = { cards: [], labels: [] };

  constructor(window: Extent, look: Look, write: (text: string) => void) {
    this.screen = makeScreen(window.width, window.height, (frame) => write(tighten(frame)));
    const theme = themeFor(look);
    const canvas = () => new Canvas(this.screen.lines, look.charset === 'ascii');
    addWidget(this.screen, () => {
      canvas().clear();
      paintCardGrid(canvas(), this.scene.cards, theme, GLYPHS[look.charset]);
    });
    addWidget(this.screen, () => {
      const labels = canvas();
      for (const { x, y, text, tone = 'plain' } of this.scene.labels)
        labels.write(x, y, text, theme.tones[tone]);
    });
  }

  show(scene: Scene): void {
    this.scene = scene;
    this.screen.render();
    this.screen.program.flush();
  }

  /** Forgets what the terminal shows, so that the next scene is drawn whole. */
  reset({ width, height }: Extent): void {
    Object.assign(this.screen.program, { cols: width, rows: height });
    this.screen.alloc();
  }
}
