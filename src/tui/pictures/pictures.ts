// Decides which cards of a frame get a real picture, and keeps the terminal's pictures in step with the frames.
import { hasPicture } from '../../decks/picture-faces';
import type { Bitmap } from '../../records/bitmap';
import type { Capabilities } from '../../stdio/capabilities';
import { widthOf } from '../../text/width';
import { centredIn, clamp, inset, overlap, type Rect } from '../scene/geometry';
import type { CardView, Scene } from '../scene/scene';
import { nearestColour } from './blocks';
import type { Graphics } from './encode';
import type * as Layer from './layer';
import type { Placed } from './painter';
import { GREY, scaled } from './scale';

/** A photo in the 256 colours that blessed's cells can hold, two pixels to a cell, row by row. */
export interface CoarsePhoto {
  readonly rect: Rect;
  readonly pixels: readonly number[];
}

/** The cells that a card's number takes, with its margins. */
const NUMBER_WIDTH = 4;
/** A card this tall can spare a row for its number. */
const ROOMY_ROWS = 12;

/** The least parts of a photo's width and height that cropping leaves, so that nobody is cut off. */
const KEPT = { width: 0.75, height: 0.67 };

/** The part of a card that a drawing takes. The number and the tag keep their corners. */
function drawingRect({ rect, number }: CardView): Rect {
  const beside = rect.width >= 9 && inset(rect, NUMBER_WIDTH - 1, 0);
  const room = number === '' ? rect : beside || { ...rect, height: rect.height - 1 };
  return centredIn(room, { width: Math.min(room.width, 3 * room.height + 2), height: room.height });
}

/** A photo in blocks needs every cell, so it takes the number's place too. A cell is two pixels high. */
function photoRect({ rect, number }: CardView, photo: Bitmap, isInBlocks: boolean): Rect {
  const hasNumberBeside = rect.width >= 9 && rect.height < 6;
  const numbered = hasNumberBeside
    ? { ...rect, width: rect.width - NUMBER_WIDTH }
    : { ...rect, height: rect.height - 1 };
  const room = number === '' || (isInBlocks && rect.height < ROOMY_ROWS) ? rect : numbered;
  const cellsPerRow = (2 * photo.width) / photo.height;
  return centredIn(room, {
    width: clamp(Math.round((room.height * cellsPerRow) / KEPT.height), 2, room.width),
    height: clamp(Math.round(room.width / cellsPerRow / KEPT.width), 2, room.height),
  });
}

export class Pictures {
  private layer: Layer.PictureLayer | null = null;
  private graphics: Graphics | null = null;
  private covers: readonly Rect[] = [];
  private placed: Placed[] = [];
  private erased = '';
  private prepared = '';
  private readonly coarse = new WeakMap<Bitmap, { size: string; pixels: number[] }>();

  constructor(
    private readonly capabilities: Capabilities,
    private readonly sources: Layer.PictureSources,
  ) {}

  startFrame({ panels = [], labels }: Scene, graphics: Graphics): void {
    if (JSON.stringify(graphics) !== JSON.stringify(this.graphics)) {
      this.erased = this.clear();
      [this.layer, this.graphics] = [null, graphics];
    }
    const texts = labels.map(({ x, y, text }) => ({ x, y, width: widthOf(text), height: 1 }));
    this.covers = [...panels.map(({ rect }) => inset(rect, -1, 0)), ...texts];
    this.placed = [];
  }

  /** Gives the cells that the card's picture will take, or null if it gets none in this frame. */
  place(card: CardView, paper: number | null): Rect | null {
    const placed = card.face === null || card.moved ? null : this.placeFor(card, card.face, paper);
    if (!placed || this.covers.some((cover) => overlap(cover, placed.rect))) return null;
    if (!this.loadLayer()?.hasPicture(placed)) return null;
    this.placed.push(placed);
    return placed.rect;
  }

  /** For a card that moves or is partly covered, where no real picture can lie. */
  coarsePhotoOn(card: CardView, colours: Capabilities['colours']): CoarsePhoto | null {
    const placed = card.face === null ? null : this.placeFor(card, card.face, null);
    const photo = placed && this.sources.photoOf(placed.face);
    if (!photo || colours !== 256) return null;
    const { rect } = placed;
    const [width, height] = [rect.width, 2 * rect.height];
    const size = [width, height].join();
    let known = this.coarse.get(photo);
    if (known?.size !== size) {
      const small = scaled(photo, { width, height }, true, GREY);
      const pixels = Array.from({ length: width * height }, (_, at) => nearestColour(small, at));
      this.coarse.set(photo, (known = { size, pixels }));
    }
    return { rect, pixels: known.pixels };
  }

  /** A frame's text, with the codes that remove old pictures before it and draw new ones after it. */
  endFrame(text: string): string {
    const { before = '', after = '' } = this.layer?.replace(this.placed) ?? {};
    const { erased } = this;
    this.erased = '';
    return erased + before + text + after;
  }

  /** Encodes these faces for a card like this one. Nothing is sent until a card shows its face. */
  prepare(faces: readonly string[], card: CardView, papers: readonly (number | null)[]): void {
    const key = [
      faces,
      faces.every((face) => this.sources.photoOf(face)),
      card.rect.width,
      card.rect.height,
      papers,
    ].join();
    if (key === this.prepared) return;
    this.prepared = key;
    const queue = papers.flatMap((paper) =>
      [...new Set(faces)].flatMap((face) => this.placeFor(card, face, paper) ?? []),
    );
    if (queue.length > 0 && this.graphics?.protocol !== 'blocks') this.loadLayer()?.prepare(queue);
  }

  /** The codes that take every picture off the screen. */
  clear(): string {
    this.prepared = '';
    this.layer?.prepare([]);
    return this.layer?.replace([]).before ?? '';
  }

  private placeFor(card: CardView, face: string, paper: number | null): Placed | null {
    const { colours, charset } = this.capabilities;
    const photo = this.sources.photoOf(face);
    const isInBlocks = this.graphics?.protocol === 'blocks';
    // In half blocks, the built-in pictures have pixel art of their own.
    const canShow = isInBlocks
      ? photo && colours === 256 && charset !== 'ascii'
      : photo !== null || hasPicture(face);
    const rect = photo ? photoRect(card, photo, isInBlocks) : drawingRect(card);
    return canShow && rect.height >= 2 ? { face, rect, paper } : null;
  }

  private loadLayer(): Layer.PictureLayer | null {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- painting cannot wait for an import
    const { PictureLayer } = require('./layer') as typeof Layer;
    return (this.layer ??= this.graphics && new PictureLayer(this.graphics, this.sources));
  }
}
