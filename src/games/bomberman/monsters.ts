import {
  cellsApart,
  cellX,
  cellY,
  DIRECTIONS,
  opposite,
  OUTSIDE,
  randomInt,
  randomUnit,
  turned,
  type Direction,
  type Grid,
} from '../../sdk/rules';
import { blastCell, isBurning } from './bombs';
import { rangeOf } from './heroes';
import { BOMB, CRATE } from './level';
import { openCell } from './movement';
import { award, ENEMY_POINTS, peopleOf } from './scoring';
import { CELL, DIFFICULTIES, type Emit, type Enemy, type Hero, type State } from './state';

/** A chaser hunts a hero who is within this many steps. */
const SCENT_STEPS = 8;
const SHELTER_STEPS = 5;
/** A chaser that has just noticed the hero stands still for this long first, which is longer than a reaction. */
export const ALERT_TICKS = 24;
const DODGES_PER_BREATH = 2;
/** Longer than a fuse and the walk up to it. */
export const WINDED_TICKS = 330;
/** Each mood's ticks a cell, as a share of the difficulty's. */
const HASTE = { calm: 1, hunting: 0.75, fleeing: 0.5 } as const;
const TOUCH = CELL * 0.6;
const WHIM = 0.3;
const FAR = 999;

/** The fewest open steps from one cell to another, or more than `most`. It looks no further, however large the level. */
export function stepsBetween(grid: Grid, cell: number, goal: number, most: number, came = OUTSIDE): number {
  const least = cellsApart(grid, cell, goal);
  if (least > most) return FAR;
  if (least <= 1) return least;
  let fewest = FAR;
  for (const direction of DIRECTIONS) {
    if (fewest === least) break;
    const next = openCell(grid, cell, direction);
    if (next === OUTSIDE || next === came) continue;
    fewest = Math.min(fewest, 1 + stepsBetween(grid, next, goal, Math.min(most, fewest - 1) - 1, cell));
  }
  return fewest;
}

/** A dodger takes every bomb in sight to reach as far as the hero's do. */
function looksDangerous(state: State, cell: number): boolean {
  const { grid } = state;
  if (isBurning(state, cell) || grid.cells[cell] === BOMB) return true;
  for (const direction of DIRECTIONS) {
    let next = cell;
    for (let reach = rangeOf(state, state.heroes[0]!); reach > 0; reach--) {
      next = blastCell(grid, next, direction);
      if (next === OUTSIDE || grid.cells[next] === CRATE) break;
      if (grid.cells[next] === BOMB) return true;
    }
  }
  return false;
}

function stepsToShelter(state: State, cell: number, most: number, came: number): number {
  if (isBurning(state, cell)) return FAR;
  if (!looksDangerous(state, cell)) return 0;
  if (most <= 0) return FAR;
  let fewest = FAR;
  for (const direction of DIRECTIONS) {
    const next = openCell(state.grid, cell, direction);
    if (next === OUTSIDE || next === came) continue;
    fewest = Math.min(fewest, 1 + stepsToShelter(state, next, Math.min(most, fewest - 1) - 1, cell));
  }
  return fewest;
}

/** The first step of the shortest way to the hero or to shelter, or null if that is too far. */
function shortestWay(state: State, enemy: Enemy, to: 'hero' | 'shelter'): Direction | null {
  const { grid, heroes } = state;
  let best: Direction | null = null;
  let fewest = FAR;
  for (let turns = 0; turns < 4; turns++) {
    const direction = turned(enemy.heading, turns);
    const next = openCell(grid, enemy.cell, direction);
    if (next === OUTSIDE) continue;
    const steps =
      to === 'hero'
        ? stepsBetween(grid, next, heroes[0]!.cell, SCENT_STEPS - 1, enemy.cell)
        : stepsToShelter(state, next, SHELTER_STEPS - 1, enemy.cell);
    if (steps >= fewest) continue;
    fewest = steps;
    best = direction;
  }
  return best;
}

function mayStroll(state: State, enemy: Enemy, direction: Direction): boolean {
  const next = openCell(state.grid, enemy.cell, direction);
  if (next === OUTSIDE) return false;
  return enemy.kind !== 'dodger' || enemy.mood === 'fleeing' || !looksDangerous(state, next);
}

/** Mostly straight on, now and then round a corner, and back only from a dead end. */
function stroll(state: State, enemy: Enemy): Direction | null {
  const { heading } = enemy;
  const side = turned(heading, 1 + 2 * randomInt(state.random, 2));
  const isAheadOpen = mayStroll(state, enemy, heading);
  if (isAheadOpen && randomUnit(state.random) >= WHIM) return heading;
  if (mayStroll(state, enemy, side)) return side;
  if (mayStroll(state, enemy, opposite(side))) return opposite(side);
  if (isAheadOpen) return heading;
  return mayStroll(state, enemy, opposite(heading)) ? opposite(heading) : null;
}

function wait(enemy: Enemy, ticks: number): void {
  enemy.stride = enemy.pace = ticks;
}

function decide(state: State, index: number, emit: Emit): void {
  const enemy = state.enemies[index]!;
  const was = enemy.mood;
  let mood: keyof typeof HASTE = 'calm';
  let way: Direction | null = null;
  if (enemy.kind === 'chaser' && state.heroes[0]!.safeTicks === 0) {
    way = shortestWay(state, enemy, 'hero');
    if (way !== null) mood = 'hunting';
  } else if (enemy.kind === 'dodger' && looksDangerous(state, enemy.cell)) {
    way = shortestWay(state, enemy, 'shelter');
    mood = 'fleeing';
  }
  enemy.from = enemy.cell;
  enemy.mood = mood;

  if (was === 'fleeing' && mood === 'calm' && ++enemy.dodges === DODGES_PER_BREATH) {
    enemy.dodges = 0;
    enemy.mood = 'winded';
    emit({ type: 'enemyStirred', enemy: index });
    return wait(enemy, WINDED_TICKS);
  }
  way ??= stroll(state, enemy);
  if (way === null) return wait(enemy, ALERT_TICKS / 2);
  enemy.heading = way;
  if (mood !== was && mood !== 'calm') {
    emit({ type: 'enemyStirred', enemy: index });
    if (mood === 'hunting') return wait(enemy, ALERT_TICKS);
  }
  enemy.cell = openCell(state.grid, enemy.cell, way);
  wait(enemy, Math.round(DIFFICULTIES[state.difficulty].enemyPace * HASTE[mood]));
}

/** The cell that most of an enemy is on. */
export function cellUnder({ cell, from, stride, pace }: Enemy): number {
  return stride * 2 > pace ? from : cell;
}

export function touches(grid: Grid, { cell, from, stride, pace }: Enemy, hero: Hero): boolean {
  const behind = stride / pace;
  const x = (cellX(grid, cell) + (cellX(grid, from) - cellX(grid, cell)) * behind) * CELL;
  const y = (cellY(grid, cell) + (cellY(grid, from) - cellY(grid, cell)) * behind) * CELL;
  return Math.abs(x - hero.x) + Math.abs(y - hero.y) < TOUCH;
}

/** A bomb laid just ahead of an enemy turns it back. */
function recoil(enemy: Enemy): void {
  const { cell } = enemy;
  enemy.cell = enemy.from;
  enemy.from = cell;
  enemy.heading = opposite(enemy.heading);
  enemy.stride = enemy.pace - enemy.stride;
}

export function glideEnemies(state: State, emit: Emit): void {
  const { enemies, grid } = state;
  for (const [index, enemy] of enemies.entries()) {
    if (enemy.mood === 'gone') continue;
    if (grid.cells[enemy.cell] === BOMB && cellUnder(enemy) !== enemy.cell) recoil(enemy);
    if (--enemy.stride <= 0) decide(state, index, emit);
    if (!isBurning(state, cellUnder(enemy))) continue;
    const points = ENEMY_POINTS[enemy.kind];
    enemy.mood = 'gone';
    award(state, peopleOf(state), points);
    emit({ type: 'enemyBlownUp', enemy: index, points });
    if (--state.enemiesLeft === 0) emit({ type: 'exitOpened' });
  }
}
