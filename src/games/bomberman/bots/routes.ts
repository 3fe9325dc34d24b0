import { DIRECTIONS, OUTSIDE, turned, type Direction, type Grid } from '../../../sdk/rules';
import { fallsAt, WARNING_TICKS } from '../closing';
import { NEVER, type Forecast } from '../forecast';
import { speedOf } from '../heroes';
import { openCell } from '../movement';
import { CELL, FLAME_TICKS, type Hero, type State } from '../state';

/** Time is counted in beats, each the time to cross a cell. The last stands for all that come after it. */
const LAST_BEAT = 30;
/** Ticks of room round a blast, for a start that is a little off the middle of its cell. */
const MARGIN = 3;
export const STAY = 4;

export type Move = Direction | typeof STAY;

/** Of routes that take as long, the first found is kept: straight on before a turn, and waiting first if safe. */
const WAIT_FIRST = [STAY, 0, 1, 2, 3];
const WAIT_LAST = [0, 1, 2, 3, STAY];

export interface Route {
  cell: number;
  beats: number;
  firstMove: Move;
}

/** A search through space and time for the cells that a hero can reach and then stay on, unharmed. */
export class Routes {
  private readonly grid: Grid;
  private readonly hero: Hero;
  private readonly beatTicks: number;
  /** For each cell, a bit for each beat during which it is deadly. */
  private readonly deadly: Int32Array;
  private allDeadly = 0;

  /** Starts from the flames, the blasts to come and the walls that fall within `foresight` ticks. */
  constructor(state: State, forecast: Forecast, hero: Hero, foresight = WARNING_TICKS) {
    const { grid, fire, clock, closing } = state;
    this.grid = grid;
    this.hero = hero;
    this.beatTicks = CELL / speedOf(hero);
    this.deadly = new Int32Array(grid.cells.length);
    fire.forEach((until, cell) => {
      if (until > clock) this.forbid(cell, 0, until - clock);
    });
    for (const { cell, ticks } of forecast.burns) this.forbid(cell, ticks, ticks + FLAME_TICKS);
    for (let index = state.closed; index < closing.length; index++) {
      const ticks = fallsAt(state, index) - clock;
      if (ticks > foresight) break;
      this.forbid(closing[index]!, ticks, NEVER);
    }
  }

  /** Makes a cell deadly between two times, in ticks from now. */
  forbid(cell: number, from: number, until: number): void {
    const first = Math.min(LAST_BEAT, Math.max(0, Math.round((from - MARGIN) / this.beatTicks)));
    const last = Math.min(LAST_BEAT, Math.round((until + MARGIN) / this.beatTicks));
    if (last < first) return;
    const beats = (-1 >>> (31 - last)) & (-1 << first);
    this.deadly[cell]! |= beats;
    // What stays deadly for good changes nothing after its first beat.
    this.allDeadly |= last === LAST_BEAT ? 1 << first : beats;
  }

  /** Forbids the cells that a walker could reach within some steps, each from the time at which it could be there. */
  shun(cell: number, from: number, pace: number, steps: number, until: number, came = OUTSIDE): void {
    this.forbid(cell, from, until);
    if (steps <= 0) return;
    for (const direction of DIRECTIONS) {
      const next = openCell(this.grid, cell, direction);
      if (next !== OUTSIDE && next !== came) this.shun(next, from + pace, pace, steps - 1, until, cell);
    }
  }

  isCalm(cell: number): boolean {
    return this.deadly[cell] === 0;
  }

  /**
   * Finds up to `most` refuges, nearest first, with `blocked` taken for a bomb's cell. Where there is none,
   * `lastResort` begins the route that lives longest.
   */
  search(most: number, blocked = OUTSIDE): { refuges: Route[]; lastResort: Move } {
    const { grid, hero, deadly } = this;
    const settled = Math.min(LAST_BEAT, 32 - Math.clz32(this.allDeadly));
    const seen = new Int32Array(deadly.length);
    const refuges = new Map<number, Route>();
    const queue: Route[] = [{ cell: hero.cell, beats: 0, firstMove: STAY }];
    for (const route of queue) {
      const { cell, beats, firstMove } = route;
      if (deadly[cell]! >> Math.min(beats, settled) === 0 && !refuges.has(cell)) refuges.set(cell, route);
      if (refuges.size === most) break;
      const bit = 1 << Math.min(beats + 1, settled);
      for (const turns of this.isCalm(cell) ? WAIT_FIRST : WAIT_LAST) {
        const move = turns === STAY ? STAY : turned(hero.facing, turns);
        const next = move === STAY ? cell : openCell(grid, cell, move);
        if (next === OUTSIDE || (next === blocked && next !== cell) || (seen[next]! | deadly[next]!) & bit) continue;
        seen[next]! |= bit;
        queue.push({ cell: next, beats: beats + 1, firstMove: beats === 0 ? move : firstMove });
      }
    }
    return { refuges: [...refuges.values()], lastResort: queue.at(-1)!.firstMove };
  }
}
