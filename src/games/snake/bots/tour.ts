import { OUTSIDE, randomInt, type Direction, type Random } from '../../../sdk/rules';
import { nextCell } from '../board';
import { LAWN, type Layout } from '../level';

/** A closed tour of every cell of an open lawn (a Hamiltonian cycle), which can be rewoven. */
export class Tour {
  /** The cells, in touring order. */
  readonly cells: Int32Array;
  /** Each cell's place in `cells`. */
  readonly places: Int32Array;
  /** `links[4 * cell + direction]` is the next cell that way. */
  readonly links: Int32Array;

  /** Every tour has as many light squares of the chequer as dark ones, so an odd lawn has none. */
  static fits({ width, height, cells }: Layout): boolean {
    return Math.min(width, height) > 1 && cells.length % 2 === 0 && cells.every((ground) => ground === LAWN);
  }

  /** Starts as a mower would: up and down in an even number of strips, and home along one edge. */
  constructor(layout: Layout) {
    const { width, height } = layout;
    const inColumns = width % 2 === 0;
    const [strips, length] = inColumns ? [width, height] : [height, width];
    const cellAt = (strip: number, along: number): number =>
      inColumns ? strip + along * width : along + strip * width;
    const tour: number[] = [];
    for (let strip = 0; strip < strips; strip++) {
      for (let along = 1; along < length; along++) tour.push(cellAt(strip, strip % 2 === 0 ? along : length - along));
    }
    for (let strip = strips - 1; strip >= 0; strip--) tour.push(cellAt(strip, 0));
    this.cells = Int32Array.from(tour);
    this.places = new Int32Array(tour.length);
    this.links = new Int32Array(4 * tour.length).map((_, link) => nextCell(layout, link >> 2, (link & 3) as Direction));
    this.index();
  }

  /** Whether a body lies along the tour in order, gaps allowed. The tour must start at its head. */
  carries(body: readonly number[]): boolean {
    for (let index = 2; index < body.length; index++) {
      if (this.places[body[index]!]! > this.places[body[index - 1]!]!) return false;
    }
    return true;
  }

  /** Whether each cell of a body will be free, with moves to spare, when its head comes round to it. */
  isClearOf(body: readonly number[], spare: number): boolean {
    for (let index = 1; index < body.length; index++) {
      if (this.places[body[index]!]! < body.length - index + spare) return false;
    }
    return true;
  }

  /** Becomes another tour, started at `first` and run forwards (1) or backwards (-1). */
  copy(other: Tour, first: number, way: 1 | -1): void {
    const size = this.cells.length;
    const start = other.places[first]! + size;
    for (let place = 0; place < size; place++) this.cells[place] = other.cells[(start + way * place) % size]!;
    this.index();
  }

  /**
   * Becomes another tour with one loop, from before the place `limit`, cut out and spliced in elsewhere before it. All other cells
   * keep their order. Returns false if the random try found no such loop.
   */
  reweave(other: Tour, limit: number, random: Random): boolean {
    const { cells, places, links } = other;
    const before = randomInt(random, limit);
    const after = places[links[4 * cells[before]! + randomInt(random, 4)]!] ?? 0;
    const length = after - before - 1;
    if (length < 2 || after > limit || !this.touch(cells[before + 1]!, cells[after - 1]!)) return false;

    const firstTry = randomInt(random, 4 * length);
    for (let tries = 0; tries < 4 * length; tries++) {
      const choice = (firstTry + tries) % (4 * length);
      const entry = choice >> 2;
      const host = links[4 * cells[before + 1 + entry]! + (choice & 3)]!;
      const place = host === OUTSIDE ? before : places[host]!;
      if (place >= limit || (place >= before && place < after)) continue;
      const exit = cells[before + 1 + ((entry + length - 1) % length)]!;
      if (!this.touch(exit, cells[(place + 1) % cells.length]!)) continue;
      let filled = 0;
      for (let kept = 0; kept < cells.length; kept = kept === before ? after : kept + 1) {
        this.cells[filled++] = cells[kept]!;
        if (kept !== place) continue;
        for (let along = 0; along < length; along++)
          this.cells[filled++] = cells[before + 1 + ((entry + along) % length)]!;
      }
      this.index();
      return true;
    }
    return false;
  }

  bends(): number {
    const { cells } = this;
    let bends = 0;
    for (let place = 2; place < cells.length; place++) {
      if (cells[place]! + cells[place - 2]! !== 2 * cells[place - 1]!) bends++;
    }
    return bends;
  }

  private touch(one: number, other: number): boolean {
    for (let link = 4 * one; link < 4 * one + 4; link++) if (this.links[link] === other) return true;
    return false;
  }

  private index(): void {
    for (let place = 0; place < this.cells.length; place++) this.places[this.cells[place]!] = place;
  }
}
