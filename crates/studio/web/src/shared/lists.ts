/** The item at an index that the caller knows to be in range. */
export function at<T>(list: ArrayLike<T>, index: number): T {
  const item = list[index];
  if (item === undefined) throw new RangeError(`no item ${index} among ${list.length}`);
  return item;
}

export const range = (length: number) => Array.from({ length }, (_, index) => index);

export const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));
