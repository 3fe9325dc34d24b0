import { countSteps, linkCells, OUTSIDE, type Links } from '../../sdk/rules';
import { nextCell, type Board } from './board';
import { isLawn } from './level';

/** What a garden's ground alone decides, and room to search it. */
export interface Paths {
  /** Onto lawn only. */
  readonly links: Links;
  /** 1 for each cell of a blind alley. */
  readonly deadEnds: Uint8Array;
  /** Scratch: a number a cell for each of two snakes, a byte a cell, and four numbers a cell. */
  readonly moves: readonly [Int32Array, Int32Array];
  readonly marks: Uint8Array;
  readonly queue: Int32Array;
}

/** Fills blind alleys in from their ends. */
function findDeadEnds(board: Board, links: Links): Uint8Array {
  const dead = new Uint8Array(board.cells.length);
  for (let first = 0; first < dead.length; first++) {
    for (let cell = first; isLawn(board, cell) && !dead[cell];) {
      let exits = 0;
      let exit = OUTSIDE;
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        if (links[link] === OUTSIDE || dead[links[link]!]) continue;
        exits++;
        exit = links[link]!;
      }
      if (exits > 1) break;
      dead[cell] = 1;
      cell = exit;
    }
  }
  return dead;
}

/** Kept out of the state, which stays plain data. */
const known = new WeakMap<Board, Paths>();

function chart(board: Board): Paths {
  const size = board.cells.length;
  const links = linkCells(board, (cell, direction) => {
    const next = nextCell(board, cell, direction);
    return isLawn(board, next) ? next : OUTSIDE;
  });
  return {
    links,
    deadEnds: findDeadEnds(board, links),
    moves: [new Int32Array(size), new Int32Array(size)],
    marks: new Uint8Array(size),
    queue: new Int32Array(4 * size + 1),
  };
}

export function pathsOf(board: Board): Paths {
  if (!known.has(board)) known.set(board, chart(board));
  return known.get(board)!;
}

/** The fewest moves from `start` to each cell over the lawn; -1 where there is no way. */
export function movesFrom(
  board: Board,
  start: number,
  into: Int32Array = new Int32Array(board.cells.length),
): Int32Array {
  const { links, queue } = pathsOf(board);
  return countSteps(links, start, into, queue);
}
