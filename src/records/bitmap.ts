/** Pixels row by row, at four bytes each: red, green, blue and how solid it is. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}
