// Decides which cards of a frame get a real picture, and keeps the terminal's pictures in step with the frames.
import { hasPicture } from '../../decks/picture-faces';
import type { Bitmap } from '../../records/bitmap';
import type { Capabilities } from '../../stdio/capabilities';
import { widthOf } from '../../text/width';
import { centredIn, inset, overlap, type Rect } from '../scene/geometry';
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

/** The part of a card that its picture takes. The number and the tag keep their corners. */
function pictureRect({ rect, number }: CardView, isPhoto: boolean): Rect {
  const hasNumberBeside = rect.width >= 9 && (!isPhoto || rect.height < 6);
  const beside = isPhoto
    ? { ...rect, width: rect.width - NUMBER_WIDTH }
    : inset(rect, NUMBER_WIDTH - 1, 0);
  const room =
    number === '' ? rect : hasNumberBeside ? beside : { ...rect, height: rect.height - 1 };
  // On a card that is wide for the sake of words, cropping would leave only a strip.
  return centredIn(room, { width: Math.min(room.width, 3 * room.height + 2), height: room.height });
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
    const isPhoto = this.sources.photoOf(face) !== null;
    // In half blocks, the built-in pictures have pixel art of their own.
    const canShow =
      this.graphics?.protocol === 'blocks'
        ? isPhoto && colours === 256 && charset !== 'ascii'
        : isPhoto || hasPicture(face);
    const rect = pictureRect(card, isPhoto);
    return canShow && rect.height >= 2 ? { face, rect, paper } : null;
  }

  private loadLayer(): Layer.PictureLayer | null {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- painting cannot wait for an import
    const { PictureLayer } = require('./layer') as typeof Layer;
    return (this.layer ??= this.graphics && new PictureLayer(this.graphics, this.sources));
  }
}
