// The pictures above blessed's cells. It is loaded with the first of them.
import { openDrawings } from '../../decks/drawings';
import type { Bitmap } from '../../records/bitmap';
import type { Extent } from '../scene/geometry';
import { blocksPainter, rgbOf } from './blocks';
import { kittyPainter } from './kitty';
import type { Painter, Placed } from './painter';
import { scaled } from './scale';
import { sixelPainter } from './sixel';

/** How a terminal takes pictures. */
export interface Graphics {
  readonly protocol: 'kitty' | 'sixel' | 'blocks';
  /** In pixels, if the terminal has told. */
  readonly cell: Extent | null;
  readonly hasTrueColour: boolean;
}

/** kitty scales a picture to its cells. Sixel does not, so a guess must be too small rather than too large. */
const GUESSED_CELL = { kitty: { width: 10, height: 20 }, sixel: { width: 6, height: 13 } };
/** Two papers for each face of the largest board, and room to spare. */
const MOST_ENCODED = 128;
/** Stands in for a paper whose colour only the terminal knows. */
const GREY = [128, 128, 128];

function painterFor({ protocol, cell, hasTrueColour }: Graphics): Painter {
  if (protocol === 'blocks') return blocksPainter(hasTrueColour);
  return (protocol === 'kitty' ? kittyPainter : sixelPainter)(cell ?? GUESSED_CELL[protocol]);
}

export class PictureLayer {
  private readonly painter: Painter;
  private readonly drawingOf: (face: string) => Bitmap | null;
  private readonly encoded = new Map<string, { source: Bitmap; codes: string }>();
  private shown = new Map<string, { placed: Placed; id: number }>();
  private lastId = 0;

  constructor(
    readonly graphics: Graphics,
    folder: string,
    private readonly photoOf: (face: string) => Bitmap | null,
  ) {
    this.painter = painterFor(graphics);
    this.drawingOf = openDrawings(folder);
  }

  /** The codes for a face in its place, or null if it has no picture. They are made once. */
  encode({ face, rect, paper }: Placed): string | null {
    const photo = this.photoOf(face);
    const source = photo ?? this.drawingOf(face);
    if (!source) return null;
    const key = [face, rect.width, rect.height, paper].join();
    const known = this.encoded.get(key);
    if (known?.source === source) return known.codes;

    const ground = paper === null ? GREY : rgbOf(paper);
    const codes = this.painter.encode(
      scaled(source, this.painter.pixelsIn(rect), photo !== null, ground),
    );
    if (this.encoded.size >= MOST_ENCODED) this.encoded.clear();
    this.encoded.set(key, { source, codes });
    return codes;
  }

  /** Makes these the only pictures. It gives what to send before a frame's text, and after it. */
  replace(pictures: readonly Placed[]): { before: string; after: string } {
    const { painter, shown: old } = this;
    let [before, after] = ['', ''];
    this.shown = new Map();
    for (const placed of pictures) {
      const key = JSON.stringify(placed);
      const id = old.get(key)?.id ?? ++this.lastId;
      if (!old.delete(key)) after += painter.draw(this.encode(placed) ?? '', placed, id);
      this.shown.set(key, { placed, id });
    }
    for (const { placed, id } of old.values()) before += painter.erase(placed, id);
    return { before, after };
  }
}
