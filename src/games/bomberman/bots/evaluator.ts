import { cellsApart, cellX, cellY, DIRECTIONS, flood, OUTSIDE } from '../../../sdk/rules';
import { blastCell } from '../bombs';
import { LAST_CELLS, WARNING_TICKS } from '../closing';
import { chargesNear, forecastOf, NEVER, type Charge, type Forecast } from '../forecast';
import { rangeOf, speedOf } from '../heroes';
import { CRATE, WALL } from '../level';
import { stepsBetween } from '../monsters';
import { openCell } from '../movement';
import { CELL, FLAME_TICKS, FUSE_TICKS, type Enemy, type Hero, type State } from '../state';
import { Routes, type Move } from './routes';
import type { Skill } from './skills';

/** How far ahead, in ticks, a monster's possible steps are kept clear of. */
const MONSTER_HORIZON = 55;
const TRAP_CELLS = 7;
const UNREACHED = 9999;

/** Answers a bot's questions about a position: what is safe, and what a bomb would do. */
export class Evaluator {
  readonly state: State;
  readonly hero: Hero;
  readonly routes: Routes;
  private readonly skill: Skill;
  private readonly monsters: Enemy[];
  private readonly rivals: Hero[];
  private readonly charges: Charge[];
  private readonly forecast: Forecast;
  private foeSteps?: Int32Array;

  constructor(state: State, hero: Hero, skill: Skill) {
    this.state = state;
    this.hero = hero;
    this.skill = skill;
    this.monsters = state.enemies.filter(({ mood }) => mood !== 'gone');
    this.rivals = state.heroes.filter(({ seat, isOut }) => seat !== hero.seat && !isOut);
    this.charges = chargesNear(state, hero.cell, hero.seat, FUSE_TICKS - skill.reaction);
    this.forecast = forecastOf(state, this.charges);
    this.routes = new Routes(state, this.forecast, hero, WARNING_TICKS - skill.reaction);
    if (hero.safeTicks <= MONSTER_HORIZON) this.shunMonsters(this.routes, 2, MONSTER_HORIZON);
  }

  /** To the nearest foe, or to the exit when there is none, with crates taken as open. */
  stepsToFoe(cell: number): number {
    const steps = (this.foeSteps ??= this.searchFromFoes())[cell]!;
    return steps === -1 ? UNREACHED : steps;
  }

  /** What a bomb on a cell would break that is not doomed already. A crate on the way to a foe counts double. */
  crateWorth(cell: number): number {
    const { state, hero, forecast } = this;
    let worth = 0;
    for (const direction of DIRECTIONS) {
      let next = cell;
      for (let reach = rangeOf(state, hero); reach > 0; reach--) {
        next = blastCell(state.grid, next, direction);
        if (next === OUTSIDE) break;
        if (state.grid.cells[next] !== CRATE) continue;
        if (forecast.firstAt[next] === NEVER) worth += this.stepsToFoe(next) < this.stepsToFoe(cell) ? 2 : 1;
        break;
      }
    }
    return worth;
  }

  /** A dodger minds only a bomb that would reach it. */
  isFoeWithin(cell: number, steps: number): boolean {
    const isNear = (foe: Enemy | Hero): boolean => stepsBetween(this.state.grid, cell, foe.cell, steps) <= steps;
    return (
      this.monsters.some((enemy) => (enemy.kind === 'dodger' ? this.reaches(cell, enemy.cell) : isNear(enemy))) ||
      this.rivals.some(isNear)
    );
  }

  /** The hero's first move away from a bomb of their own on a cell, or null if monsters or rivals could cut them off. */
  escapeFrom(cell: number): Move | null {
    const { state, hero } = this;
    const trial = new Routes(state, this.withBomb(cell), hero, FUSE_TICKS + 2 * FLAME_TICKS);
    this.shunMonsters(trial, 3, NEVER);
    // In the last of a closing arena there is room for less care.
    const care = state.closing.length - state.closed > LAST_CELLS ? 4 : 2;
    let needed = 1;
    for (const rival of this.skill.isWary ? this.rivals : []) {
      const pace = CELL / speedOf(rival);
      // One at its heels can follow it, but cannot get ahead.
      const apart = cellsApart(state.grid, hero.cell, rival.cell);
      const isAtHeels = apart <= 1;
      // A lone refuge is a pocket that the rival would seal.
      if (apart <= 5) needed = care;
      trial.shun(rival.cell, isAtHeels ? 1.5 * pace : 0, pace, isAtHeels ? care / 2 : care, NEVER);
    }
    const { refuges } = trial.search(needed, cell);
    const isSafe = refuges.length === needed && refuges[0]!.beats * CELL < speedOf(hero) * FUSE_TICKS * 0.6;
    return isSafe ? refuges[0]!.firstMove : null;
  }

  /** Whether a bomb on a cell would leave a rival, who has a way out now, with none. */
  traps(cell: number): boolean {
    const { state } = this;
    return this.rivals.some(
      (rival) =>
        cellsApart(state.grid, cell, rival.cell) <= TRAP_CELLS &&
        new Routes(state, this.withBomb(cell), rival).search(1, cell).refuges.length === 0 &&
        new Routes(state, this.forecast, rival).search(1).refuges.length > 0,
    );
  }

  exitsFrom(cell: number): number {
    return DIRECTIONS.filter((direction) => openCell(this.state.grid, cell, direction) !== OUTSIDE).length;
  }

  private searchFromFoes(): Int32Array {
    const { grid, exit } = this.state;
    const foes = [...this.monsters, ...this.rivals].map(({ cell }) => cell);
    return flood(grid, foes.length > 0 ? foes : [exit], (cell) => grid.cells[cell] !== WALL).steps;
  }

  /** Whether the hero's blast from one cell would reach another. */
  private reaches(cell: number, target: number): boolean {
    const { grid } = this.state;
    const apart = cellsApart(grid, cell, target);
    const isInLine = cellX(grid, cell) === cellX(grid, target) || cellY(grid, cell) === cellY(grid, target);
    return isInLine && apart <= rangeOf(this.state, this.hero) && stepsBetween(grid, cell, target, apart) === apart;
  }

  private withBomb(cell: number): Forecast {
    const { state, hero, charges } = this;
    return forecastOf(state, [...charges, { cell, fuse: FUSE_TICKS, range: rangeOf(state, hero) }]);
  }

  private shunMonsters(routes: Routes, steps: number, until: number): void {
    for (const { mood, cell, from, stride, pace } of this.monsters) {
      routes.forbid(from, 0, Math.min(stride, until));
      if (mood === 'winded' && stride > MONSTER_HORIZON) routes.forbid(cell, 0, NEVER);
      else routes.shun(cell, stride - pace * 0.9, pace, steps, until);
    }
  }
}
