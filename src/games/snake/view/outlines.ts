import { Shape, ShapeUtils, Vector2 } from 'three';
import {
  DIRECTIONS,
  flood,
  neighbour,
  STEP_X,
  STEP_Y,
  turned,
  worldX,
  worldZ,
  type Direction,
  type Grid,
} from '../../../sdk';

/** The patches of touching cells that hold one kind of ground. */
function patches(grid: Grid, ground: number): Set<number>[] {
  const seen = new Set<number>();
  const found: Set<number>[] = [];
  grid.cells.forEach((kind, first) => {
    if (kind !== ground || seen.has(first)) return;
    const { order } = flood(grid, [first], (cell) => grid.cells[cell] === ground);
    for (const cell of order) seen.add(cell);
    found.push(new Set(order));
  });
  return found;
}

/** Walks round each border of a patch, and returns its corners in the plane of `extrude`, moved in by `inset`. */
function borders(grid: Grid, patch: Set<number>, inset: number): Vector2[][] {
  const walked = new Set<number>();
  const loops: Vector2[][] = [];
  for (const firstCell of patch) {
    for (const firstSide of DIRECTIONS) {
      if (patch.has(neighbour(grid, firstCell, firstSide))) continue;
      const corners: Vector2[] = [];
      let cell = firstCell;
      let side: Direction = firstSide;
      while (!walked.has(cell * 4 + side)) {
        walked.add(cell * 4 + side);
        const along = turned(side, 1);
        const ahead = neighbour(grid, cell, along);
        const isOuterCorner = !patch.has(ahead);
        if (!isOuterCorner && !patch.has(neighbour(grid, ahead, side))) {
          cell = ahead;
          continue;
        }
        const forward = isOuterCorner ? 0.5 - inset : 0.5 + inset;
        const x = worldX(grid, cell) + STEP_X[side] * (0.5 - inset) + STEP_X[along] * forward;
        const z = worldZ(grid, cell) + STEP_Y[side] * (0.5 - inset) + STEP_Y[along] * forward;
        corners.push(new Vector2(x, -z));
        if (!isOuterCorner) cell = neighbour(grid, ahead, side);
        side = turned(side, isOuterCorner ? 1 : -1);
      }
      if (corners.length > 0) loops.push(corners);
    }
  }
  return loops;
}

function rounded(corners: readonly Vector2[], radius: number): Shape {
  const towards = (corner: Vector2, other: Vector2): Vector2 => other.clone().sub(corner).setLength(radius).add(corner);
  const shape = new Shape([towards(corners.at(-1)!, corners[0]!)]);
  corners.forEach((corner, index) => {
    const from = towards(corner, corners.at(index - 1)!);
    const to = towards(corner, corners[(index + 1) % corners.length]!);
    shape.lineTo(from.x, from.y).quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  return shape;
}

/** One outline with round corners for each patch, so that a hedge is one piece and not a row of cubes. */
export function outlinesOf(grid: Grid, ground: number, inset: number, radius: number): Shape[] {
  return patches(grid, ground).map((patch) => {
    const loops = borders(grid, patch, inset);
    const outer = loops.find((loop) => ShapeUtils.isClockWise(loop))!;
    const shape = rounded(outer, radius);
    for (const loop of loops) if (loop !== outer) shape.holes.push(rounded(loop, radius));
    return shape;
  });
}
