import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import pathfinding from 'pathfinding';
import { init, NavMeshQuery } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { Navigation, wallsOfGrid, type Box, type Point } from '../../src/navigation';

export interface Grid {
  width: number;
  height: number;
  /** 1 where blocked, row by row. */
  cells: Uint8Array;
}

export interface Planner {
  route(x1: number, y1: number, x2: number, y2: number): Point[];
  /** Runs before each query, outside the timing. */
  reset?(): void;
}

await init();

function boxesOf({ width, height, cells }: Grid, value: number): Box[] {
  return wallsOfGrid(width, height, (x, y) => cells[x + y * width] === value);
}

function facet(grid: Grid): Planner {
  const navigation = new Navigation({ width: grid.width, height: grid.height, walls: boxesOf(grid, 1) });
  return { route: (x1, y1, x2, y2) => navigation.route(x1, y1, x2, y2)?.corners ?? [] };
}

function l1({ width, height, cells }: Grid): Planner {
  const planner = createPlanner(ndarray(cells, [width, height], [1, width]));
  return {
    route(x1, y1, x2, y2) {
      const path: number[] = [];
      planner.search(x1 | 0, y1 | 0, x2 | 0, y2 | 0, path);
      const points: Point[] = [];
      for (let i = 0; i < path.length; i += 2) points.push({ x: path[i]! + 0.5, y: path[i + 1]! + 0.5 });
      return points;
    },
  };
}

function onGrid(finderName: 'AStarFinder' | 'JumpPointFinder'): (grid: Grid) => Planner {
  return ({ width, height, cells }) => {
    const rows = Array.from({ length: height }, (_, y) => cells.subarray(y * width, (y + 1) * width));
    const grid = new pathfinding.Grid(rows);
    const finder = new pathfinding[finderName]({
      diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
      heuristic: pathfinding.Heuristic.octile,
    });
    const open = grid.nodes.flat().filter((node) => node.walkable);
    return {
      // A search spoils its grid. The library's remedy is a clone for each query, which costs more than most searches.
      reset() {
        for (const node of open) {
          if (!node.opened) continue;
          node.opened = node.closed = false;
          node.parent = node.g = node.h = node.f = 0;
        }
      },
      route: (x1, y1, x2, y2) =>
        finder.findPath(x1 | 0, y1 | 0, x2 | 0, y2 | 0, grid).map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 })),
    };
  };
}

/** One voxel a cell, no erosion and no smoothing of outlines, so that the mesh is the map. */
function recast(grid: Grid): Planner {
  const positions: number[] = [];
  const indices: number[] = [];
  const addQuad = ({ x0, y0, x1, y1 }: Box, height: number, order: number[]): void => {
    indices.push(...order.map((corner) => positions.length / 3 + corner));
    for (const x of [x0 + 0.1, x1 - 0.1]) positions.push(x, height, y0 + 0.1, x, height, y1 - 0.1);
  };
  addQuad({ x0: 0, y0: 0, x1: grid.width, y1: grid.height }, 0, [0, 1, 2, 2, 1, 3]);
  // A low ceiling blocks a cell without making ledges of its neighbours.
  for (const wall of boxesOf(grid, 1)) addQuad(wall, 1, [0, 2, 1, 2, 3, 1]);
  const { navMesh, error } = generateSoloNavMesh(positions, indices, {
    bounds: [
      [0, 0, 0],
      [grid.width, 4, grid.height],
    ],
    cs: 1,
    ch: 0.5,
    walkableRadius: 0,
    walkableHeight: 4,
    walkableClimb: 0,
    maxSimplificationError: 0.1,
    maxEdgeLen: 0,
    minRegionArea: 0,
  });
  if (!navMesh) throw new Error(error);
  const query = new NavMeshQuery(navMesh, { maxNodes: 16_384 });
  const limits = { maxPathPolys: 1024, maxStraightPathPoints: 256 };
  return {
    route: (x1, y1, x2, y2) =>
      query.computePath({ x: x1, y: 0, z: y1 }, { x: x2, y: 0, z: y2 }, limits).path.map(({ x, z }) => ({ x, y: z })),
  };
}

/** Each builds its planner from the same cells. Ours is first. */
export const LIBRARIES: Record<string, (grid: Grid) => Planner> = {
  'facet-arcade': facet,
  'l1-path-finder': l1,
  'pathfinding A*': onGrid('AStarFinder'),
  'pathfinding jump point': onGrid('JumpPointFinder'),
  'recast-navigation': recast,
};
