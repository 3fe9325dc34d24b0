import {
  cellsApart,
  clamp,
  damp,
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

/** A place on the lawn. */
export interface Spot {
  x: number;
  z: number;
}

/** A run of the line between two crossings of the lawn's edge. Distances are in cells behind the neck. */
export interface Stretch {
  from: number;
  to: number;
  /** A negative distance is ahead of the neck. */
  locate(behind: number): Spot;
}

/** The point `through` of the way across a cell, from the side of its `front` neighbour to that of its `back` one. */
function across(front: Spot, { x, z }: Spot, back: Spot, through: number): Spot {
  const isStraight = front.x === back.x || front.z === back.z;
  const toFront = 0.5 - 0.5 * (isStraight ? through : Math.sin((through * Math.PI) / 2));
  const toBack = 0.5 - 0.5 * (isStraight ? 1 - through : Math.cos((through * Math.PI) / 2));
  return {
    x: x + (front.x - x) * toFront + (back.x - x) * toBack,
    z: z + (front.z - z) * toFront + (back.z - z) * toBack,
  };
}

function onwards({ x, z }: Spot, way: Direction, cells: number): Spot {
  return { x: x + cells * STEP_X[way], z: z + cells * STEP_Y[way] };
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
  /** The latest that the view was given, which need not be the same object as before. */
  state: SnakeState;
  private readonly seat: number;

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

  restart(state: SnakeState): void {
    this.state = state;
    this.travelled = this.due(1);
    this.length = this.snake.body.length - 1;
  }

  follow(state: SnakeState, alpha: number, seconds: number): void {
    this.state = state;
    const due = this.due(alpha);
    // A corrected prediction may have fewer moves than were drawn.
    this.travelled = Math.min(this.travelled, Math.max(due, this.snake.moves));
    const cruising = this.travelled + (seconds * TICKS_PER_SECOND) / state.ticksPerMove;
    const next = clamp(damp(cruising, due, CATCH_UP_RATE, seconds), due - MOST_BEHIND, due);
    this.stride = Math.max(0, next - this.travelled);
    this.travelled += this.stride;
    this.lag = due - next;
    const length = this.snake.body.length - 1;
    // Growing no faster than the snake travels keeps the tail from sliding backwards.
    this.length =
      this.length > length
        ? damp(this.length, length, TRIM_RATE, seconds)
        : Math.min(length, this.length + this.stride);
  }

  /** From the head to the tail. There is one, unless the snake lies across an edge of the lawn. */
  stretches(): Stretch[] {
    const { layout, snake } = this;
    const trail = [...snake.body, ...snake.wake];
    const stretches: Stretch[] = [];
    let first = 0;
    trail.forEach((cell, index) => {
      const next = trail[index + 1];
      if (next !== undefined && (!layout.wrap || cellsApart(layout, cell, next) <= 1)) return;
      stretches.push(this.stretchOf(trail, first, index));
      first = index + 1;
    });
    return stretches;
  }

  private due(alpha: number): number {
    const { state, snake } = this;
    const progress = state.phase === 'moving' ? clamp((snake.timer + alpha) / state.ticksPerMove, 0, 1) : 1;
    const lunges = snake.crashedInto === 'headOn' && cellAhead(state, snake) !== state.snakes[1 - this.seat]!.body[0];
    return Math.max(0, snake.moves - 1 + progress) + (lunges ? LUNGE : 0);
  }

  /** It carries straight on past either end. */
  private stretchOf(trail: readonly number[], first: number, last: number): Stretch {
    const { layout, snake } = this;
    const neck = snake.moves + 0.5 - this.travelled;
    const isTail = last === trail.length - 1;
    const way = (from: number, to: number): Direction => directionTo(layout, trail[from]!, trail[to]!);
    const forwards = first === 0 ? (snake.turns[0] ?? snake.heading) : way(first, first - 1);
    const backwards = isTail ? opposite(way(last, last - 1)) : way(last, last + 1);
    const centres = trail.slice(first, last + 1).map((cell) => ({ x: worldX(layout, cell), z: worldZ(layout, cell) }));
    const centre = (index: number): Spot => {
      if (index < first) return onwards(centres[0]!, forwards, first - index);
      return index > last ? onwards(centres.at(-1)!, backwards, index - last) : centres[index - first]!;
    };
    return {
      from: first === 0 ? -Infinity : first - 0.5 - OVERHANG - neck,
      to: isTail ? Infinity : last + 0.5 + OVERHANG - neck,
      locate(behind) {
        const index = Math.round(neck + behind);
        return across(centre(index - 1), centre(index), centre(index + 1), neck + behind - index + 0.5);
      },
    };
  }
}
