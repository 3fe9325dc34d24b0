import { breadthFirst, DIRECTIONS, OUTSIDE } from '../../sdk/rules';
import { nextCell, type Board } from './board';
import { isLawn } from './level';

/** What a garden's ground alone decides. */
interface Paths {
  /** By cell and direction, the lawn that a move leads to, or `OUTSIDE`. */
  readonly links: readonly number[][];
  /** The cells of blind alleys. */
  readonly deadEnds: ReadonlySet<number>;
}

/** Fills blind alleys in from their ends. */
function findDeadEnds(board: Board, links: Paths['links']): Set<number> {
  const dead = new Set<number>();
  for (let cell of board.cells.keys()) {
    while (isLawn(board, cell) && !dead.has(cell)) {
      const exits = links[cell]!.filter((next) => next !== OUTSIDE && !dead.has(next));
      if (exits.length > 1) break;
      dead.add(cell);
      cell = exits[0] ?? OUTSIDE;
    }
  }
  return dead;
}

/** Bots search a garden several times a move. This is kept out of the state, which stays plain data. */
const known = new WeakMap<Board, Paths>();

export function pathsOf(board: Board): Paths {
  if (!known.has(board)) {
    const links = board.cells.map((_, cell) =>
      DIRECTIONS.map((direction) => nextCell(board, cell, direction)).map((next) =>
        isLawn(board, next) ? next : OUTSIDE,
      ),
    );
    known.set(board, { links, deadEnds: findDeadEnds(board, links) });
  }
  return known.get(board)!;
}

/** The fewest moves from `start` to each cell over the lawn; -1 where there is no way. */
export function movesFrom(board: Board, start: number): Int32Array {
  const { links } = pathsOf(board);
  return breadthFirst(links.length, [start], (cell, reach) => links[cell]!.forEach(reach)).steps;
}
