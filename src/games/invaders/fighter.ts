import { isHeld, isPressed, type Command } from '../../core/command';
import { FIGHTER_LIMIT, FIGHTER_Z, FOOTPRINTS } from './field';
import { createMover, type Emit, type Fighter, type State } from './state';
import { RESPAWN_TICKS, SAFE_TICKS, type Tuning } from './tuning';

/** The share of the gap to the wanted speed that closes each tick: enough weight to feel, too little to slide. */
export const GRIP = 0.3;
const STANDSTILL = 0.002;

export function createFighter({ hull }: Tuning): Fighter {
  const place = createMover(0, FIGHTER_Z);
  return { ...place, velocity: 0, heading: 0, hull, reload: 0, shotQueued: false, respawnTicks: 0, safeTicks: 0 };
}

/** With both keys down the later one wins, so that rolling from one to the other never stalls. */
function chooseHeading(heading: number, command: Command): number {
  const left = isHeld(command, 'left');
  const right = isHeld(command, 'right');
  if (!left || !right) return Number(right) - Number(left);
  if (isPressed(command, 'left')) return -1;
  return isPressed(command, 'right') ? 1 : heading;
}

function steer({ fighter, tuning }: State, command: Command): void {
  fighter.heading = chooseHeading(fighter.heading, command);
  fighter.velocity += (fighter.heading * tuning.fighterSpeed - fighter.velocity) * GRIP;
  if (Math.abs(fighter.velocity) < STANDSTILL) fighter.velocity = 0;
  fighter.x += fighter.velocity;
  if (Math.abs(fighter.x) <= FIGHTER_LIMIT) return;
  fighter.x = Math.sign(fighter.x) * FIGHTER_LIMIT;
  fighter.velocity = 0;
}

function shoot(state: State, command: Command, emit: Emit): void {
  const { fighter, tuning } = state;
  if (fighter.reload > 0) fighter.reload--;
  if (isPressed(command, 'action')) fighter.shotQueued = true;
  if (fighter.reload > 0 || !(fighter.shotQueued || isHeld(command, 'action'))) return;
  fighter.shotQueued = false;
  fighter.reload = tuning.reloadTicks;
  state.bolts.push({
    ...createMover(fighter.x, fighter.z - FOOTPRINTS.fighter.halfLength),
    velocity: -tuning.boltSpeed,
  });
  if (state.phase === 'fighting') state.shots++;
  emit({ type: 'fired', x: fighter.x });
}

export function fly(state: State, command: Command, emit: Emit): void {
  const { fighter } = state;
  if (fighter.hull > 0) {
    if (fighter.safeTicks > 0) fighter.safeTicks--;
    steer(state, command);
    shoot(state, command, emit);
  } else if (--fighter.respawnTicks <= 0) {
    Object.assign(fighter, createFighter(state.tuning), { safeTicks: SAFE_TICKS });
    emit({ type: 'respawned', x: fighter.x });
  }
}

export function canBeHurt(fighter: Fighter): boolean {
  return fighter.hull > 0 && fighter.safeTicks === 0;
}

export function damageFighter(state: State, damage: number, emit: Emit): void {
  const { fighter } = state;
  fighter.hull -= damage;
  if (fighter.hull > 0) return emit({ type: 'fighterHit', x: fighter.x });
  fighter.respawnTicks = RESPAWN_TICKS;
  state.lives--;
  if (state.lives === 0) state.outcome = 'lost';
  emit({ type: 'fighterExploded', x: fighter.x });
}
