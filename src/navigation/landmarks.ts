const COUNT = 8;
/** With fewer corners than this, a search is over before landmarks repay their upkeep. */
const MIN_CORNERS = 80;

/**
 * The distances from a few far-flung corners to all others. By the triangle inequality they bound the way left to the
 * goal, far better than a straight line does where the walls wind.
 */
export class Landmarks {
  /** At `COUNT * corner + landmark`. */
  private readonly table: Float64Array;
  private readonly toGoal = new Float64Array(COUNT);
  count = 0;

  /** `measure` gives the distances from one corner to all, or null once the time for that is spent. */
  constructor(regions: readonly number[], measure: (corner: number) => Float64Array | null) {
    this.table = new Float64Array(COUNT * regions.length);
    const sizes = new Map<number, number>();
    let largest = 0;
    let next = 0;
    regions.forEach((region, corner) => {
      const size = (sizes.get(region) ?? 0) + 1;
      sizes.set(region, size);
      if (size > largest) [largest, next] = [size, corner];
    });
    const nearest = new Float64Array(regions.length).fill(Infinity);
    for (; largest >= MIN_CORNERS && this.count < COUNT; this.count++) {
      const distances = measure(next);
      if (!distances) break;
      let farthest = 0;
      distances.forEach((distance, corner) => {
        this.table[COUNT * corner + this.count] = distance;
        const gap = (nearest[corner] = Math.min(nearest[corner]!, distance));
        if (gap > farthest && gap < Infinity) [farthest, next] = [gap, corner];
      });
    }
  }

  forgetGoal(): void {
    this.toGoal.fill(Infinity);
  }

  /** To be told of every corner that the goal sees, or of none. */
  sight(corner: number, distance: number): void {
    const { table, toGoal } = this;
    for (let i = 0; i < this.count; i++) toGoal[i] = Math.min(toGoal[i]!, table[COUNT * corner + i]! + distance);
  }

  /** Raises `bound`, a lower bound on the way from a corner to the goal. */
  tighten(corner: number, bound: number): number {
    const { table, toGoal } = this;
    for (let i = 0; i < this.count; i++) {
      const gap = Math.abs(table[COUNT * corner + i]! - toGoal[i]!);
      if (gap > bound && gap < Infinity) bound = gap;
    }
    return bound;
  }
}
