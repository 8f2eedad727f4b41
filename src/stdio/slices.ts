/** Visits many items a slice at a time, and lets input be served between the slices. */
export async function forEachInSlices<Item>(
  items: Iterable<Item>,
  sliceLength: number,
  visit: (item: Item) => void,
): Promise<void> {
  let count = 0;
  for (const item of items) {
    visit(item);
    if (++count % sliceLength === 0) await new Promise((resolve) => setImmediate(resolve));
  }
}
