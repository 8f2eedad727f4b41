// An album is the photos of a folder that its owner has chosen.

export interface AlbumChoice {
  /**
   * Whether each folder plays, by its way. One that is not named here follows the folder above it,
   * unless it lies at the top. Null until the owner has been asked.
   */
  readonly folders: Readonly<Record<string, boolean>> | null;
  /** The ways of single photos that never play. */
  readonly hidden: readonly string[];
  /** Every profile is offered it. */
  readonly isShared: boolean;
}

export const NO_CHOICE: AlbumChoice = { folders: null, hidden: [], isShared: false };

/** What the owner chooses from. */
export interface AlbumOutline {
  readonly path: string;
  /** Each is followed by those inside it. One without a photo in or below it is left out. */
  readonly folders: readonly OfferedFolder[];
  readonly hidden: readonly string[];
  readonly isShared: boolean;
  /** What programs keep for themselves, as a sentence, and perhaps advice. */
  readonly leftOut: readonly string[];
}

export interface OfferedFolder {
  readonly way: string;
  /** The ways of its own photos. */
  readonly photos: readonly string[];
  readonly isChosen: boolean;
  /** It has appeared at the top since the owner last chose. */
  readonly isNew: boolean;
  /** It gets no tick along with the folder above it. */
  readonly soundsPrivate: boolean;
}

/** The album's own folder holds no other, since its tick is for its own photos alone. */
export const isWithin = (way: string, folder: string): boolean =>
  folder === '' ? way === '' : way.startsWith(folder);

export const nameOfWay = (way: string): string => way.replace(/\/$/, '').split('/').at(-1) ?? '';

/** Null for the album's own folder, and for those at its top. */
export const folderAbove = (way: string): string | null =>
  /^(.+\/)[^/]+\/$/s.exec(way)?.[1] ?? null;
