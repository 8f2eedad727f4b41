// Decides which cards of a frame get a real picture, and keeps the terminal's pictures in step with the frames.
import { hasPicture } from '../../decks/picture-faces';
import type { Bitmap } from '../../records/bitmap';
import type { Capabilities } from '../../stdio/capabilities';
import { widthOf } from '../../text/width';
import { centredIn, inset, overlap, type Rect } from '../scene/geometry';
import type { CardView, Scene } from '../scene/scene';
import type { Placed } from './painter';
import type * as Layer from './layer';

export interface PictureSources {
  /** Where the build has put the drawings. */
  readonly folder: string;
  photoOf(face: string): Bitmap | null;
}

/** The cells that a card's number takes, with its margins. */
const NUMBER_WIDTH = 4;
/** Pictures are encoded ahead of their turn one at a time, so that input is served in between. */
const PREPARE_EVERY_MS = 40;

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
  private graphics: Layer.Graphics | null = null;
  private covers: readonly Rect[] = [];
  private placed: Placed[] = [];
  private erased = '';
  private prepared = '';
  private preparing: NodeJS.Timeout | undefined;

  constructor(
    private readonly capabilities: Capabilities,
    private readonly sources: PictureSources,
  ) {}

  startFrame({ panels = [], labels }: Scene, graphics: Layer.Graphics): void {
    if (JSON.stringify(graphics) !== JSON.stringify(this.graphics)) {
      this.erased = this.clear();
      [this.layer, this.graphics, this.prepared] = [null, graphics, ''];
    }
    const texts = labels.map(({ x, y, text }) => ({ x, y, width: widthOf(text), height: 1 }));
    this.covers = [...panels.map(({ rect }) => inset(rect, -1, 0)), ...texts];
    this.placed = [];
  }

  /** Gives the cells that the card's picture will take, or null if it gets none in this frame. */
  place(card: CardView, paper: number | null): Rect | null {
    const placed = card.face === null || card.moved ? null : this.placeFor(card, card.face, paper);
    if (!placed || this.covers.some((cover) => overlap(cover, placed.rect))) return null;
    if (!this.loadLayer()?.encode(placed)) return null;
    this.placed.push(placed);
    return placed.rect;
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
    const next = () => {
      const placed = queue.shift();
      clearTimeout(this.preparing);
      if (placed)
        this.preparing = setTimeout(
          () => (this.loadLayer()?.encode(placed), next()),
          PREPARE_EVERY_MS,
        ).unref();
    };
    next();
  }

  /** The codes that take every picture off the screen. */
  clear(): string {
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
    const { graphics, sources } = this;
    return (this.layer ??=
      graphics && new PictureLayer(graphics, sources.folder, (face) => sources.photoOf(face)));
  }
}
