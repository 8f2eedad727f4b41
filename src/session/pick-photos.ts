// Which photos of an album get onto a board.
import { isInCloud } from '../decks/photo-files';
import { accept, type Result } from '../engine/result';
import type { Likeness } from '../photos/alike';
import type { PhotoSet } from './photo-set';

/** After this many near ones, as in a time-lapse, the search for better photos ends. */
const MOST_PUT_BACK = 200;

/**
 * Goes through the shuffle until `count` photos can share a board. One that cannot be used, or is a
 * copy of another, is passed over. One that is near another, or still in the cloud, goes to the back.
 * Every deal finds that out anew, so a seed does not depend on what is cached.
 */
export async function pickPhotos(
  set: PhotoSet,
  shuffle: readonly string[],
  count: number,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Set<string>>> {
  const { isCopy, isNear, likenessOf } = await import('../photos/load');
  const picked = new Map<string, Likeness>();
  const [near, inCloud]: [string[], string[]] = [[], []];

  function* onDisk(): Generator<string> {
    for (const face of shuffle)
      if (isInCloud(set.pathOf(face) ?? '')) inCloud.push(face);
      else yield face;
  }

  function consider(face: string, mayBeNear: boolean): void {
    const photo = set.photoOf(face);
    if (!photo) return;
    const likeness = likenessOf(set.pathOf(face) ?? '', photo);
    const meets = (test: typeof isCopy) =>
      [...picked.values()].some((other) => test(likeness, other));
    if (meets(isCopy)) return set.unload(face);
    if (mayBeNear || near.length >= MOST_PUT_BACK || !meets(isNear))
      return void picked.set(face, likeness);
    // Only those that may still be needed keep their pixels.
    if (near.push(face) > count) set.unload(face);
  }

  for (const faces of [onDisk(), inCloud, near]) {
    for (const batch of inBatches(faces, () => count - picked.size)) {
      const before = picked.size;
      let done = 0;
      const loaded = await set.load(batch, () => onProgress(before + ++done, count));
      if (!loaded.ok) return loaded;
      for (const face of batch) consider(face, faces === near);
    }
  }
  return accept(new Set(picked.keys()));
}

/** Takes as many items at a time as are still wanted, until none are. */
function* inBatches<Item>(items: Iterable<Item>, wanted: () => number): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (wanted() === 0) return;
    if (batch.push(item) < wanted()) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
