/** A small, upright copy of a photo, with four bytes to a pixel. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}
