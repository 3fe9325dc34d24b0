import { STEP_X, STEP_Y, worldX, worldZ } from '../../../core/grid';
import { TICKS_PER_SECOND } from '../../../core/rules';
import { clamp, damp } from '../../../stage/easing';
import { currentLayout, type SnakeState } from '../rules';

const CATCH_UP_RATE = 15;
/** In cells. The rules keep a wake of about this length. */
const MOST_BEHIND = 2.5;

export interface Spot {
  x: number;
  z: number;
}

/**
 * The line that the snake is drawn along: straight through its cells, and a quarter circle through each corner.
 * The neck stops at the edge of the head's cell, whose way out is not yet known, so a turn never bends what is drawn.
 */
export class Spine {
  /** Cells travelled, as drawn. It runs behind the rules, and hurries when a turn cuts the timer short. */
  travelled = 0;
  /** The part of that which the last frame covered. */
  stride = 0;
  /** Cells still to be made up after a turn. */
  lag = 0;
  /** From the neck to the tip of the tail. */
  length = 0;
  private state: SnakeState;

  constructor(state: SnakeState) {
    this.state = state;
    this.restart(state);
  }

  restart({ snake }: SnakeState): void {
    this.travelled = snake.moves;
    this.length = snake.body.length - 1;
  }

  follow(state: SnakeState, alpha: number, seconds: number): void {
    this.state = state;
    const { snake, ticksPerMove, phase } = state;
    const progress = phase === 'moving' ? clamp((snake.timer + alpha) / ticksPerMove) : 1;
    const due = Math.max(0, snake.moves - 1 + progress);
    const cruising = this.travelled + (seconds * TICKS_PER_SECOND) / ticksPerMove;
    const next = clamp(damp(cruising, due, CATCH_UP_RATE, seconds), due - MOST_BEHIND, due);
    this.stride = Math.max(0, next - this.travelled);
    this.travelled += this.stride;
    this.lag = due - next;
    // Growing no faster than the snake travels keeps the tail from sliding backwards.
    this.length = Math.min(snake.body.length - 1, this.length + this.stride);
  }

  /** Finds the point that lies `behind` cells behind the neck; a negative distance is ahead of it. */
  locate(behind: number, spot: Spot): Spot {
    const along = this.state.snake.moves + 0.5 - this.travelled + behind;
    const index = Math.round(along);
    const { x: frontX, z: frontZ } = this.cellCentre(index - 1, spot);
    const { x: backX, z: backZ } = this.cellCentre(index + 1, spot);
    const { x, z } = this.cellCentre(index, spot);
    const through = along - index + 0.5;
    const isStraight = frontX === backX || frontZ === backZ;
    const toFront = 0.5 - 0.5 * (isStraight ? through : Math.sin((through * Math.PI) / 2));
    const toBack = 0.5 - 0.5 * (isStraight ? 1 - through : Math.cos((through * Math.PI) / 2));
    spot.x = x + (frontX - x) * toFront + (backX - x) * toBack;
    spot.z = z + (frontZ - z) * toFront + (backZ - z) * toBack;
    return spot;
  }

  /** Counts from the head down the body and its wake, and carries straight on past either end. */
  private cellCentre(index: number, spot: Spot): Spot {
    const layout = currentLayout(this.state);
    const { body, wake, heading } = this.state.snake;
    const known = clamp(index, 0, body.length + wake.length - 1);
    const cell = this.trailCell(known);
    spot.x = worldX(layout, cell);
    spot.z = worldZ(layout, cell);
    if (index < 0) {
      spot.x -= index * STEP_X[heading];
      spot.z -= index * STEP_Y[heading];
    } else if (index > known) {
      spot.x += (index - known) * (spot.x - worldX(layout, this.trailCell(known - 1)));
      spot.z += (index - known) * (spot.z - worldZ(layout, this.trailCell(known - 1)));
    }
    return spot;
  }

  private trailCell(index: number): number {
    const { body, wake } = this.state.snake;
    return index < body.length ? body[index]! : wake[index - body.length]!;
  }
}
