import { DIRECTIONS, OUTSIDE, turned, type Direction } from '../../../sdk/rules';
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

/** A search through space and time for the cells that a hero can reach and then stay on, unharmed. */
export class Routes {
  /** The refuges found, nearest first, `count` of them: the cell, the beats to it, and the first move there. */
  readonly cells: number[] = [];
  readonly beats: number[] = [];
  readonly firstMoves: number[] = [];
  count = 0;
  /** The first move of the route that lives longest, for when there is no refuge. */
  lastResort = STAY;

  /** For each cell, a bit for each beat during which it is deadly. */
  private readonly deadly: Int32Array;
  private readonly seen: Int32Array;
  private readonly queue: number[] = [];
  private beatTicks = 1;
  private allDeadly = 0;

  constructor(cellCount: number) {
    this.deadly = new Int32Array(cellCount);
    this.seen = new Int32Array(cellCount);
  }

  /** Starts again from the flames, the blasts to come and the walls that fall within `foresight` ticks, at one hero's pace. */
  chart(state: State, forecast: Forecast, hero: Hero, foresight = WARNING_TICKS): this {
    const { fire, clock, closing } = state;
    this.beatTicks = CELL / speedOf(hero);
    this.allDeadly = 0;
    this.deadly.fill(0);
    for (let cell = 0; cell < fire.length; cell++) if (fire[cell]! > clock) this.forbid(cell, 0, fire[cell]! - clock);
    for (let index = 0; index < forecast.count; index++) {
      const ticks = forecast.ticks[index]!;
      this.forbid(forecast.cells[index]!, ticks, ticks + FLAME_TICKS);
    }
    for (let index = state.closed; index < closing.length; index++) {
      const ticks = fallsAt(state, index) - clock;
      if (ticks > foresight) break;
      this.forbid(closing[index]!, ticks, NEVER);
    }
    return this;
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
  shun(state: State, cell: number, from: number, pace: number, steps: number, until: number, came = OUTSIDE): void {
    this.forbid(cell, from, until);
    for (let index = 0; index < 4 && steps > 0; index++) {
      const next = openCell(state.grid, cell, DIRECTIONS[index]!);
      if (next !== OUTSIDE && next !== came) this.shun(state, next, from + pace, pace, steps - 1, until, cell);
    }
  }

  isCalm(cell: number): boolean {
    return this.deadly[cell] === 0;
  }

  /** Finds up to `most` refuges, with `blocked` taken for a bomb's cell, and returns how many there are. */
  search({ grid }: State, hero: Hero, most: number, blocked = OUTSIDE): number {
    const { queue, seen, deadly } = this;
    const settled = Math.min(LAST_BEAT, 32 - Math.clz32(this.allDeadly));
    const listed = 1 << 31;
    seen.fill(0);
    this.count = 0;
    queue[0] = hero.cell;
    queue[1] = 0;
    queue[2] = STAY;
    let end = 3;
    for (let at = 0; at < end && this.count < most; at += 3) {
      const cell = queue[at]!;
      const beat = queue[at + 1]!;
      const firstMove = queue[at + 2]!;
      this.lastResort = firstMove;
      if (deadly[cell]! >> Math.min(beat, settled) === 0 && (seen[cell]! & listed) === 0) {
        seen[cell]! |= listed;
        this.cells[this.count] = cell;
        this.beats[this.count] = beat;
        this.firstMoves[this.count++] = firstMove;
      }
      const bit = 1 << Math.min(beat + 1, settled);
      // Of routes that take as long, the first found is kept: straight on before a turn, and waiting first if safe.
      const waitsFirst = deadly[cell] === 0;
      for (let option = 0; option < 5; option++) {
        const turns = waitsFirst ? (option + 4) % 5 : option;
        const move = turns === STAY ? STAY : turned(hero.facing, turns);
        const next = move === STAY ? cell : openCell(grid, cell, move as Direction);
        if (next === OUTSIDE || (next === blocked && next !== cell) || ((seen[next]! | deadly[next]!) & bit) !== 0)
          continue;
        seen[next]! |= bit;
        queue[end++] = next;
        queue[end++] = beat + 1;
        queue[end++] = beat === 0 ? move : firstMove;
      }
    }
    return this.count;
  }
}
