/** A binary heap of whole numbers that keeps its memory from one search to the next. */
export class Queue {
  private size = 0;
  private readonly items: number[] = [];
  private readonly costs: number[] = [];
  /** The cheapest item since the last pop waits outside the heap, since it is most often the next to be taken. */
  private isHolding = false;
  private heldItem = 0;
  private heldCost = 0;

  get isEmpty(): boolean {
    return this.size === 0 && !this.isHolding;
  }

  clear(): void {
    this.size = 0;
    this.isHolding = false;
  }

  push(item: number, cost: number): void {
    if (this.isHolding && cost > this.heldCost) return this.insert(item, cost);
    if (this.isHolding) this.insert(this.heldItem, this.heldCost);
    this.isHolding = true;
    this.heldItem = item;
    this.heldCost = cost;
  }

  /** Takes the cheapest item. */
  pop(): number {
    const { items, costs } = this;
    let item = this.heldItem;
    let cost = this.heldCost;
    if (!this.isHolding) {
      item = items[--this.size]!;
      cost = costs[this.size]!;
    }
    this.isHolding = false;
    const { size } = this;
    if (size === 0 || cost <= costs[0]!) return item;
    const cheapest = items[0]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size) child += +(costs[child + 1]! < costs[child]!);
      if (costs[child]! >= cost) break;
      items[at] = items[child]!;
      costs[at] = costs[child]!;
      at = child;
    }
    items[at] = item;
    costs[at] = cost;
    return cheapest;
  }

  private insert(item: number, cost: number): void {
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
}
