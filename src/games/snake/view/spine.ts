import {
  cellX,
  cellY,
  clamp,
  damp,
  Glide,
  opposite,
  STEP_X,
  STEP_Y,
  TICKS_PER_SECOND,
  worldX,
  worldZ,
  type Direction,
} from '../../../sdk';
import { directionTo } from '../board';
import { cellAhead } from '../hazards';
import type { Layout } from '../level';
import { currentLayout, type Snake, type SnakeState } from '../state';

const CATCH_UP_RATE = 15;
const TRIM_RATE = 9;
/** In cells. The rules keep a wake of about this length. */
const MOST_BEHIND = 2.5;
/** Two heads that go for one cell meet in the middle of it. */
const LUNGE = 0.45;
/** How far a stretch runs on past the edge of the lawn, by when it is under water. */
const OVERHANG = 1;

/** A place on the lawn. It is a class so that V8 keeps its fractions unboxed, whatever other `{ x, z }` hold. */
export class Spot {
  x = 0;
  z = 0;
}

/**
 * The line that the snake is drawn along: straight through its cells, and a quarter circle through each corner.
 * The neck stops at the edge of the head's cell, whose way out is not yet known, so a turn never bends what is drawn.
 * Where the lawn wraps, the line comes in stretches, one for each crossing, and `locate` works on the current one.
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
  private readonly glide = new Glide();
  private state: SnakeState;
  private readonly seat: number;
  /** The current stretch, counted from the head down the body and its wake. */
  private first = 0;
  private last = 0;
  /** The point being located, which of the trail's cells it was last in, and the middles of that and its neighbours. */
  private behind = 0;
  private index: number | null = null;
  private readonly front = new Spot();
  private readonly middle = new Spot();
  private readonly back = new Spot();

  constructor(state: SnakeState, seat = 0) {
    this.state = state;
    this.seat = seat;
    this.restart(state);
  }

  get snake(): Snake {
    return this.state.snakes[this.seat]!;
  }

  get layout(): Layout {
    return currentLayout(this.state);
  }

  /** How far behind the neck the current stretch starts. */
  get from(): number {
    return this.first === 0 ? -Infinity : this.first - 0.5 - OVERHANG - this.neck;
  }

  get to(): number {
    return this.last === this.trailEnd ? Infinity : this.last + 0.5 + OVERHANG - this.neck;
  }

  private get neck(): number {
    return this.snake.moves + 0.5 - this.travelled;
  }

  private get trailEnd(): number {
    return this.snake.body.length + this.snake.wake.length - 1;
  }

  restart(state: SnakeState): void {
    this.state = state;
    this.travelled = this.due(1);
    this.length = this.snake.body.length - 1;
    this.firstStretch();
  }

  follow(state: SnakeState, alpha: number, seconds: number): void {
    this.state = state;
    const due = this.due(alpha);
    const cruising = this.travelled + (seconds * TICKS_PER_SECOND) / state.ticksPerMove;
    this.glide.kept = Math.exp(-CATCH_UP_RATE * seconds);
    const next = clamp(this.glide.step(cruising, due), due - MOST_BEHIND, due);
    this.stride = Math.max(0, next - this.travelled);
    this.travelled += this.stride;
    this.lag = due - next;
    const length = this.snake.body.length - 1;
    // Growing no faster than the snake travels keeps the tail from sliding backwards.
    this.length =
      this.length > length
        ? damp(this.length, length, TRIM_RATE, seconds)
        : Math.min(length, this.length + this.stride);
    this.firstStretch();
  }

  /** Goes to the stretch that holds the head. */
  firstStretch(): void {
    this.last = -1;
    this.nextStretch();
  }

  /** Goes on towards the tail, or returns false after the last stretch. */
  nextStretch(): boolean {
    const { trailEnd, layout } = this;
    if (this.last >= trailEnd) return false;
    this.index = null;
    this.first = this.last + 1;
    for (this.last = layout.wrap ? this.first : trailEnd; this.last < trailEnd; this.last++) {
      const here = this.trailCell(this.last);
      const next = this.trailCell(this.last + 1);
      if (Math.abs(cellX(layout, here) - cellX(layout, next) + cellY(layout, here) - cellY(layout, next)) > 1) break;
    }
    return true;
  }

  /** Finds the point that lies `behind` cells behind the neck; a negative distance is ahead of it. */
  locate(behind: number, spot: Spot): Spot {
    // It only notes its number, so that it is small enough to be inlined: else that is boxed.
    this.behind = behind;
    return this.trace(spot);
  }

  private trace(spot: Spot): Spot {
    const along = this.neck + this.behind;
    const index = Math.round(along) | 0;
    if (index !== this.index) this.enter(index);
    const { x: frontX, z: frontZ } = this.front;
    const { x: backX, z: backZ } = this.back;
    const { x, z } = this.middle;
    const through = along - index + 0.5;
    const isStraight = frontX === backX || frontZ === backZ;
    const toFront = 0.5 - 0.5 * (isStraight ? through : Math.sin((through * Math.PI) / 2));
    const toBack = 0.5 - 0.5 * (isStraight ? 1 - through : Math.cos((through * Math.PI) / 2));
    spot.x = x + (frontX - x) * toFront + (backX - x) * toBack;
    spot.z = z + (frontZ - z) * toFront + (backZ - z) * toBack;
    return spot;
  }

  private enter(index: number): void {
    this.index = index;
    this.cellCentre(index - 1, this.front);
    this.cellCentre(index, this.middle);
    this.cellCentre(index + 1, this.back);
  }

  private due(alpha: number): number {
    const { state, snake } = this;
    const progress = state.phase === 'moving' ? clamp((snake.timer + alpha) / state.ticksPerMove, 0, 1) : 1;
    const lunges = snake.crashedInto === 'headOn' && cellAhead(state, snake) !== state.snakes[1 - this.seat]!.body[0];
    return Math.max(0, snake.moves - 1 + progress) + (lunges ? LUNGE : 0);
  }

  /** Counts from the head down the body and its wake, and carries straight on past either end of the stretch. */
  private cellCentre(index: number, spot: Spot): void {
    const { layout } = this;
    const known = clamp(index, this.first, this.last);
    const cell = this.trailCell(known);
    spot.x = worldX(layout, cell);
    spot.z = worldZ(layout, cell);
    if (index === known) return;
    const way = this.wayFrom(known, Math.sign(index - known));
    spot.x += Math.abs(index - known) * STEP_X[way];
    spot.z += Math.abs(index - known) * STEP_Y[way];
  }

  /** The direction in which the trail goes on, forwards (-1) or backwards (1). */
  private wayFrom(index: number, step: number): Direction {
    if (index + step < 0) return this.snake.turns[0] ?? this.snake.heading;
    if (index + step > this.trailEnd) return opposite(this.wayFrom(index, -1));
    return directionTo(this.layout, this.trailCell(index), this.trailCell(index + step));
  }

  private trailCell(index: number): number {
    const { body, wake } = this.snake;
    return index < body.length ? body[index]! : wake[index - body.length]!;
  }
}
