import { opposite, OUTSIDE, randomInt, type Direction, type Random } from '../../sdk/rules';
import type { Board } from './board';
import { movesFrom, pathsOf, type Paths } from './paths';
import { currentLayout, type SnakeState } from './state';

/** In moves: never under a snake's nose, and never too far to reach in time. */
const NEAREST = 4;
const FURTHEST = 20;
/** The most moves by which one snake may be nearer than the other to something new. */
export const MOST_HEAD_START = 3;

/** One of the cells with the highest mark, or `OUTSIDE` if all are 0. */
function drawBest(marks: Uint8Array, random: Random): number {
  let best = 1;
  let count = 0;
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell]! > best) count = 0;
    best = Math.max(best, marks[cell]!);
    if (marks[cell] === best) count++;
  }
  if (count === 0) return OUTSIDE;
  let cell = marks.indexOf(best);
  for (let skipped = randomInt(random, count); skipped > 0; skipped--) cell = marks.indexOf(best, cell + 1);
  return cell;
}

/** Marks the cells that a head can get to. It cannot reverse, so each has a bit for each way in. */
function markReach({ links, marks, queue }: Paths, head: number, heading: Direction): void {
  marks.fill(0);
  queue[0] = 4 * head + heading;
  for (let at = 0, end = 1; at < end; at++) {
    const back = opposite((queue[at]! & 3) as Direction);
    for (let direction = 0; direction < 4; direction++) {
      const next = links[(queue[at]! & ~3) + direction]!;
      if (direction === back || next === OUTSIDE || marks[next]! & (1 << direction)) continue;
      marks[next]! |= 1 << direction;
      queue[end++] = 4 * next + direction;
    }
  }
}

function unmark(marks: Uint8Array, body: readonly number[]): void {
  for (let index = 0; index < body.length; index++) marks[body[index]!] = 0;
}

/**
 * A random free cell that the snake can get to, or `OUTSIDE` if there is none.
 * A meal in a blind alley would be the snake's last, so those cells come only when no other is free.
 */
export function chooseFrogCell(board: Board, body: readonly number[], heading: Direction, random: Random): number {
  const paths = pathsOf(board);
  const { marks, deadEnds } = paths;

  markReach(paths, body[0]!, heading);
  for (let cell = 0; cell < marks.length; cell++) if (marks[cell]) marks[cell] = deadEnds[cell] ? 1 : 2;
  unmark(marks, body);
  return drawBest(marks, random);
}

/** A free cell that is out of blind alleys, fair to every snake and at a good distance, in that order of weight. */
export function chooseFairCell(state: SnakeState, isFleeting: boolean): number {
  const { snakes, frog, bonus, gift } = state;
  const layout = currentLayout(state);
  const { marks, deadEnds, moves } = pathsOf(layout);
  const first = movesFrom(layout, snakes[0]!.body[0]!, moves[0]);
  const second = snakes[1] ? movesFrom(layout, snakes[1].body[0]!, moves[1]) : first;
  for (let cell = 0; cell < marks.length; cell++) {
    const nearest = Math.min(first[cell]!, second[cell]!);
    const isFree = nearest > 0 && cell !== frog && cell !== bonus?.cell && cell !== gift?.cell;
    const isFair = Math.abs(first[cell]! - second[cell]!) <= MOST_HEAD_START;
    const isInRange = nearest >= NEAREST && (!isFleeting || nearest <= FURTHEST);
    marks[cell] = isFree ? 1 + (deadEnds[cell] ? 0 : 4) + (isFair ? 2 : 0) + (isInRange ? 1 : 0) : 0;
  }
  for (let seat = 0; seat < snakes.length; seat++) unmark(marks, snakes[seat]!.body);
  return drawBest(marks, state.random);
}
