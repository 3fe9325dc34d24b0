import { opposite, randomUnit, turned, type Direction, type Random } from '../../../sdk/rules';
import { nextCell } from '../board';
import { isLawn } from '../level';
import { currentLayout, type Prize, type SnakeState } from '../state';
import { BENDS, movedOn, survey, type Survey } from './survey';

/** Whether a prize will still be there after so many moves. */
export function isInTime(state: SnakeState, prize: Prize | null, steps: Int32Array): prize is Prize {
  return prize !== null && steps[prize.cell]! >= 0 && steps[prize.cell]! * state.ticksPerMove < prize.ticksLeft;
}

/** The first move of the shortest way to a cell, unless a meal there would leave the snake trapped. */
function approach(state: SnakeState, { steps, entries }: Survey, target: number): Direction | null {
  const layout = currentLayout(state);
  const { body } = state.snakes[0]!;
  if ((steps[target] ?? -1) < 1) return null;
  const way: number[] = [];
  for (let cell = target; cell !== body[0]; cell = nextCell(layout, cell, opposite(entries[cell] as Direction))) {
    way.push(cell);
  }
  const fed = [...way, ...body].slice(0, body.length + 1);
  const isSafe = fed.length === state.lawnSize || survey(layout, fed, entries[target] as Direction).escape !== null;
  return isSafe ? (entries[way.at(-1)!] as Direction) : null;
}

/** Plays for time on the long way round to the tail. A little chance keeps it from circling for ever. */
function stall(state: SnakeState, random: Random): Direction {
  const layout = currentLayout(state);
  const { body, heading } = state.snakes[0]!;
  let best = heading;
  let bestWorth = -1;
  for (const bend of BENDS) {
    const direction = turned(heading, bend);
    const next = nextCell(layout, body[0]!, direction);
    if (!isLawn(layout, next) || (next !== body.at(-1) && body.includes(next))) continue;
    const { escape, room } = survey(layout, movedOn(body, next, state.frog), direction);
    const worth = escape === null ? room : layout.cells.length + escape + 3 * randomUnit(random);
    if (worth > bestWorth) [best, bestWorth] = [direction, worth];
  }
  return best;
}

/** Plays alone, in any garden: the shortest way to each meal, as long as it leaves a way out. */
export function hunt(state: SnakeState, random: Random): Direction {
  const { body, heading } = state.snakes[0]!;
  const ways = survey(currentLayout(state), body, heading);
  const prize = [state.bonus, state.gift].find((each) => isInTime(state, each, ways.steps));
  return (prize && approach(state, ways, prize.cell)) ?? approach(state, ways, state.frog) ?? stall(state, random);
}
