import type { Widgets } from 'blessed';
import type { PictureOf } from '../decks/pictures';
import type { Background } from '../records/settings';
import type { Capabilities } from '../stdio/capabilities';
import { GLYPHS } from '../text/glyphs';
import type { Extent } from './scene/geometry';
import type { Scene } from './scene/scene';
import { makeScreen, resizeScreen } from './terminal/screen';
import { Canvas } from './widgets/canvas';
import { CardGrid } from './widgets/card-grid';
import { Labels } from './widgets/labels';
import { Panels } from './widgets/panels';
import { SizePrompt } from './widgets/size-prompt';
import { StatusBar } from './widgets/status-bar';
import { Theme } from './widgets/theme';
import type { Brush } from './widgets/widget';

/** Renders scenes into a blessed screen, which sends the terminal only the cells that changed. */
export class Display {
  readonly screen: Widgets.Screen;
  private readonly brush: Brush;
  private readonly panels: Panels;
  private readonly grid: CardGrid;
  private readonly prompt: SizePrompt;
  private readonly status: StatusBar;
  private readonly labels: Labels;

  constructor(
    window: Extent,
    capabilities: Capabilities,
    pictureOf: PictureOf,
    write: (text: string) => void,
  ) {
    const ascii = capabilities.charset === 'ascii';
    const screen = makeScreen(window, !ascii, write);
    const brush = {
      canvas: new Canvas(screen, ascii),
      theme: new Theme(capabilities.colours, 'dark'),
      glyphs: GLYPHS[capabilities.charset],
      pictureOf,
    };
    this.screen = screen;
    this.brush = brush;
    // Later widgets lie on top.
    this.grid = new CardGrid(screen, brush);
    this.panels = new Panels(screen, brush);
    this.prompt = new SizePrompt(screen, brush);
    this.status = new StatusBar(screen, brush);
    this.labels = new Labels(screen, brush);
  }

  show({ panels, cards, prompt, status, labels }: Scene, background: Background): void {
    const { screen, brush } = this;
    brush.theme = new Theme(brush.theme.colours, background);
    this.panels.setView(panels);
    this.grid.setView(cards);
    this.prompt.setView(prompt, prompt?.rect);
    this.status.setView(status, status?.rect);
    this.labels.setView(labels);
    screen.clearRegion(0, screen.cols, 0, screen.rows);
    screen.render();
    screen.program.flush();
  }

  /** Forgets what the terminal shows, so that the next scene is drawn whole. */
  reset(window: Extent): void {
    resizeScreen(this.screen, window);
  }
}
