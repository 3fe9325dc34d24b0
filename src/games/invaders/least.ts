/** The index of the first item with the least cost, or -1 if none costs less than `limit`. */
export function indexOfLeast<Item>(
  items: readonly Item[],
  costOf: (item: Item, index: number) => number,
  limit = Infinity,
): number {
  const costs = items.map(costOf);
  const least = Math.min(...costs);
  return least < limit ? costs.indexOf(least) : -1;
}
