/** The index of the first item with the least cost, or -1 if none costs less than `limit`. */
export function indexOfLeast<Item>(
  items: readonly Item[],
  costOf: (item: Item, index: number) => number,
  limit = Infinity,
): number {
  let found = -1;
  let least = limit;
  items.forEach((item, index) => {
    const cost = costOf(item, index);
    if (cost >= least) return;
    found = index;
    least = cost;
  });
  return found;
}
