import { randomInt } from '../../sdk/rules';
import { FIGHTER_LIMIT, FOOTPRINTS, NEAR_Z, type Footprint } from './field';
import { indexOfLeast } from './least';
import { repairShields } from './shields';
import type { Emit, Point, Power, State, Weapon } from './state';
import { overlaps } from './sweep';

export const WEAPONS: readonly Weapon[] = ['spread', 'rapid', 'pierce'];
export const POWERS: readonly Power[] = [...WEAPONS, 'guard', 'repair'];

export const WEAPON_TICKS = 540;
export const GUARD_TICKS = 420;
export const CAPSULE_SPEED = 0.085;
const CAPSULE_POINTS = 50;
export const KILLS_PER_CAPSULE = 11;
const MOST_CAPSULES = 2;
const CAPSULE_BOX: Footprint = { halfWidth: 0.8, halfLength: 0.6 };

/** Kinds are dealt like cards, so that all five come before any comes again. */
export function dropCapsule(state: State, { x, z }: Point, emit: Emit): void {
  const { capsules, powersLeft } = state;
  if (capsules.length >= MOST_CAPSULES) return;
  if (powersLeft.length === 0) powersLeft.push(...POWERS);
  const power = powersLeft.splice(randomInt(state.random, powersLeft.length), 1)[0]!;
  const lane = Math.max(-FIGHTER_LIMIT, Math.min(FIGHTER_LIMIT, x));
  capsules.push({ x: lane, z, lastX: lane, lastZ: z, power, fromZ: z });
  emit({ type: 'capsuleDropped', x, z });
}

function grant(state: State, seat: number, power: Power, emit: Emit): void {
  const fighter = state.fighters[seat]!;
  if (power === 'guard') fighter.safeTicks = GUARD_TICKS;
  else if (power === 'repair') {
    fighter.hull = state.tuning.hull;
    repairShields(state);
  } else fighter.weapons[power] = WEAPON_TICKS;
  state.score += CAPSULE_POINTS;
  emit({ type: 'powerCaught', seat, power });
}

/** The seat of the nearest fighter that touches a capsule, or -1. */
function catcher({ fighters }: State, capsule: Point): number {
  return indexOfLeast(fighters, (fighter) => {
    const touches = fighter.hull > 0 && overlaps(capsule, CAPSULE_BOX, fighter, FOOTPRINTS.fighter);
    return touches ? Math.abs(fighter.x - capsule.x) : Infinity;
  });
}

export function moveCapsules(state: State, emit: Emit): void {
  state.capsules = state.capsules.filter((capsule) => {
    capsule.lastZ = capsule.z;
    capsule.z += CAPSULE_SPEED;
    const seat = state.outcome === 'playing' ? catcher(state, capsule) : -1;
    if (seat !== -1) grant(state, seat, capsule.power, emit);
    return seat === -1 && capsule.z < NEAR_Z + 1;
  });
}
