import type { Widgets } from 'blessed';
import { openPictures } from '../decks/pictures';
import type { Background, Preferences } from '../records/settings';
import type { Capabilities } from '../stdio/capabilities';
import { GLYPHS } from '../text/glyphs';
import type { Graphics } from './pictures/encode';
import type { PictureSources } from './pictures/layer';
import { Pictures } from './pictures/pictures';
import type { Extent } from './scene/geometry';
import type { Scene } from './scene/scene';
import type { Facts } from './terminal/questions';
import { makeScreen, resizeScreen } from './terminal/screen';
import { Canvas } from './widgets/canvas';
import { CardGrid } from './widgets/card-grid';
import { Labels } from './widgets/labels';
import { Panels } from './widgets/panels';
import { SizePrompt } from './widgets/size-prompt';
import { StatusBar } from './widgets/status-bar';
import { ownPaperOf } from './widgets/style';
import { Theme } from './widgets/theme';
import type { Brush } from './widgets/widget';

/** How a scene is drawn. */
export interface Look {
  readonly colours: Capabilities['colours'];
  readonly background: Background;
  readonly graphics: Graphics;
}

/** What the player has chosen, or else what the terminal has told. */
export function lookOf(
  { theme, pictures }: Preferences,
  facts: Facts,
  { colours, hasTrueColour }: Capabilities,
): Look {
  const claimed = facts.hasKitty ? 'kitty' : facts.hasSixel ? 'sixel' : 'blocks';
  const best = facts.isMultiplexer ? 'blocks' : claimed;
  const protocol = pictures === 'auto' ? best : pictures;
  return {
    // Whatever shows real pictures has 256 colours too, though its TERM may not say so.
    colours: colours === 8 && protocol !== 'blocks' ? 256 : colours,
    background: theme === 'auto' ? (facts.background ?? 'dark') : theme,
    graphics: {
      protocol,
      cell: facts.cell ?? null,
      hasTrueColour,
    },
  };
}

/** Renders scenes into a blessed screen, which sends the terminal only the cells that changed. */
export class Display {
  readonly screen: Widgets.Screen;
  private readonly brush: Brush;
  private readonly panels: Panels;
  private readonly grid: CardGrid;
  private readonly prompt: SizePrompt;
  private readonly status: StatusBar;
  private readonly labels: Labels;
  /** What blessed has written, which goes out in one write with the pictures. */
  private unsent = '';
  private showsCaret = false;

  constructor(
    window: Extent,
    capabilities: Capabilities,
    sources: PictureSources,
    private readonly write: (text: string) => void,
  ) {
    const ascii = capabilities.charset === 'ascii';
    const screen = makeScreen(window, !ascii, (text) => (this.unsent += text));
    const brush = {
      canvas: new Canvas(screen, ascii),
      theme: new Theme(capabilities.colours, 'dark'),
      glyphs: GLYPHS[capabilities.charset],
      pictureOf: openPictures(sources.folder),
      pictures: new Pictures(capabilities, sources),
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

  show(scene: Scene, { colours, background, graphics }: Look): void {
    const { panels, cards, prompt, status, labels, hiddenFaces, caret } = scene;
    const { screen, brush } = this;
    brush.theme = new Theme(colours, background);
    brush.pictures.startFrame(scene, graphics);
    this.panels.setView(panels);
    this.grid.setView(cards);
    this.prompt.setView(prompt, prompt?.rect);
    this.status.setView(status, status?.rect);
    this.labels.setView(labels);
    screen.clearRegion(0, screen.cols, 0, screen.rows);
    screen.render();
    screen.program.flush();
    const hide = this.showsCaret ? '\x1b[?25l' : '';
    const show = caret ? `\x1b[${caret.y + 1};${caret.x + 1}H\x1b[?25h` : '';
    this.send(hide + brush.pictures.endFrame(this.unsent) + show);
    [this.unsent, this.showsCaret] = ['', caret !== undefined];
    const { up, taken } = brush.theme.palette;
    if (hiddenFaces && cards?.[0])
      brush.pictures.prepare(hiddenFaces, cards[0], [up.ground, taken.ground].map(ownPaperOf));
  }

  removePictures(): void {
    this.send(this.brush.pictures.clear());
  }

  /** Forgets what the terminal shows, so that the next scene is drawn whole. */
  reset(window: Extent): void {
    this.removePictures();
    resizeScreen(this.screen, window);
  }

  private send(text: string): void {
    if (text !== '') this.write(text);
  }
}
