import { createRandom, hold, IDLE, randomBetween, type Player } from '../../sdk/rules';
import { lead, urgency } from './aim';
import { FIGHTER_LIMIT, FOOTPRINTS, HIT_BOXES } from './field';
import { GRIP } from './fighter';
import { marchSpeed, roomAhead } from './formation';
import { createPilot } from './pilot';
import { isShielded, type Enemy, type State } from './state';

const HEADINGS = [0, -1, 1] as const;
const LOOK_AHEAD_TICKS = 36;
const CLEARANCE = 0.2;
const CLOSE_ENOUGH = 0.3;

/** How bad the coming bombs are if the fighter holds a heading: the sooner a hit, the worse. */
function danger(state: State, heading: number): number {
  const { fighter, tuning } = state;
  const { halfWidth, halfLength } = HIT_BOXES.fighter;
  let total = 0;
  for (let index = 0; index < state.bombs.length; index++) {
    const bomb = state.bombs[index]!;
    const isFar = fighter.z - (bomb.z + bomb.velocity * LOOK_AHEAD_TICKS) >= halfLength + CLEARANCE;
    if (isFar || isShielded(state, bomb.x, bomb.z)) continue;
    let { x, velocity } = fighter;
    for (let tick = 1; tick <= LOOK_AHEAD_TICKS; tick++) {
      velocity += (heading * tuning.fighterSpeed - velocity) * GRIP;
      x = Math.max(-FIGHTER_LIMIT, Math.min(FIGHTER_LIMIT, x + velocity));
      const isLevel = Math.abs(bomb.z + bomb.velocity * tick - fighter.z) < halfLength + CLEARANCE;
      if (isLevel && Math.abs(bomb.x - x) < halfWidth + CLEARANCE) total += 1 / tick;
    }
  }
  return total;
}

/** Whether a bolt fired now would meet a ship. Only the target is worth a piece of shield. */
function isLinedUp(state: State, target: Enemy | null): boolean {
  const { enemies, fighter } = state;
  const speed = marchSpeed(state);
  const room = roomAhead(state);
  for (let index = 0; index < enemies.length && state.phase === 'fighting'; index++) {
    const enemy = enemies[index]!;
    if (enemy.health === 0) continue;
    const isInSights =
      Math.abs(enemy.x + lead(state, enemy.z, speed, room) - fighter.x) < FOOTPRINTS[enemy.kind].halfWidth;
    if (isInSights && (enemy === target || !isShielded(state, fighter.x, enemy.z))) return true;
  }
  return false;
}

/** A pilot who leads its targets, spares its shields and dodges, but only makes up its mind a few times a second. */
function createClassicBot(seed: number): Player<State> {
  const random = createRandom(seed);
  let target: Enemy | null = null;
  let patience = 0;
  let heading = 0;
  let commitment = 0;

  function steer(state: State): void {
    const aim = target ? target.x + lead(state, target.z, marchSpeed(state), roomAhead(state)) : 0;
    const gap = aim - state.fighter.x - state.fighter.velocity / GRIP;
    const wanted = Math.abs(gap) < CLOSE_ENOUGH ? 0 : Math.sign(gap);
    let least = danger(state, wanted);
    heading = wanted;
    for (let index = 0; index < HEADINGS.length; index++) {
      const other = HEADINGS[index]!;
      const risk = least > 0 ? danger(state, other) : Infinity;
      if (risk >= least) continue;
      least = risk;
      heading = other;
    }
    // Holding a choice for a moment keeps it from jittering beside a bomb.
    commitment = heading === wanted ? 1 : Math.ceil(randomBetween(random, 5, 10));
  }

  function retarget(state: State): void {
    const { enemies, fighter } = state;
    const speed = marchSpeed(state);
    const room = roomAhead(state);
    let best = -Infinity;
    target = null;
    patience = Math.ceil(randomBetween(random, 30, 70));
    for (let index = 0; index < enemies.length && state.phase === 'fighting'; index++) {
      const enemy = enemies[index]!;
      if (enemy.health === 0) continue;
      const value = urgency(state, fighter, enemy, enemy.x + lead(state, enemy.z, speed, room));
      if (value <= best) continue;
      best = value;
      target = enemy;
    }
  }

  return (state) => {
    if (state.outcome !== 'playing' || state.fighter.hull === 0) return IDLE;
    const isDecided = --patience > 0 && target !== null && target.health > 0;
    if (!isDecided) retarget(state);
    if (--commitment <= 0) steer(state);
    const steering = heading === 0 ? IDLE : hold(heading < 0 ? 'left' : 'right');
    return steering + (isLinedUp(state, isDecided ? target : null) ? hold('action') : IDLE);
  };
}

export function createBot(seed: number, seat = 0): Player<State> {
  const classic = createClassicBot(seed);
  const pilot = createPilot(seed, seat);
  return (state) => (state.mode.hasExtras ? pilot(state) : classic(state));
}
