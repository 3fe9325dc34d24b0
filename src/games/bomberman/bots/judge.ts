import { cellsApart, cellX, cellY, neighbour, OUTSIDE, type Direction } from '../../../sdk/rules';
import { blastCell } from '../bombs';
import { LAST_CELLS, WARNING_TICKS } from '../closing';
import { Forecast, NEVER } from '../forecast';
import { rangeOf, speedOf } from '../heroes';
import { CRATE, WALL } from '../level';
import { stepsBetween } from '../monsters';
import { openCell } from '../movement';
import { CELL, FLAME_TICKS, FUSE_TICKS, type Hero, type State } from '../state';
import { Routes } from './routes';
import type { Skill } from './skills';

/** How far ahead, in ticks, a monster's possible steps are kept clear of. */
const MONSTER_HORIZON = 55;
const TRAP_CELLS = 7;
const UNREACHED = 9999;

/** Answers a bot's questions about a position: what is safe, and what a bomb would do. */
export class Judge {
  /** The position as it is. */
  readonly forecast: Forecast;
  readonly routes: Routes;
  /** For each cell, the steps to the nearest foe, or to the exit when there is none, with crates taken as open. */
  readonly guide: Int16Array;
  /** The position with one more bomb. */
  private readonly guess: Forecast;
  private readonly trial: Routes;
  private readonly queue: Int32Array;
  private readonly skill: Skill;
  private queued = 0;

  constructor(cellCount: number, skill: Skill) {
    this.forecast = new Forecast(cellCount);
    this.guess = new Forecast(cellCount);
    this.routes = new Routes(cellCount);
    this.trial = new Routes(cellCount);
    this.guide = new Int16Array(cellCount);
    this.queue = new Int32Array(cellCount);
    this.skill = skill;
  }

  /** Reads the dangers. Returns whether the hero's own cell has none. */
  survey(state: State, hero: Hero): boolean {
    this.observe(this.forecast, state, hero).run(state);
    this.routes.chart(state, this.forecast, hero, WARNING_TICKS - this.skill.reaction);
    this.shunMonsters(this.routes, state, hero, 2, MONSTER_HORIZON);
    return this.routes.isCalm(hero.cell);
  }

  /** Fills `guide`. */
  scent(state: State, hero: Hero): void {
    const { guide, queue } = this;
    guide.fill(UNREACHED);
    this.queued = 0;
    for (let index = 0; index < state.enemies.length; index++) {
      const enemy = state.enemies[index]!;
      if (enemy.mood !== 'gone') this.reach(enemy.cell, 0);
    }
    for (let index = 0; index < state.heroes.length; index++) {
      const rival = state.heroes[index]!;
      if (rival.seat !== hero.seat && !rival.isOut) this.reach(rival.cell, 0);
    }
    if (this.queued === 0) this.reach(state.exit, 0);
    for (let at = 0; at < this.queued; at++) {
      for (let direction = 0 as Direction; direction < 4; direction++) {
        const next = neighbour(state.grid, queue[at]!, direction);
        if (state.grid.cells[next] !== WALL) this.reach(next, guide[queue[at]!]! + 1);
      }
    }
  }

  /** What a bomb on a cell would break that is not doomed already. A crate on the way to a foe counts double. */
  crateWorth(state: State, hero: Hero, cell: number): number {
    let worth = 0;
    for (let direction = 0 as Direction; direction < 4; direction++) {
      let next = cell;
      for (let reach = rangeOf(state, hero); reach > 0; reach--) {
        next = blastCell(state.grid, next, direction);
        if (next === OUTSIDE) break;
        if (state.grid.cells[next] !== CRATE) continue;
        if (this.forecast.firstAt[next] === NEVER) worth += this.guide[next]! < this.guide[cell]! ? 2 : 1;
        break;
      }
    }
    return worth;
  }

  /** A dodger minds only a bomb that would reach it. */
  isFoeWithin(state: State, hero: Hero, cell: number, steps: number): boolean {
    for (let index = 0; index < state.enemies.length; index++) {
      const enemy = state.enemies[index]!;
      if (enemy.mood === 'gone') continue;
      if (
        enemy.kind === 'dodger'
          ? this.reaches(state, hero, cell, enemy.cell)
          : stepsBetween(state.grid, cell, enemy.cell, steps) <= steps
      )
        return true;
    }
    for (let index = 0; index < state.heroes.length; index++) {
      const rival = state.heroes[index]!;
      if (rival.seat !== hero.seat && !rival.isOut && stepsBetween(state.grid, cell, rival.cell, steps) <= steps)
        return true;
    }
    return false;
  }

  /** Whether the hero's blast from one cell would reach another. */
  reaches(state: State, hero: Hero, cell: number, target: number): boolean {
    const { grid } = state;
    const apart = cellsApart(grid, cell, target);
    const isInLine = cellX(grid, cell) === cellX(grid, target) || cellY(grid, cell) === cellY(grid, target);
    return isInLine && apart <= rangeOf(state, hero) && stepsBetween(grid, cell, target, apart) === apart;
  }

  /** Whether the hero would get away from a bomb of their own on a cell, whatever monsters and rivals do meanwhile. */
  survives(state: State, hero: Hero, cell: number): boolean {
    const { trial } = this;
    trial.chart(state, this.withBomb(state, hero, cell), hero, FUSE_TICKS + 2 * FLAME_TICKS);
    this.shunMonsters(trial, state, hero, 3, NEVER);
    // In the last of a closing arena there is room for less care.
    const care = state.closing.length - state.closed > LAST_CELLS ? 4 : 2;
    let refuges = 1;
    for (let index = 0; index < state.heroes.length; index++) {
      const rival = state.heroes[index]!;
      if (!this.skill.isWary || rival.seat === hero.seat || rival.isOut) continue;
      const pace = CELL / speedOf(rival);
      // One at its heels can follow it, but cannot get ahead.
      const apart = cellsApart(state.grid, hero.cell, rival.cell);
      const isAtHeels = apart <= 1;
      // A lone refuge is a pocket that the rival would seal.
      if (apart <= 5) refuges = care;
      trial.shun(state, rival.cell, isAtHeels ? 1.5 * pace : 0, pace, isAtHeels ? care / 2 : care, NEVER);
    }
    return (
      trial.search(state, hero, refuges, cell) === refuges && trial.beats[0]! * CELL < speedOf(hero) * FUSE_TICKS * 0.6
    );
  }

  /** The first move of the way out that `survives` has just found. */
  get escape(): number {
    return this.trial.firstMoves[0]!;
  }

  /** Whether a bomb on a cell would leave a rival, who has a way out now, with none. */
  traps(state: State, hero: Hero, cell: number): boolean {
    const { trial } = this;
    for (let index = 0; index < state.heroes.length; index++) {
      const rival = state.heroes[index]!;
      if (rival.seat === hero.seat || rival.isOut || cellsApart(state.grid, cell, rival.cell) > TRAP_CELLS) continue;
      if (trial.chart(state, this.withBomb(state, hero, cell), rival).search(state, rival, 1, cell) > 0) continue;
      if (trial.chart(state, this.forecast, rival).search(state, rival, 1) > 0) return true;
    }
    return false;
  }

  exitsFrom({ grid }: State, cell: number): number {
    let exits = 0;
    for (let direction = 0 as Direction; direction < 4; direction++)
      if (openCell(grid, cell, direction) !== OUTSIDE) exits++;
    return exits;
  }

  private observe(forecast: Forecast, state: State, hero: Hero): Forecast {
    return forecast.observe(state, hero.cell, hero.seat, FUSE_TICKS - this.skill.reaction);
  }

  private withBomb(state: State, hero: Hero, cell: number): Forecast {
    return this.observe(this.guess, state, hero).imagine(cell, FUSE_TICKS, rangeOf(state, hero)).run(state);
  }

  private shunMonsters(routes: Routes, state: State, hero: Hero, steps: number, until: number): void {
    if (hero.safeTicks > MONSTER_HORIZON && until !== NEVER) return;
    for (let index = 0; index < state.enemies.length; index++) {
      const { mood, cell, from, stride, pace } = state.enemies[index]!;
      if (mood === 'gone') continue;
      routes.forbid(from, 0, Math.min(stride, until));
      if (mood === 'winded' && stride > MONSTER_HORIZON) routes.forbid(cell, 0, NEVER);
      else routes.shun(state, cell, stride - pace * 0.9, pace, steps, until);
    }
  }

  private reach(cell: number, steps: number): void {
    if (cell === OUTSIDE || this.guide[cell] !== UNREACHED) return;
    this.guide[cell] = steps;
    this.queue[this.queued++] = cell;
  }
}
