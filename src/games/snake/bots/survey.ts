import { OUTSIDE, turned, type Direction } from '../../../sdk/rules';
import type { Layout } from '../level';
import { pathsOf } from '../paths';

/** Straight on comes first, which gives the long lines that a person would steer. */
export const BENDS = [0, 1, -1] as const;

/** A search outwards from a head, which knows that each body cell frees up when the tail has passed it. */
export class Survey {
  /** Moves to each cell, or -1. */
  readonly steps: Int32Array;
  /** The direction in which each cell is entered. */
  readonly entries: Uint8Array;
  /** Moves to the nearest cell that a body will have left by then, from where the snake can follow a tail for ever. */
  escape: number | null = null;
  room = 0;
  private readonly freeAfter: Int32Array;
  private readonly queue: Int32Array;

  constructor(size: number) {
    this.steps = new Int32Array(size);
    this.entries = new Uint8Array(size);
    this.freeAfter = new Int32Array(size);
    this.queue = new Int32Array(size);
  }

  clear(): this {
    this.freeAfter.fill(0);
    return this;
  }

  /** Marks the cells of a body, of which the first is `length` moves from being free. */
  cover(cells: ArrayLike<number>, length: number, count = cells.length): this {
    for (let index = 0; index < Math.min(count, length); index++) this.freeAfter[cells[index]!] = length - index;
    return this;
  }

  /** Searches from a head that stays covered for `length` moves. */
  from(layout: Layout, head: number, heading: Direction, length: number): this {
    const { steps, entries, freeAfter, queue } = this;
    const { links } = pathsOf(layout);
    steps.fill(-1);
    freeAfter[head] = length;
    steps[head] = 0;
    entries[head] = heading;
    queue[0] = head;
    this.escape = null;
    this.room = 1;
    for (let index = 0; index < this.room; index++) {
      const cell = queue[index]!;
      const arrival = steps[cell]! + 1;
      for (let bend = 0; bend < BENDS.length; bend++) {
        const direction = turned(entries[cell] as Direction, BENDS[bend]!);
        const next = links[4 * cell + direction]!;
        if (next === OUTSIDE || steps[next] !== -1 || arrival < freeAfter[next]!) continue;
        if (freeAfter[next]! > 0) this.escape ??= arrival;
        steps[next] = arrival;
        entries[next] = direction;
        queue[this.room++] = next;
      }
    }
    return this;
  }
}
