import FlatQueue from 'flatqueue';

/**
 * A priority queue in which the cheapest item since the last pop waits outside the heap, since it is most often the
 * next to be taken. The order of equal costs decides `Route.work`, on which replays depend, so it must not change.
 */
export class Queue<Item> {
  private readonly heap = new FlatQueue<Item>();
  private held: Item | null = null;
  private heldCost = 0;

  get isEmpty(): boolean {
    return this.heap.length === 0 && this.held === null;
  }

  push(item: Item, cost: number): void {
    if (this.held !== null && cost > this.heldCost) return this.heap.push(item, cost);
    if (this.held !== null) this.heap.push(this.held, this.heldCost);
    this.held = item;
    this.heldCost = cost;
  }

  /** Takes the cheapest item. The held one goes last in the heap, from where a pop sinks it; the last wins a tie. */
  pop(): Item {
    const { heap } = this;
    if (this.held !== null) {
      heap.ids[heap.length] = this.held;
      heap.values[heap.length++] = this.heldCost;
      this.held = null;
    }
    return heap.values[heap.length - 1]! <= heap.values[0]! ? heap.ids[--heap.length]! : heap.pop()!;
  }
}
