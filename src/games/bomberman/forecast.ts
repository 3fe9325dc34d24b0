import { cellsApart, neighbour, OUTSIDE, type Direction } from '../../sdk/rules';
import { isVacant, SLIDE_TICKS } from './bomb-moves';
import { blastCell, isBurning, stopsBlast } from './bombs';
import { CRATE } from './level';
import { MODES } from './modes';
import { CHAIN_TICKS, FLAME_TICKS, type Bomb, type State } from './state';

/** A file may light thousands of bombs; a forecast follows this many of those near one cell. */
const MOST_BOMBS = 64;
const NEAR_CELLS = 5;
export const NEVER = 30_000;

/** The danger map: when each cell will burn, chain reactions and crates that break on the way included. */
export class Forecast {
  /** For each cell, the ticks until a blast first reaches it, or `NEVER`. */
  readonly firstAt: Int16Array;
  /** Every blast on every cell, `count` of them: the cell, the ticks until it, and the bomb's place in the list. */
  readonly cells: number[] = [];
  readonly ticks: number[] = [];
  readonly causes: number[] = [];
  count = 0;
  /** Null for one that is only imagined. */
  readonly bombs: (Bomb | null)[] = [];

  private readonly bombCells = new Int32Array(MOST_BOMBS + 1);
  private readonly fuses = new Int32Array(MOST_BOMBS + 1);
  private readonly ranges = new Int32Array(MOST_BOMBS + 1);
  private bombCount = 0;

  constructor(cellCount: number) {
    this.firstAt = new Int16Array(cellCount).fill(NEVER);
  }

  /** Starts again from the bombs round a cell, less those of other seats whose fuse is still above `unseenFuse`. */
  observe(state: State, near: number, seat = 0, unseenFuse = NEVER): this {
    const { bombs } = state;
    this.bombCount = 0;
    // The heroes' own come last in the list, and must never be the ones left out.
    for (let index = bombs.length - 1; index >= 0 && this.bombCount < MOST_BOMBS; index--) {
      const bomb = bombs[index]!;
      const isLeftOut = !bomb.laid && bombs.length > MOST_BOMBS && cellsApart(state.grid, bomb.cell, near) > NEAR_CELLS;
      if (isLeftOut || (bomb.owner !== seat && bomb.fuse > unseenFuse)) continue;
      this.imagine(restingCell(state, bomb), bomb.fuse, bomb.range);
      this.bombs[this.bombCount - 1] = bomb;
    }
    return this;
  }

  /** Adds one bomb that is not there. */
  imagine(cell: number, fuse: number, range: number): this {
    const index = this.bombCount++;
    this.bombCells[index] = cell;
    this.fuses[index] = fuse;
    this.ranges[index] = range;
    this.bombs[index] = null;
    return this;
  }

  /** Sets off the bombs in the order in which they will go. */
  run(state: State): this {
    const { fuses, bombCount } = this;
    for (let index = 0; index < this.count; index++) this.firstAt[this.cells[index]!] = NEVER;
    this.count = 0;
    for (let index = 0; index < bombCount; index++) {
      if (isBurning(state, this.bombCells[index]!)) fuses[index] = Math.min(fuses[index]!, CHAIN_TICKS);
    }
    for (let done = 0; done < bombCount; done++) {
      let next = 0;
      for (let index = 1; index < bombCount; index++) if (fuses[index]! < fuses[next]!) next = index;
      const ticks = fuses[next]!;
      fuses[next] = NEVER;
      this.explode(state, next, ticks);
    }
    return this;
  }

  private explode(state: State, bomb: number, ticks: number): void {
    const origin = this.bombCells[bomb]!;
    this.burn(state, origin, ticks, bomb);
    for (let direction = 0 as Direction; direction < 4; direction++) {
      let cell = origin;
      for (let reach = this.ranges[bomb]!; reach > 0; reach--) {
        cell = blastCell(state.grid, cell, direction);
        if (cell === OUTSIDE) break;
        const clearsAt =
          state.grid.cells[cell] === CRATE ? this.firstAt[cell]! + FLAME_TICKS : state.fire[cell]! - state.clock;
        this.burn(state, cell, ticks, bomb);
        if (stopsBlast(state, cell) && ticks < clearsAt) break;
      }
    }
  }

  private burn({ mode }: State, cell: number, ticks: number, bomb: number): void {
    this.firstAt[cell] = Math.min(this.firstAt[cell]!, ticks);
    this.cells[this.count] = cell;
    this.ticks[this.count] = ticks;
    this.causes[this.count++] = bomb;
    if (!MODES[mode].lethal) return;
    for (let other = 0; other < this.bombCount; other++) {
      const fuse = this.fuses[other]!;
      if (this.bombCells[other] === cell && fuse !== NEVER) this.fuses[other] = Math.min(fuse, ticks + CHAIN_TICKS);
    }
  }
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
