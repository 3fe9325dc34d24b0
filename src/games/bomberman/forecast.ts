import { cellsApart, DIRECTIONS, neighbour, OUTSIDE } from '../../sdk/rules';
import { isVacant, SLIDE_TICKS } from './bomb-moves';
import { blastCell, isBurning, stopsBlast } from './bombs';
import { CRATE } from './level';
import { MODES } from './modes';
import { CHAIN_TICKS, FLAME_TICKS, type Bomb, type State } from './state';

/** A file may light thousands of bombs; a forecast follows this many of those near one cell. */
const MOST_BOMBS = 64;
const NEAR_CELLS = 5;
export const NEVER = 30_000;

/** A bomb as a forecast takes it, on the cell where it will go off. */
export interface Charge extends Pick<Bomb, 'cell' | 'fuse' | 'range'> {
  /** Absent for one that is only imagined. */
  bomb?: Bomb;
}

/** The danger map: when each cell will burn, chain reactions and crates that break on the way included. */
export interface Forecast {
  /** For each cell, the ticks until a blast first reaches it, or `NEVER`. */
  firstAt: Int16Array;
  /** Every blast on every cell, with the ticks until it. */
  burns: { cell: number; ticks: number; bomb?: Bomb }[];
}

/** The bombs round a cell, less those of other seats whose fuse is still above `unseenFuse`. */
export function chargesNear(state: State, near: number, seat = 0, unseenFuse = NEVER): Charge[] {
  const { bombs, grid } = state;
  // The heroes' own come last in the list, and must never be the ones left out.
  return bombs
    .filter(({ laid, cell }) => laid || bombs.length <= MOST_BOMBS || cellsApart(grid, cell, near) <= NEAR_CELLS)
    .filter(({ owner, fuse }) => owner === seat || fuse <= unseenFuse)
    .slice(-MOST_BOMBS)
    .toReversed()
    .map((bomb) => ({ cell: restingCell(state, bomb), fuse: bomb.fuse, range: bomb.range, bomb }));
}

/** Sets off the charges in the order in which they will go. */
export function forecastOf(state: State, charges: readonly Charge[]): Forecast {
  const { grid, fire, clock } = state;
  const firstAt = new Int16Array(grid.cells.length).fill(NEVER);
  const burns: Forecast['burns'] = [];
  const waiting = charges.map((charge) => ({
    ...charge,
    fuse: isBurning(state, charge.cell) ? Math.min(charge.fuse, CHAIN_TICKS) : charge.fuse,
  }));

  function burn(cell: number, { fuse: ticks, bomb }: Charge): void {
    firstAt[cell] = Math.min(firstAt[cell]!, ticks);
    burns.push({ cell, ticks, bomb });
    if (!MODES[state.mode].lethal) return;
    for (const other of waiting) if (other.cell === cell) other.fuse = Math.min(other.fuse, ticks + CHAIN_TICKS);
  }

  while (waiting.length > 0) {
    const charge = waiting.reduce((soonest, other) => (other.fuse < soonest.fuse ? other : soonest));
    waiting.splice(waiting.indexOf(charge), 1);
    burn(charge.cell, charge);
    for (const direction of DIRECTIONS) {
      let { cell } = charge;
      for (let reach = charge.range; reach > 0; reach--) {
        cell = blastCell(grid, cell, direction);
        if (cell === OUTSIDE) break;
        const clearsAt = grid.cells[cell] === CRATE ? firstAt[cell]! + FLAME_TICKS : fire[cell]! - clock;
        burn(cell, charge);
        if (stopsBlast(state, cell) && charge.fuse < clearsAt) break;
      }
    }
  }
  return { firstAt, burns };
}

/** Where a bomb will be when its fuse ends, if nobody steps in its way. */
function restingCell(state: State, bomb: Bomb): number {
  let { cell } = bomb;
  if (bomb.motion !== 'sliding') return cell;
  for (let ticks = bomb.travel; ticks <= bomb.fuse; ticks += SLIDE_TICKS) {
    const next = neighbour(state.grid, cell, bomb.heading);
    if (!isVacant(state, next)) break;
    cell = next;
  }
  return cell;
}
