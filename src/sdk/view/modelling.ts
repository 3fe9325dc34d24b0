import { Shape, Vector2, type BufferGeometry } from 'three';
import { ellipse } from '../../stage/shapes';

/** Builds the left and the right of something, given -1 and 1 to multiply its x by. */
export function bothSides(build: (side: number) => BufferGeometry | BufferGeometry[]): BufferGeometry[] {
  return [-1, 1].flatMap(build);
}

/** Copies of a piece, evenly round the y axis. */
export function around(count: number, piece: BufferGeometry): BufferGeometry[] {
  return Array.from({ length: count }, (_, index) => piece.clone().rotateY((index * 2 * Math.PI) / count));
}

/** Cuts a hole in an outline, and returns the outline. */
export function pierced(outline: Shape, hole: Shape): Shape {
  outline.holes.push(hole);
  return outline;
}

export function hoop(outer: number, inner: number): Shape {
  return pierced(ellipse(outer), ellipse(inner));
}

/** Corners at even angles round the origin, the first on +y. */
export function polar(corners: number, radiusAt: (corner: number) => number): Shape {
  return new Shape(
    Array.from({ length: corners }, (_, corner) =>
      new Vector2(0, radiusAt(corner)).rotateAround(new Vector2(), (corner / corners) * 2 * Math.PI),
    ),
  );
}

export function star(points: number, outer: number, inner: number): Shape {
  return polar(points * 2, (corner) => (corner % 2 === 0 ? outer : inner));
}
