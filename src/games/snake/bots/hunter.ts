import { opposite, randomUnit, turned, type Direction, type Random } from '../../../sdk/rules';
import { nextCell } from '../board';
import { isLawn } from '../level';
import { currentLayout, type Prize, type SnakeState } from '../state';
import { BENDS, Survey } from './survey';

/** Whether a prize will still be there after so many moves. */
export function isInTime(state: SnakeState, prize: Prize | null, steps: Int32Array): prize is Prize {
  return prize !== null && steps[prize.cell]! >= 0 && steps[prize.cell]! * state.ticksPerMove < prize.ticksLeft;
}

/** Plays alone, in any garden: the shortest way to each meal, as long as it leaves a way out. */
export class Hunter {
  private readonly random: Random;
  private readonly ways: Survey;
  private readonly afterwards: Survey;
  private readonly way: Int32Array;

  constructor(size: number, random: Random) {
    this.random = random;
    this.ways = new Survey(size);
    this.afterwards = new Survey(size);
    this.way = new Int32Array(size);
  }

  choose(state: SnakeState): Direction {
    const { bonus, gift, snake } = state;
    const { body, heading } = snake;
    const { steps } = this.ways
      .clear()
      .cover(body, body.length)
      .from(currentLayout(state), body[0]!, heading, body.length);
    const prize = isInTime(state, bonus, steps) ? bonus : isInTime(state, gift, steps) ? gift : null;
    return (prize && this.hunt(state, prize.cell)) ?? this.hunt(state, state.frog) ?? this.stall(state);
  }

  /** The first move of the shortest way to a cell, unless a meal there would leave the snake trapped. */
  private hunt(state: SnakeState, target: number): Direction | null {
    const { way, afterwards } = this;
    const { steps, entries } = this.ways;
    const layout = currentLayout(state);
    const { body } = state.snake;
    if ((steps[target] ?? -1) < 1) return null;
    let moves = 0;
    for (let cell = target; cell !== body[0]; cell = nextCell(layout, cell, opposite(entries[cell] as Direction))) {
      way[moves++] = cell;
    }
    const fed = body.length + 1;
    afterwards
      .clear()
      .cover(body, fed - moves)
      .cover(way, fed, moves);
    const isSafe =
      fed === state.lawnSize || afterwards.from(layout, target, entries[target] as Direction, fed).escape !== null;
    return isSafe ? (entries[way[moves - 1]!] as Direction) : null;
  }

  /** Plays for time on the long way round to the tail. A little chance keeps it from circling for ever. */
  private stall(state: SnakeState): Direction {
    const layout = currentLayout(state);
    const { body, heading } = state.snake;
    let best = heading;
    let bestWorth = -1;
    for (let bend = 0; bend < BENDS.length; bend++) {
      const direction = turned(heading, BENDS[bend]!);
      const next = nextCell(layout, body[0]!, direction);
      if (!isLawn(layout, next) || (next !== body.at(-1) && body.includes(next))) continue;
      const kept = next === state.frog ? body.length : body.length - 1;
      const { escape, room } = this.afterwards
        .clear()
        .cover(body, kept)
        .from(layout, next, direction, kept + 1);
      const worth = escape === null ? room : layout.cells.length + escape + 3 * randomUnit(this.random);
      if (worth <= bestWorth) continue;
      best = direction;
      bestWorth = worth;
    }
    return best;
  }
}
