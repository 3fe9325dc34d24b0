import { randomBetween, randomInt } from '../../sdk/rules';
import { COLUMNS, FAR_Z, FIGHTER_Z, NEAR_Z } from './field';
import { chooseTarget } from './fighter';
import { attackPace, frontShip } from './formation';
import type { Emit, Enemy, State } from './state';

export const DIVE_TICKS = 75;
export const DIVE_DAMAGE = 2;
export const DIVE_EXIT_Z = NEAR_Z + 2.5;
export const DIVE_ENTRY_Z = FAR_Z - 6;
const RETURN_TICKS = 60;
/** A ship lower than this is too near to give fair warning. */
const LOWEST_LAUNCH_Z = 1;
/** The swerve is over by this share of the dive, so that the last stretch is straight. */
const SWERVE_SHARE = 0.75;

/** A dive's path. `progress` is 0 at the launch and 1 in the fighters' row. */
export function diveX(fromX: number, targetX: number, progress: number): number {
  const share = Math.min(1, progress / SWERVE_SHARE);
  return fromX + (targetX - fromX) * share * share * (3 - 2 * share);
}

export function diveZ(fromZ: number, progress: number): number {
  return fromZ + ((FIGHTER_Z - fromZ) * progress * (1 + progress)) / 2;
}

export function beginDive(enemy: Enemy, targetX: number): void {
  const { x, z } = enemy;
  enemy.dive = { x, z, stage: 'warning', ticks: 0, fromX: x, fromZ: z, targetX };
}

export function orderDives(state: State, emit: Emit): void {
  const { formation, enemies, random } = state;
  if (--formation.diveTicks > 0) return;
  const index = frontShip(enemies, randomInt(random, COLUMNS));
  const enemy = enemies[index];
  if (!enemy || enemy.dive || enemy.z > LOWEST_LAUNCH_Z) return;
  formation.diveTicks = (state.tuning.diveTicks * randomBetween(random, 0.7, 1.3)) / attackPace(state);
  beginDive(enemy, chooseTarget(state).x);
  emit({ type: 'diveWarned', enemy: index });
}

function steerDive(state: State, index: number, emit: Emit): void {
  const enemy = state.enemies[index]!;
  const dive = enemy.dive!;
  dive.ticks++;
  if (dive.stage === 'warning') {
    enemy.x = dive.fromX = dive.x;
    enemy.z = dive.fromZ = dive.z;
    if (dive.ticks < state.tuning.warningTicks) return;
    dive.stage = 'diving';
    dive.ticks = 0;
    emit({ type: 'dived', enemy: index });
  } else if (dive.stage === 'diving') {
    enemy.x = diveX(dive.fromX, dive.targetX, dive.ticks / DIVE_TICKS);
    enemy.z = diveZ(dive.fromZ, dive.ticks / DIVE_TICKS);
    if (enemy.z < DIVE_EXIT_Z) return;
    // A boss's drone has no formation to go back to.
    if (state.boss) enemy.health = 0;
    dive.stage = 'returning';
    dive.ticks = 0;
    enemy.x = enemy.lastX = dive.x;
    enemy.z = enemy.lastZ = DIVE_ENTRY_Z;
  } else {
    const left = 1 - dive.ticks / RETURN_TICKS;
    enemy.x = dive.x;
    enemy.z = dive.z + (DIVE_ENTRY_Z - dive.z) * left * left;
    if (left <= 0) enemy.dive = null;
  }
}

export function steerDives(state: State, emit: Emit): void {
  state.enemies.forEach(({ health, dive }, index) => {
    if (health > 0 && dive) steerDive(state, index, emit);
  });
}
