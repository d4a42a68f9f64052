/** A loop, since `Array.from` is several times slower and the models call this for every layer. */
export function range(length: number): number[] {
  const indices: number[] = [];
  while (indices.length + 1 <= length) indices.push(indices.length);
  return indices;
}

/** An element that must exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
