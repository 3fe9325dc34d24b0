import {
  cellsApart,
  createRandom,
  directionButton,
  DIRECTIONS,
  hold,
  IDLE,
  isHeld,
  neighbour,
  OUTSIDE,
  press,
  randomInt,
  randomUnit,
  type Command,
  type Direction,
  type Random,
} from '../../../sdk/rules';
import { canKick, landingCell } from '../bomb-moves';
import { hasSpareBomb } from '../bombs';
import { offset } from '../gliding';
import { speedOf } from '../heroes';
import { FREE } from '../level';
import type { Hero, State } from '../state';
import { Judge } from './judge';
import { STAY } from './routes';
import type { Skill } from './skills';

/** This bounds its work on a huge level. */
const MOST_REFUGES = 160;
const OPENING_TICKS = 30;
/** A change of keys costs this much breath, and a tick gives one back: fingers that never rest are not a person's. */
const KEY_BREATH = 24;
const FULL_BREATH = 12 * KEY_BREATH;
/** How long it stays away from a cell where a bomb could not be survived. */
const SPURN_TICKS = 60;
const CLOSING_NOTICE = 240;
const THROW_TICKS = 8;

/** Plays the modes where blasts hurt. It walks from the middle of one cell to the next, and thinks at each. */
export class Tactician {
  readonly cellCount: number;
  private readonly seat: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly judge: Judge;
  private readonly spurnedUntil: Int32Array;
  /** A slight liking for some cells, so that bots in like corners do not play alike. */
  private readonly taste: Float32Array;
  /** For each cell, from 0 to 1: how late in the closing its wall falls. */
  private readonly lasting: Float32Array;
  private move = STAY;
  private target = OUTSIDE;
  private goal = OUTSIDE;
  private held: Command = IDLE;
  private breath = FULL_BREATH;
  private nextGlance = 0;
  private restsUntil = 0;
  private throwsAt = 0;
  private clock = Infinity;
  /** Of the cell last rated, in beats of walking. A returned fraction would be allocated. */
  private worth = 0;

  constructor(cellCount: number, seed: number, seat: number, skill: Skill) {
    this.cellCount = cellCount;
    this.seat = seat;
    this.skill = skill;
    this.random = createRandom(seed + seat * 7919);
    this.judge = new Judge(cellCount, skill);
    this.taste = Float32Array.from({ length: 127 }, () => randomUnit(this.random) * 1.8);
    this.lasting = new Float32Array(cellCount);
    this.spurnedUntil = new Int32Array(cellCount);
  }

  play(state: State): Command {
    const hero = state.heroes[this.seat];
    if (state.clock < this.clock) this.beginLevel(state);
    this.clock = state.clock;
    this.breath = Math.min(FULL_BREATH, this.breath + 1);
    const isOver = state.outcome !== 'playing' || state.interlude > 0;
    if (!hero || hero.isOut || hero.dazedTicks > 0 || isOver || state.clock < OPENING_TICKS) {
      this.move = STAY;
      return (this.held = IDLE);
    }
    if (state.clock < this.throwsAt) return (this.held = IDLE);
    if (state.clock === this.throwsAt) return this.fingers(true);
    if (this.move === STAY ? state.clock < this.nextGlance : this.isUnderWay(state, hero)) return this.held;
    return this.fingers(this.think(state, hero));
  }

  private beginLevel({ closing }: State): void {
    this.spurnedUntil.fill(0);
    this.nextGlance = this.restsUntil = this.throwsAt = 0;
    for (let index = 0; index < closing.length; index++) this.lasting[closing[index]!] = index / closing.length;
  }

  private isUnderWay(state: State, hero: Hero): boolean {
    if (hero.x === hero.pastX && hero.y === hero.pastY) return false;
    if (hero.cell === this.target) return offset(state.grid, hero, this.move as Direction) < -speedOf(hero) / 2;
    return cellsApart(state.grid, hero.cell, this.target) === 1;
  }

  /** The bomb key stays down until the next change of direction, which spares a replay its release. */
  private fingers(taps: boolean): Command {
    const button = this.move === STAY ? null : directionButton(this.move as Direction);
    const keys = button ? hold(button) : IDLE;
    if (!taps && keys === (this.held & ~hold('action'))) return this.held;
    const direction = button && !isHeld(this.held, button) && !taps ? press(button) : keys;
    this.breath -= KEY_BREATH;
    this.held = taps ? keys + hold('action') : keys;
    return taps ? keys + press('action') : direction;
  }

  /** Chooses the next move, and returns whether to lay a bomb first. */
  private think(state: State, hero: Hero): boolean {
    const { judge, skill, random } = this;
    const { clock } = state;
    const isCalm = judge.survey(state, hero);
    this.nextGlance = clock + skill.glance;
    if (isCalm && clock >= this.restsUntil) {
      if (this.breath < 0) this.restsUntil = clock + 3 * KEY_BREATH;
      else if (randomUnit(random) < skill.dawdle) this.restsUntil = clock + 15 + randomInt(random, 40);
    }
    if (isCalm && clock < this.restsUntil) return this.go(state, hero, STAY, false);

    judge.scent(state, hero);
    if (hasSpareBomb(state, hero) && state.grid.cells[hero.cell] === FREE) {
      if (isCalm && this.wantsThrow(state, hero)) {
        this.throwsAt = clock + THROW_TICKS;
        return this.go(state, hero, STAY, true);
      }
      if (this.wantsBomb(state, hero)) {
        if (judge.survives(state, hero, hero.cell)) return this.go(state, hero, judge.escape, true);
        this.spurnedUntil[hero.cell] = clock + SPURN_TICKS;
      }
    }
    return this.go(state, hero, this.chooseMove(state, hero, isCalm), false);
  }

  private go({ grid }: State, hero: Hero, move: number, lays: boolean): boolean {
    this.move = move;
    this.target = move === STAY ? hero.cell : neighbour(grid, hero.cell, move as Direction);
    return lays;
  }

  private wantsThrow(state: State, hero: Hero): boolean {
    const landing = hero.powers.throw > 0 && this.skill.setsTraps ? landingCell(state, hero) : OUTSIDE;
    if (landing === OUTSIDE || !this.judge.isFoeWithin(state, hero, landing, 1)) return false;
    return randomUnit(this.random) < this.skill.nerve && this.judge.survives(state, hero, landing);
  }

  private wantsBomb(state: State, hero: Hero): boolean {
    const { judge, skill } = this;
    const { cell } = hero;
    if (cell === this.goal && this.cratesMatter(state) && judge.crateWorth(state, hero, cell) > 0) return true;
    if (randomUnit(this.random) >= skill.nerve) return false;
    return (
      judge.isFoeWithin(state, hero, cell, state.enemiesLeft > 0 ? 4 : 3) ||
      (skill.setsTraps && judge.traps(state, hero, cell))
    );
  }

  /** Once the way to an open exit is clear, they do not. */
  private cratesMatter(state: State): boolean {
    const { routes } = this.judge;
    if (state.exit === OUTSIDE || state.enemiesLeft > 0) return true;
    for (let index = 0; index < routes.count; index++) if (routes.cells[index] === state.exit) return false;
    return true;
  }

  private chooseMove(state: State, hero: Hero, isCalm: boolean): number {
    const { routes } = this.judge;
    if (routes.search(state, hero, MOST_REFUGES) === 0) {
      for (const direction of DIRECTIONS) if (canKick(state, hero, direction)) return direction;
      return routes.lastResort;
    }
    const isArmed = hasSpareBomb(state, hero);
    let best = 0;
    let bestWorth = -Infinity;
    for (let index = 0; index < routes.count; index++) {
      const beats = routes.beats[index]!;
      this.rate(state, hero, routes.cells[index]!, isArmed && beats <= 4);
      const worth = this.worth - beats * (isCalm ? 1 : 4);
      if (worth <= bestWorth) continue;
      bestWorth = worth;
      best = index;
    }
    this.goal = routes.cells[best]!;
    return routes.firstMoves[best]!;
  }

  private rate(state: State, hero: Hero, cell: number, mayTrap: boolean): void {
    const { judge, skill } = this;
    const foeSteps = judge.guide[cell]!;
    const isLeaving = state.exit !== OUTSIDE && state.enemiesLeft === 0;
    if (isLeaving && cell === state.exit) {
      this.worth = 200;
      return;
    }
    // Holding on to a goal keeps it from dithering between two.
    let worth = this.taste[cell % this.taste.length]! + (cell === this.goal ? 2 : 0);
    if (state.powerUps[cell]) worth += isLeaving ? 250 : 22;
    if (skill.setsTraps && state.clock > state.closesAt - CLOSING_NOTICE)
      worth += this.lasting[cell]! * (skill.isWary ? 24 : 10);
    if (foeSteps < 2 && !isLeaving) worth -= 3;
    if (skill.isWary && foeSteps <= 5 && judge.exitsFrom(state, cell) < 2) worth -= 12;
    if (this.spurnedUntil[cell]! > state.clock) {
      this.worth = worth - 1.3 * Math.max(foeSteps, 3) - 4;
      return;
    }

    const crates = judge.crateWorth(state, hero, cell);
    if (crates > 0 && !(foeSteps <= 3 && state.enemiesLeft > 0)) worth += 7 + 2 * crates;
    if (state.enemiesLeft > 0 && foeSteps > 1 && judge.isFoeWithin(state, hero, cell, 0)) worth += 12;
    if (mayTrap && skill.setsTraps && foeSteps <= 4 && judge.traps(state, hero, cell)) worth += 25;
    this.worth = worth - 1.3 * Math.max(foeSteps, isLeaving ? 0 : 2);
  }
}
