import { OUTSIDE } from '../../sdk/rules';
import { nextCell } from './board';
import { HEDGE, LAWN, POND } from './level';
import { currentLayout, type Hazard, type Snake, type SnakeState } from './state';

export function cellAhead(state: SnakeState, { body, heading }: Snake): number {
  return nextCell(currentLayout(state), body[0]!, heading);
}

/** The tail leaves its cell as a head comes in, unless its snake is growing. */
function stillCovers(state: SnakeState, snake: Snake, cell: number): boolean {
  return cell === snake.body.at(-1) ? cellAhead(state, snake) === state.frog : snake.body.includes(cell);
}

/** What a snake would hit if all moved on now. Nothing has moved yet, so the order of the seats cannot matter. */
export function hazardAhead(state: SnakeState, seat: number): Hazard | null {
  const snake = state.snakes[seat]!;
  const cell = cellAhead(state, snake);
  if (cell === OUTSIDE) return 'wall';
  const ground = currentLayout(state).cells[cell];
  if (ground !== LAWN) return ground === HEDGE ? 'hedge' : ground === POND ? 'pond' : 'urn';
  if (cell !== snake.body.at(-1) && snake.body.includes(cell)) return 'itself';
  const rival = state.snakes[1 - seat];
  if (!rival) return null;
  const rivalCell = cellAhead(state, rival);
  if (cell === rivalCell || (cell === rival.body[0] && rivalCell === snake.body[0])) return 'headOn';
  return stillCovers(state, rival, cell) ? 'rival' : null;
}
