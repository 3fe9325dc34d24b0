import { breadthFirst, OUTSIDE, turned, type Direction } from '../../../sdk/rules';
import type { Layout } from '../level';
import { pathsOf } from '../paths';

/** Straight on comes first, which gives the long lines that a person would steer. */
export const BENDS = [0, 1, -1] as const;

export interface Survey {
  /** Moves to each cell, or -1. */
  steps: Int32Array;
  /** The direction in which each cell is entered. */
  entries: Uint8Array;
  /** Moves to the nearest cell that a body will have left by then, from where the snake can follow a tail for ever. */
  escape: number | null;
  /** How many cells it can get to. */
  room: number;
}

/**
 * Searches outwards from the head of a `body`, knowing that each cell of it, and of a rival's, frees up when the tail
 * has passed.
 */
export function survey(
  layout: Layout,
  body: readonly number[],
  heading: Direction,
  rival: readonly number[] = [],
): Survey {
  const { links } = pathsOf(layout);
  const freeAfter = new Int32Array(links.length);
  for (const cells of [body, rival]) cells.forEach((cell, index) => (freeAfter[cell] = cells.length - index));
  const entries = new Uint8Array(links.length);
  entries[body[0]!] = heading;
  let escape: number | null = null;
  const { steps, order } = breadthFirst(links.length, [body[0]!], (cell, reach, moves) => {
    for (const bend of BENDS) {
      const direction = turned(entries[cell] as Direction, bend);
      const next = links[cell]![direction]!;
      if (next === OUTSIDE || moves + 1 < freeAfter[next]! || !reach(next)) continue;
      if (freeAfter[next]! > 0) escape ??= moves + 1;
      entries[next] = direction;
    }
  });
  return { steps, entries, escape, room: order.length };
}

/** A body once its head has moved onto `next`. */
export function movedOn(body: readonly number[], next: number, frog: number): number[] {
  return [next, ...(next === frog ? body : body.slice(0, -1))];
}
