/** The index of the first item with the least cost, or -1 if none costs less than `limit`. */
export function indexOfLeast<Item>(
  items: readonly Item[],
  costOf: (item: Item, index: number) => number,
  limit = Infinity,
): number {
  let found = -1;
  let least = limit;
  for (let index = 0; index < items.length; index++) {
    const cost = costOf(items[index]!, index);
    if (cost >= least) continue;
    found = index;
    least = cost;
  }
  return found;
}
