/** A binary heap of whole numbers that keeps its memory from one search to the next. */
export class Queue {
  private size = 0;
  private readonly items: number[] = [];
  private readonly costs: number[] = [];
  /** The cheapest item since the last pop waits outside the heap, since it is most often the next to be taken. */
  private isHolding = false;
  private heldItem = 0;
  private heldCost = 0;
  private newCost = 0;

  get isEmpty(): boolean {
    return this.size === 0 && !this.isHolding;
  }

  clear(): void {
    this.size = 0;
    this.isHolding = false;
  }

  /** Short enough for V8 to inline, which spares it an allocation for the cost. */
  push(item: number, cost: number): void {
    this.newCost = cost;
    this.add(item);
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

  private add(newItem: number): void {
    const { items, costs, isHolding, newCost } = this;
    const isCheapest = !(isHolding && newCost > this.heldCost);
    const item = isCheapest ? this.heldItem : newItem;
    const cost = isCheapest ? this.heldCost : newCost;
    if (isCheapest) {
      this.isHolding = true;
      this.heldItem = newItem;
      this.heldCost = newCost;
    }
    if (!isHolding) return;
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
