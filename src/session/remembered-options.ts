// Reading a list with the options of last time, as far as they still suit the file.
import { openDeck, type OpenDeck } from '../decks/open';
import type { Result } from '../engine/result';
import type { ListOptions, ListOutline } from '../records/list-source';

export function outlineOf({ deck: { pairs }, list }: OpenDeck): ListOutline {
  const sample = [0, pairs.length >> 1, pairs.length - 1].map((at) => pairs[at]?.join('=') ?? '');
  return { columns: list?.columns ?? [], sample };
}

/**
 * Opens a file that has changed since `options` were chosen for it. Null if they no longer suit it.
 * Without the outline that it had then, only the encoding can be checked.
 */
export async function reopenChanged(
  path: string,
  options: ListOptions,
  before: ListOutline | undefined,
): Promise<Result<OpenDeck> | null> {
  const { previewList } = await import('../decks/reader');
  const fresh = await previewList(path, {});
  if (!fresh.ok) return fresh;
  const { encoding, ...others } = options;
  const kept = encoding && fresh.value.reading.encoding?.startsWith('utf-') ? others : options;

  const same = await openDeck(path, kept);
  if (!before) return same.ok ? same : null;
  if (same.ok && holdsSample(same.value, before)) {
    const now = outlineOf(same.value);
    const hasNewHeader =
      kept.header === false && fresh.value.reading.header && now.sample[0] !== before.sample[0];
    if (now.columns.join() === before.columns.join() && !hasNewHeader) return same;
  }

  // Columns may have been added or moved, and are found again by their headings.
  const columns = kept.columns?.replace(/\d+/g, (at) => before.columns[Number(at) - 1] ?? at);
  if (columns === kept.columns) return null;
  const moved = await openDeck(path, { ...kept, columns });
  return moved.ok && holdsSample(moved.value, before) ? moved : null;
}

/** Opens a list without the one option that is in the way, or else without any. Null if that fails too. */
export async function reopenWithFewer(
  path: string,
  options: ListOptions,
): Promise<{ opened: Result<OpenDeck>; dropped: ListOptions } | null> {
  const all = Object.entries(options);
  for (const dropped of [...all.map((option) => [option]), all]) {
    const kept = all.filter((option) => !dropped.includes(option));
    const opened = await openDeck(path, Object.fromEntries(kept));
    if (opened.ok) return { opened, dropped: Object.fromEntries(dropped) };
  }
  return null;
}

const holdsSample = ({ deck }: OpenDeck, { sample }: ListOutline) =>
  deck.pairs.some((pair) => sample.includes(pair.join('=')));
