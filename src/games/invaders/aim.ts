import { FIGHTER_Z } from './field';
import { isShielded, type Enemy, type Fighter, type State } from './state';

/** How far the formation will have moved sideways when a bolt fired now has flown to `z`. */
export function lead({ formation, tuning }: State, z: number, speed: number, room: number): number {
  if (formation.dropLeft > 0) return 0;
  return formation.heading * Math.min(room, (speed * (FIGHTER_Z - z)) / tuning.boltSpeed);
}

/** Near, low and outer ships come first: thinning the flanks makes the formation take longer to turn. */
export function urgency(state: State, fighter: Fighter, enemy: Enemy, aim: number): number {
  const cover = isShielded(state, aim, enemy.z) ? 3 : 0;
  return enemy.z * 0.9 + Math.abs(enemy.column - 3.5) * 0.8 - Math.abs(aim - fighter.x) * 0.6 - cover;
}
