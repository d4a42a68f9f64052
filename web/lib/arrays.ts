export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** An element that must exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item ${index} among ${items.length}`);
  return item;
}
