/** Pixels row by row, at four bytes each: red, green, blue and how solid it is. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly rgba: Uint8Array;
}

/** The small copy of an image from the player's files. */
export interface Photo extends Bitmap {
  /** For a drawing, which is never cropped: the red, green and blue of the plain ground that it lies on. */
  readonly ground?: readonly number[];
  /** In milliseconds, by the camera's clock. */
  readonly takenAt?: number;
  /** The mean colours by which it is compared. They are slow to work out, so the cache keeps them. */
  readonly grid?: readonly number[];
}
