import { isHeld, isPressed, randomInt, type Command } from '../../sdk/rules';
import { readGoal } from './commands';
import { FIGHTER_LIMIT, FIGHTER_Z, FOOTPRINTS } from './field';
import { WEAPONS } from './power-ups';
import { countFlying, type Emit, type Fighter, type State } from './state';
import { POD_TICKS, RESPAWN_TICKS, SAFE_TICKS, type Tuning } from './tuning';

/** The share of the gap to the wanted speed that closes each tick: enough weight to feel, too little to slide. */
export const GRIP = 0.3;
const STANDSTILL = 0.002;
const START_GAP = 12;
const SPREAD_DRIFT = 0.085;
const RAPID_RELOAD = 8;
const RESCUE_REACH = 1.6;
/** The pod cannot be picked up until the explosion has cleared. */
export const EJECT_TICKS = 40;

export function createFighter({ hull }: Tuning, x = 0): Fighter {
  return {
    x,
    z: FIGHTER_Z,
    lastX: x,
    lastZ: FIGHTER_Z,
    velocity: 0,
    heading: 0,
    hull,
    reload: 0,
    shotQueued: false,
    respawnTicks: 0,
    safeTicks: 0,
    inPod: false,
    hasPod: true,
    weapons: { spread: 0, rapid: 0, pierce: 0 },
  };
}

export function startX(seat: number, seats: number): number {
  return (seat - (seats - 1) / 2) * START_GAP;
}

/** With both keys down the later one wins, so that rolling from one to the other never stalls. */
function chooseHeading(heading: number, command: Command): number {
  const left = isHeld(command, 'left');
  const right = isHeld(command, 'right');
  if (!left || !right) return Number(right) - Number(left);
  if (isPressed(command, 'left')) return -1;
  return isPressed(command, 'right') ? 1 : heading;
}

/** The speed to ask for now, so that the fighter would coast to rest exactly at x. It never overshoots. */
function speedTowards(x: number, fighter: Fighter, { fighterSpeed }: Tuning): number {
  const coasting = (fighter.velocity * (1 - GRIP)) / GRIP;
  return Math.max(-fighterSpeed, Math.min(fighterSpeed, x - fighter.x - coasting));
}

function steer(fighter: Fighter, tuning: Tuning, command: Command): void {
  fighter.heading = chooseHeading(fighter.heading, command);
  const goal = fighter.heading === 0 ? readGoal(command) : null;
  const speed = goal === null ? fighter.heading * tuning.fighterSpeed : speedTowards(goal, fighter, tuning);
  fighter.velocity += (speed - fighter.velocity) * GRIP;
  if (Math.abs(fighter.velocity) < STANDSTILL) fighter.velocity = 0;
  fighter.x += fighter.velocity;
  if (Math.abs(fighter.x) <= FIGHTER_LIMIT) return;
  fighter.x = Math.sign(fighter.x) * FIGHTER_LIMIT;
  fighter.velocity = 0;
}

export function isArmed({ weapons }: Fighter): boolean {
  return weapons.spread + weapons.rapid + weapons.pierce > 0;
}

function launchBolt(state: State, seat: number, drift: number): void {
  const fighter = state.fighters[seat]!;
  const { pierce, spread } = fighter.weapons;
  const strongest = pierce > 0 ? 'pierce' : spread > 0 ? 'spread' : 'rapid';
  const { x } = fighter;
  const z = fighter.z - FOOTPRINTS.fighter.halfLength;
  state.bolts.push({
    x,
    z,
    lastX: x,
    lastZ: z,
    velocity: -state.tuning.boltSpeed,
    drift,
    seat,
    weapon: isArmed(fighter) ? strongest : null,
    pierced: 0,
  });
  if (state.phase === 'fighting') state.shots++;
}

function shoot(state: State, seat: number, command: Command, emit: Emit): void {
  const fighter = state.fighters[seat]!;
  if (fighter.reload > 0) fighter.reload--;
  if (isPressed(command, 'action')) fighter.shotQueued = true;
  if (fighter.reload > 0 || !(fighter.shotQueued || isHeld(command, 'action'))) return;
  fighter.shotQueued = false;
  fighter.reload = fighter.weapons.rapid > 0 ? RAPID_RELOAD : state.tuning.reloadTicks;
  launchBolt(state, seat, 0);
  if (fighter.weapons.spread > 0) {
    launchBolt(state, seat, -SPREAD_DRIFT);
    launchBolt(state, seat, SPREAD_DRIFT);
  }
  emit({ type: 'fired', x: fighter.x, seat });
}

/** Weapons keep between waves. */
function drainWeapons(state: State, seat: number, emit: Emit): void {
  const { weapons } = state.fighters[seat]!;
  if (state.phase !== 'fighting') return;
  for (const power of WEAPONS) {
    if (weapons[power] > 0 && --weapons[power] === 0) emit({ type: 'powerEnded', seat, power });
  }
}

function isRescued({ fighters }: State, { inPod, respawnTicks, x }: Fighter): boolean {
  if (!inPod || respawnTicks > POD_TICKS - EJECT_TICKS) return false;
  return fighters.some((other) => other.hull > 0 && Math.abs(other.x - x) < RESCUE_REACH);
}

/** A rescue is free, but gives half a hull. A pod that nobody fetches costs a life, though never the last. */
function awaitReturn(state: State, seat: number, emit: Emit): void {
  const { fighters, tuning } = state;
  const fighter = fighters[seat]!;
  const rescued = isRescued(state, fighter);
  if (--fighter.respawnTicks > 0 && !rescued) return;
  const x = fighter.inPod ? fighter.x : startX(seat, fighters.length);
  const isPatched = fighter.inPod && (rescued || state.lives === 1);
  const hull = isPatched ? Math.ceil(tuning.hull / 2) : tuning.hull;
  if (fighter.inPod && !isPatched) state.lives--;
  Object.assign(fighter, createFighter(tuning, x), { hull, hasPod: !isPatched, safeTicks: SAFE_TICKS });
  emit({ type: rescued ? 'rescued' : 'respawned', x, seat });
}

export function fly(state: State, command: Command, emit: Emit, seat: number): void {
  const fighter = state.fighters[seat]!;
  if (fighter.hull === 0) return awaitReturn(state, seat, emit);
  if (fighter.safeTicks > 0) fighter.safeTicks--;
  steer(fighter, state.tuning, command);
  shoot(state, seat, command, emit);
  drainWeapons(state, seat, emit);
}

export function canBeHurt(fighter: Fighter): boolean {
  return fighter.hull > 0 && fighter.safeTicks === 0;
}

/** The fighter that an attack aims at. */
export function chooseTarget(state: State): Fighter {
  const { fighters } = state;
  if (countFlying(state) > 1) return fighters[randomInt(state.random, fighters.length)]!;
  return fighters.at(fighters[0]!.hull > 0 ? 0 : -1)!;
}

/** One life brings back every fighter that is down. */
function loseLife(state: State): void {
  for (const fighter of state.fighters) {
    fighter.inPod = false;
    fighter.respawnTicks = RESPAWN_TICKS;
  }
  state.lives = Math.max(0, state.lives - 1);
  if (state.lives === 0) state.outcome = 'lost';
}

export function damageFighter(state: State, damage: number, emit: Emit, seat = 0): void {
  const fighter = state.fighters[seat]!;
  fighter.hull = Math.max(0, fighter.hull - damage);
  fighter.safeTicks = state.mode.graceTicks;
  if (fighter.hull > 0) return emit({ type: 'fighterHit', x: fighter.x, seat });
  fighter.inPod = fighter.hasPod && countFlying(state) > 0;
  if (fighter.inPod) fighter.respawnTicks = POD_TICKS;
  else loseLife(state);
  emit({ type: 'fighterExploded', x: fighter.x, seat });
}
