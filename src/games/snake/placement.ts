import {
  breadthFirst,
  cellsWhere,
  DIRECTIONS,
  opposite,
  OUTSIDE,
  randomItem,
  type Direction,
  type Random,
} from '../../sdk/rules';
import type { Board } from './board';
import { movesFrom, pathsOf } from './paths';
import { currentLayout, type SnakeState } from './state';

/** In moves: never under a snake's nose, and never too far to reach in time. */
const NEAREST = 4;
const FURTHEST = 20;
/** The most moves by which one snake may be nearer than the other to something new. */
export const MOST_HEAD_START = 3;

/** One of the cells with the highest mark, or `OUTSIDE` if all are 0. */
function drawBest(board: Board, marks: readonly number[], random: Random): number {
  const best = marks.reduce((most, mark) => Math.max(most, mark));
  if (best === 0) return OUTSIDE;
  const cells = cellsWhere(board, (cell) => marks[cell] === best);
  return randomItem(random, cells);
}

/** The cells that a head can get to. It cannot reverse, so the search has a node for each way into each cell. */
function reachableCells(board: Board, head: number, heading: Direction): number[] {
  const { links } = pathsOf(board);
  const { order } = breadthFirst(4 * links.length, [4 * head + heading], (node, reach) => {
    for (const direction of DIRECTIONS) {
      const next = links[node >> 2]![direction]!;
      if (next !== OUTSIDE && opposite(direction) !== node % 4) reach(4 * next + direction);
    }
  });
  return order.map((node) => node >> 2);
}

/**
 * A random free cell that the snake can get to, or `OUTSIDE` if there is none.
 * A meal in a blind alley would be the snake's last, so those cells come only when no other is free.
 */
export function chooseFrogCell(board: Board, body: readonly number[], heading: Direction, random: Random): number {
  const { deadEnds } = pathsOf(board);
  const marks = board.cells.map(() => 0);
  for (const cell of reachableCells(board, body[0]!, heading)) marks[cell] = deadEnds.has(cell) ? 1 : 2;
  for (const cell of body) marks[cell] = 0;
  return drawBest(board, marks, random);
}

/** A free cell that is out of blind alleys, fair to every snake and at a good distance, in that order of weight. */
export function chooseFairCell(state: SnakeState, isFleeting: boolean): number {
  const { snakes, frog, bonus, gift } = state;
  const layout = currentLayout(state);
  const { deadEnds } = pathsOf(layout);
  const first = movesFrom(layout, snakes[0]!.body[0]!);
  const second = snakes[1] ? movesFrom(layout, snakes[1].body[0]!) : first;
  const marks = layout.cells.map((_, cell) => {
    const nearest = Math.min(first[cell]!, second[cell]!);
    const isFree = nearest > 0 && cell !== frog && cell !== bonus?.cell && cell !== gift?.cell;
    const isFair = Math.abs(first[cell]! - second[cell]!) <= MOST_HEAD_START;
    const isInRange = nearest >= NEAREST && (!isFleeting || nearest <= FURTHEST);
    return isFree ? 1 + (deadEnds.has(cell) ? 0 : 4) + (isFair ? 2 : 0) + (isInRange ? 1 : 0) : 0;
  });
  for (const { body } of snakes) for (const cell of body) marks[cell] = 0;
  return drawBest(layout, marks, state.random);
}
