import { Vector3, type BufferAttribute } from 'three';

const MOST_CANDIDATES = 3000;

/** Vertices in an order of which every beginning covers the model evenly. */
export interface Spread {
  vertices: number[];
  /** For each vertex, the distance to the nearest one before it. It never grows. */
  gaps: number[];
}

/** Farthest-point sampling of the first `count` vertices. Those at the same place count as one. */
export function spreadVertices(position: BufferAttribute, count: number, most: number): Spread {
  const step = Math.ceil(count / MOST_CANDIDATES);
  const candidates = Array.from({ length: Math.ceil(count / step) || 0 }, (_, index) => ({
    vertex: index * step,
    place: new Vector3().fromBufferAttribute(position, index * step),
    gap: Infinity,
  }));
  const spread: Spread = { vertices: [], gaps: [] };
  // The highest comes first, as the one most likely to be seen.
  let next = candidates.reduce((best, each) => (each.place.y > best!.place.y ? each : best), candidates[0]);
  while (next && next.gap > 1e-5 && spread.vertices.length < most) {
    const { vertex, place, gap } = next;
    spread.vertices.push(vertex);
    spread.gaps.push(gap);
    next.gap = 0;
    for (const candidate of candidates) {
      candidate.gap = Math.min(candidate.gap, candidate.place.distanceTo(place));
      if (candidate.gap > next.gap) next = candidate;
    }
  }
  return spread;
}
