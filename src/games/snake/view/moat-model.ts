import { PlaneGeometry } from 'three';
import { DIRECTIONS, extrude, polygon, roundedRectangle, type Paint } from '../../../sdk';
import { isOpenEdge, type Board } from '../board';
import { group, solid, type Piece } from './piece';
import type { Theme } from './themes';

export const MOAT_WIDTH = 0.9;
export const KERB_WIDTH = 0.24;

/** How deep a snake lies at a point: it dives once it is past the edge of a lawn that wraps. */
export function depthAt(board: Board, x: number, z: number): number {
  if (!board.wrap) return 0;
  const beyond = Math.max(0, Math.abs(x) - board.width / 2, Math.abs(z) - board.height / 2);
  return 1.15 * beyond * beyond;
}

/** In place of a wall on each open edge: lit water to dive into, with an arrow at the end of every row. */
export function moatModel(board: Board, theme: Theme): Piece[] {
  const [deep, shallow] = theme.water;
  return DIRECTIONS.filter((side) => isOpenEdge(board, side)).map((side) => {
    const [along, away] = side % 2 === 0 ? [board.width, board.height] : [board.height, board.width];
    const strip = (from: number, to: number, y: number, how: Paint): Piece =>
      solid(new PlaneGeometry(along + 2 * to, to - from), how)
        .rotateX(-Math.PI / 2)
        .translate(0, y, -(from + to) / 2);
    const chevron = polygon([0, 0.14], [-0.22, -0.06], [-0.15, -0.14], [0, 0], [0.15, -0.14], [0.22, -0.06]);
    const arrow = solid(extrude(chevron, { height: 0.015, bevel: 0, bevelSegments: 0 }), {
      color: shallow,
      glow: 0.3,
    });
    const arrows = Array.from({ length: along }, (_, row) => group([arrow]).translate(row - (along - 1) / 2, 0, -0.52));
    const kerb = extrude(roundedRectangle(along + 2 * MOAT_WIDTH, KERB_WIDTH, 0.06), {
      height: 0.16,
      bevel: 0.05,
      curveSegments: 2,
    });
    return group([
      strip(0.15, MOAT_WIDTH, -0.012, { color: deep }),
      strip(0, 0.2, -0.004, { color: shallow, glow: 0.08 }),
      strip(0, 0.05, 0.004, { color: 0xd8fbff, glow: 0.4 }),
      solid(kerb, theme.stone).translate(0, 0, -MOAT_WIDTH - KERB_WIDTH / 2),
      ...arrows,
    ])
      .translate(0, 0, -away / 2)
      .rotateY((-side * Math.PI) / 2);
  });
}
