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
import { Evaluator } from './evaluator';
import { STAY, type Move, type Route } from './routes';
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
export class Planner {
  private readonly seat: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly spurnedUntil = new Map<number, number>();
  /** A slight liking for some cells, so that bots in like corners do not play alike. */
  private readonly taste: Float32Array;
  /** For each cell, from 0 to 1: how late in the closing its wall falls. */
  private lasting = new Float32Array();
  /** As of the last time that it chose where to go. */
  private refuges: Route[] = [];
  private move: Move = STAY;
  private target = OUTSIDE;
  private goal = OUTSIDE;
  private held: Command = IDLE;
  private breath = FULL_BREATH;
  private nextGlance = 0;
  private restsUntil = 0;
  private throwsAt = 0;
  private clock = Infinity;

  constructor(seed: number, seat: number, skill: Skill) {
    this.seat = seat;
    this.skill = skill;
    this.random = createRandom(seed + seat * 7919);
    this.taste = Float32Array.from({ length: 127 }, () => randomUnit(this.random) * 1.8);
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

  private beginLevel({ grid, closing }: State): void {
    this.spurnedUntil.clear();
    this.nextGlance = this.restsUntil = this.throwsAt = 0;
    this.lasting = new Float32Array(grid.cells.length);
    for (const [index, cell] of closing.entries()) this.lasting[cell] = index / closing.length;
  }

  private isUnderWay(state: State, hero: Hero): boolean {
    if (hero.x === hero.pastX && hero.y === hero.pastY) return false;
    if (hero.cell === this.target) return offset(state.grid, hero, this.move as Direction) < -speedOf(hero) / 2;
    return cellsApart(state.grid, hero.cell, this.target) === 1;
  }

  /** The bomb key stays down until the next change of direction, which spares a replay its release. */
  private fingers(taps: boolean): Command {
    const button = this.move === STAY ? null : directionButton(this.move);
    const keys = button ? hold(button) : IDLE;
    if (!taps && keys === (this.held & ~hold('action'))) return this.held;
    const direction = button && !isHeld(this.held, button) && !taps ? press(button) : keys;
    this.breath -= KEY_BREATH;
    this.held = taps ? keys + hold('action') : keys;
    return taps ? keys + press('action') : direction;
  }

  /** Chooses the next move, and returns whether to lay a bomb first. */
  private think(state: State, hero: Hero): boolean {
    const { skill, random } = this;
    const { clock } = state;
    const evaluator = new Evaluator(state, hero, skill);
    const isCalm = evaluator.routes.isCalm(hero.cell);
    this.nextGlance = clock + skill.glance;
    if (isCalm && clock >= this.restsUntil) {
      if (this.breath < 0) this.restsUntil = clock + 3 * KEY_BREATH;
      else if (randomUnit(random) < skill.dawdle) this.restsUntil = clock + 15 + randomInt(random, 40);
    }
    if (isCalm && clock < this.restsUntil) return this.go(state, hero, STAY, false);

    if (hasSpareBomb(state, hero) && state.grid.cells[hero.cell] === FREE) {
      if (isCalm && this.wantsThrow(evaluator)) {
        this.throwsAt = clock + THROW_TICKS;
        return this.go(state, hero, STAY, true);
      }
      if (this.wantsBomb(evaluator)) {
        const escape = evaluator.escapeFrom(hero.cell);
        if (escape !== null) return this.go(state, hero, escape, true);
        this.spurnedUntil.set(hero.cell, clock + SPURN_TICKS);
      }
    }
    return this.go(state, hero, this.chooseMove(evaluator, isCalm), false);
  }

  private go({ grid }: State, hero: Hero, move: Move, lays: boolean): boolean {
    this.move = move;
    this.target = move === STAY ? hero.cell : neighbour(grid, hero.cell, move);
    return lays;
  }

  private wantsThrow(evaluator: Evaluator): boolean {
    const { state, hero } = evaluator;
    const landing = hero.powers.throw > 0 && this.skill.setsTraps ? landingCell(state, hero) : OUTSIDE;
    if (landing === OUTSIDE || !evaluator.isFoeWithin(landing, 1)) return false;
    return randomUnit(this.random) < this.skill.nerve && evaluator.escapeFrom(landing) !== null;
  }

  private wantsBomb(evaluator: Evaluator): boolean {
    const { state, hero } = evaluator;
    const { skill } = this;
    const { cell } = hero;
    if (cell === this.goal && this.cratesMatter(state) && evaluator.crateWorth(cell) > 0) return true;
    if (randomUnit(this.random) >= skill.nerve) return false;
    return evaluator.isFoeWithin(cell, state.enemiesLeft > 0 ? 4 : 3) || (skill.setsTraps && evaluator.traps(cell));
  }

  /** Once the way to an open exit is clear, they do not. */
  private cratesMatter({ exit, enemiesLeft }: State): boolean {
    return exit === OUTSIDE || enemiesLeft > 0 || !this.refuges.some(({ cell }) => cell === exit);
  }

  private chooseMove(evaluator: Evaluator, isCalm: boolean): Move {
    const { state, hero } = evaluator;
    const { refuges, lastResort } = evaluator.routes.search(MOST_REFUGES);
    this.refuges = refuges;
    if (refuges.length === 0) return DIRECTIONS.find((direction) => canKick(state, hero, direction)) ?? lastResort;
    const isArmed = hasSpareBomb(state, hero);
    const worths = refuges.map(
      ({ cell, beats }) => this.rate(evaluator, cell, isArmed && beats <= 4) - beats * (isCalm ? 1 : 4),
    );
    const best = refuges[worths.indexOf(Math.max(...worths))]!;
    this.goal = best.cell;
    return best.firstMove;
  }

  /** In beats of walking. */
  private rate(evaluator: Evaluator, cell: number, mayTrap: boolean): number {
    const { skill } = this;
    const { state } = evaluator;
    const foeSteps = evaluator.stepsToFoe(cell);
    const isLeaving = state.exit !== OUTSIDE && state.enemiesLeft === 0;
    if (isLeaving && cell === state.exit) return 200;
    // Holding on to a goal keeps it from dithering between two.
    let worth = this.taste[cell % this.taste.length]! + (cell === this.goal ? 2 : 0);
    if (state.powerUps[cell]) worth += isLeaving ? 250 : 22;
    if (skill.setsTraps && state.clock > state.closesAt - CLOSING_NOTICE)
      worth += this.lasting[cell]! * (skill.isWary ? 24 : 10);
    if (foeSteps < 2 && !isLeaving) worth -= 3;
    if (skill.isWary && foeSteps <= 5 && evaluator.exitsFrom(cell) < 2) worth -= 12;
    if ((this.spurnedUntil.get(cell) ?? 0) > state.clock) return worth - 1.3 * Math.max(foeSteps, 3) - 4;

    const crates = evaluator.crateWorth(cell);
    if (crates > 0 && !(foeSteps <= 3 && state.enemiesLeft > 0)) worth += 7 + 2 * crates;
    if (state.enemiesLeft > 0 && foeSteps > 1 && evaluator.isFoeWithin(cell, 0)) worth += 12;
    if (mayTrap && skill.setsTraps && foeSteps <= 4 && evaluator.traps(cell)) worth += 25;
    return worth - 1.3 * Math.max(foeSteps, isLeaving ? 0 : 2);
  }
}
