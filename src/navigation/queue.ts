/** A binary heap of whole numbers that keeps its memory from one search to the next. */
export class Queue {
  size = 0;
  private readonly items: number[] = [];
  private readonly costs: number[] = [];

  push(item: number, cost: number): void {
    const { items, costs } = this;
    let at = this.size++;
    for (let parent = (at - 1) >> 1; at > 0 && costs[parent]! > cost; parent = (at - 1) >> 1) {
      items[at] = items[parent]!;
      costs[at] = costs[parent]!;
      at = parent;
    }
    items[at] = item;
    costs[at] = cost;
  }

  /** Takes the cheapest item. */
  pop(): number {
    const { items, costs } = this;
    const cheapest = items[0]!;
    const last = --this.size;
    const cost = costs[last]!;
    let at = 0;
    for (let child = 1; child < last; child = 2 * at + 1) {
      child += +(costs[child + 1]! < costs[child]!);
      if (costs[child]! >= cost) break;
      items[at] = items[child]!;
      costs[at] = costs[child]!;
      at = child;
    }
    items[at] = items[last]!;
    costs[at] = cost;
    return cheapest;
  }
}
