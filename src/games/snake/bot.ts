import { directionButton, IDLE, press } from '../../core/command';
import { neighbour, turned, type Direction } from '../../core/grid';
import { createRandom, randomUnit, type Random } from '../../core/random';
import type { Player } from '../../core/rules';
import { isLawn, type Layout } from './level';
import { currentLayout, type SnakeState } from './rules';

/** Straight on comes first, which gives the long lines that a person would steer. */
const BENDS = [0, 1, -1];

interface Survey {
  /** Moves to each cell, or -1. */
  steps: Int32Array;
  /** The direction in which each cell is entered. */
  entries: Uint8Array;
  /** Moves to the nearest cell that the body will have left by then, from where it can chase its tail for ever. */
  escape: number | null;
  room: number;
}

/** Searches outwards from the head, knowing that each body cell frees up when the tail has passed it. */
function survey(layout: Layout, body: readonly number[], heading: Direction): Survey {
  const size = layout.cells.length;
  const freeAfter = new Int32Array(size);
  body.forEach((cell, index) => (freeAfter[cell] = body.length - index));
  const steps = new Int32Array(size).fill(-1);
  const entries = new Uint8Array(size);
  const queue = [body[0]!];
  steps[body[0]!] = 0;
  entries[body[0]!] = heading;
  let escape: number | null = null;
  for (const cell of queue) {
    const arrival = steps[cell]! + 1;
    for (const bend of BENDS) {
      const direction = turned(entries[cell] as Direction, bend);
      const next = neighbour(layout, cell, direction);
      if (!isLawn(layout, next) || steps[next] !== -1 || arrival < freeAfter[next]!) continue;
      if (freeAfter[next]! > 0) escape ??= arrival;
      steps[next] = arrival;
      entries[next] = direction;
      queue.push(next);
    }
  }
  return { steps, entries, escape, room: queue.length };
}

/** The first move of the shortest way to the frog, unless that meal would leave the snake trapped. */
function hunt(state: SnakeState): Direction | null {
  const layout = currentLayout(state);
  const { body, heading } = state.snake;
  const { steps, entries } = survey(layout, body, heading);
  if ((steps[state.frog] ?? -1) < 1) return null;
  const way: number[] = [];
  for (let cell = state.frog; cell !== body[0]; cell = neighbour(layout, cell, turned(entries[cell] as Direction, 2))) {
    way.push(cell);
  }
  const fed = [...way, ...body].slice(0, body.length + 1);
  const safe = fed.length === state.lawnSize || survey(layout, fed, entries[state.frog] as Direction).escape !== null;
  return safe ? (entries[way.at(-1)!] as Direction) : null;
}

/** Plays for time on the long way round to the tail. A little chance keeps it from circling for ever. */
function stall(state: SnakeState, random: Random): Direction {
  const layout = currentLayout(state);
  const { body, heading } = state.snake;
  let best = heading;
  let bestWorth = -1;
  for (const bend of BENDS) {
    const direction = turned(heading, bend);
    const next = neighbour(layout, body[0]!, direction);
    const rest = next === state.frog ? body : body.slice(0, -1);
    if (!isLawn(layout, next) || rest.includes(next)) continue;
    const { escape, room } = survey(layout, [next, ...rest], direction);
    const worth = escape === null ? room : layout.cells.length + escape + 3 * randomUnit(random);
    if (worth > bestWorth) [best, bestWorth] = [direction, worth];
  }
  return best;
}

export function createBot(seed: number): Player<SnakeState> {
  const random = createRandom(seed);
  return (state) => {
    // A turn moves the snake at once, so turning just as the timer runs out keeps an even pace.
    if (state.phase !== 'moving' || state.snake.timer < state.ticksPerMove - 1) return IDLE;
    const direction = hunt(state) ?? stall(state, random);
    return direction === state.snake.heading ? IDLE : press(directionButton(direction));
  };
}
