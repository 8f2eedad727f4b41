import { isWithin, type AlbumOutline } from '../../../records/album';
import type { ListSource } from '../../../records/list-source';
import type { Effect } from '../../effects/effect';
import type { Extent } from '../../scene/geometry';

export interface State {
  readonly source: ListSource;
  /** What goes on once the photos are accepted. Without it, the screen below is told of the album. */
  readonly then: Effect | null;
  readonly outline: AlbumOutline | null;
  /** The ways of the folders with a tick, and of the photos that are hidden. */
  readonly ticked: ReadonlySet<string>;
  readonly hidden: ReadonlySet<string>;
  readonly isShared: boolean;
  /** The cursor's place among the photos of the folder in focus. Null while it is among the folders. */
  readonly cursor: number | null;
  /** Whether each photo that was last loaded can be drawn, by its path. */
  readonly loaded: ReadonlyMap<string, boolean>;
  readonly isLoading: boolean;
}

/**
 * A folder with a tick shows only what would play. The row after the folders shows the photos that
 * were hidden when the page was opened.
 */
export function photosOfRow({ outline, ticked }: State, row: number): readonly string[] {
  const way = outline?.folders[row]?.way;
  if (!outline || way === undefined) return outline?.hidden ?? [];
  const inside = outline.folders.filter((folder) => isWithin(folder.way, way));
  return inside.flatMap((folder) =>
    ticked.has(folder.way) || !ticked.has(way) ? folder.photos : [],
  );
}

export const photosOnAPage = ({ width, height }: Extent): number =>
  width >= 130 && height >= 40 ? 12 : 6;

/** The page of the row's photos that the cursor is on, and the place of its first. */
export function pageOfPhotos(
  state: State,
  row: number,
  window: Extent,
): { ways: readonly string[]; first: number } {
  const size = photosOnAPage(window);
  const first = size * Math.floor((state.cursor ?? 0) / size);
  return { ways: photosOfRow(state, row).slice(first, first + size), first };
}

export const pathOf = ({ source }: State, way: string): string => `${source.path}/${way}`;

/** A tick holds for the folders inside too, but for those that sound private. */
export function toggleFolder(state: State, way: string): State {
  const inside = (state.outline?.folders ?? []).filter((folder) => isWithin(folder.way, way));
  const kept = inside.filter((folder) => folder.soundsPrivate && folder.way !== way);
  const ticked = new Set(state.ticked);
  for (const folder of inside)
    if (state.ticked.has(way)) ticked.delete(folder.way);
    else if (!kept.some((other) => isWithin(folder.way, other.way))) ticked.add(folder.way);
  return { ...state, ticked };
}

export function chosenCount({ outline, ticked, hidden }: State): number {
  const photos = (outline?.folders ?? []).flatMap((folder) =>
    ticked.has(folder.way) ? folder.photos : [],
  );
  return photos.filter((way) => !hidden.has(way)).length;
}
