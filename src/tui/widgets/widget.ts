import type { PictureOf } from '../../decks/pictures';
import type { Glyphs } from '../../text/glyphs';
import { widthOf } from '../../text/width';
import { Pictures } from '../pictures/pictures';
import { middle, type Rect } from '../scene/geometry';
import type { Label } from '../scene/scene';
import type { Canvas } from './canvas';
import type { Style } from './style';
import type { Theme } from './theme';
import blessed, { type Widgets } from 'blessed';

/** What every widget paints with. */
export interface Brush {
  readonly canvas: Canvas;
  theme: Theme;
  readonly glyphs: Glyphs;
  readonly pictureOf: PictureOf;
  readonly pictures: Pictures;
}

/** A blessed box that is handed what to show, knows no rules, and paints its own cells. */
export abstract class Widget<View> extends blessed.widget.Box {
  private view: View | undefined;

  constructor(
    parent: Widgets.Screen,
    protected readonly brush: Brush,
  ) {
    super({ parent });
  }

  /** Without a view it shows nothing. Without a place it covers the screen. */
  setView(view: View | undefined, place?: Rect): void {
    this.view = view;
    this.hidden = view === undefined;
    if (place) moveBox(this, place);
  }

  override render(): Widgets.Coords {
    // blessed places a child by where its parent was last drawn.
    this.lpos = this._getCoords();
    if (this.view !== undefined) this.paint(this.view);
    return this.lpos as Widgets.Coords;
  }

  protected abstract paint(view: View): void;
}

export function moveBox(box: Widgets.BoxElement, { x, y, width, height }: Rect): void {
  Object.assign(box.position, { left: x, top: y, width, height });
}

export function paintLabels({ canvas, theme }: Brush, labels: readonly Label[]): void {
  for (const { x, y, text, tone } of labels) canvas.write(x, y, text, theme.tone(tone));
}

export function writeCentred(
  canvas: Canvas,
  { x, width }: Rect,
  y: number,
  text: string,
  style: Style,
): void {
  canvas.write(x + middle(width, widthOf(text)), y, text, style, 'auto');
}
