import { overlap, type Extent, type Rect } from '../app/layout';
import type { Scene } from '../app/view/scene';
import { GLYPHS } from '../text/glyphs';
import { addWidget, makeScreen, type BlessedScreen } from '../tui/terminal/blessed';
import { Canvas } from './canvas';
import { paintCardGrid } from './card-grid';
import { changesBetween } from './changes';
import type { Capabilities } from '../stdio/capabilities';
import { themeFor } from './theme';
import { tighten } from './tighten';

const BLANK: Scene = { cards: [], labels: [] };

/** Renders scenes into a blessed screen, which sends the terminal only the cells that changed. */
export class Display {
  private readonly screen: BlessedScreen;
  private readonly canvas: Canvas;
  private scene = BLANK;
  private changes: readonly Rect[] = [];

  constructor(window: Extent, capabilities: Capabilities, write: (text: string) => void) {
    const screen = makeScreen(window.width, window.height, (frame) => write(tighten(frame)));
    const canvas = new Canvas(screen, capabilities.charset === 'ascii');
    const theme = themeFor(capabilities);
    addWidget(screen, () => {
      const touched = this.scene.cards.filter(({ rect }) =>
        this.changes.some((change) => overlap(rect, change)),
      );
      paintCardGrid(canvas, touched, theme, GLYPHS[capabilities.charset]);
    });
    addWidget(screen, () => {
      for (const { x, y, text, tone } of this.scene.labels)
        canvas.write(x, y, text, theme.tones[tone ?? 'plain']);
    });
    this.screen = screen;
    this.canvas = canvas;
  }

  show(scene: Scene): void {
    this.changes = changesBetween(this.scene, scene);
    for (const change of this.changes) this.canvas.wipe(change);
    this.scene = scene;
    this.screen.render();
    this.screen.program.flush();
  }

  /** Forgets what the terminal shows, so that the next scene is drawn whole. */
  reset({ width, height }: Extent): void {
    Object.assign(this.screen.program, { cols: width, rows: height });
    this.screen.alloc();
    this.scene = BLANK;
  }
}
