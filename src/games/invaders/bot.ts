import { createRandom, hold, IDLE, randomBetween, type Player } from '../../sdk/rules';
import { lead, urgency } from './aim';
import { FIGHTER_LIMIT, FOOTPRINTS, HIT_BOXES } from './field';
import { GRIP } from './fighter';
import { marchSpeed, roomAhead } from './formation';
import { indexOfLeast } from './least';
import { createPilot } from './pilot';
import { isShielded, type State } from './state';

const LOOK_AHEAD_TICKS = 36;
const CLEARANCE = 0.2;
const CLOSE_ENOUGH = 0.3;

/** How bad the coming bombs are if the fighter holds a heading: the sooner a hit, the worse. */
function danger(state: State, heading: number): number {
  const fighter = state.fighters[0]!;
  const { halfWidth, halfLength } = HIT_BOXES.fighter;
  let total = 0;
  for (const bomb of state.bombs) {
    const isFar = fighter.z - (bomb.z + bomb.velocity * LOOK_AHEAD_TICKS) >= halfLength + CLEARANCE;
    if (isFar || isShielded(state, bomb.x, bomb.z)) continue;
    let { x, velocity } = fighter;
    for (let tick = 1; tick <= LOOK_AHEAD_TICKS; tick++) {
      velocity += (heading * state.tuning.fighterSpeed - velocity) * GRIP;
      x = Math.max(-FIGHTER_LIMIT, Math.min(FIGHTER_LIMIT, x + velocity));
      const isLevel = Math.abs(bomb.z + bomb.velocity * tick - fighter.z) < halfLength + CLEARANCE;
      if (isLevel && Math.abs(bomb.x - x) < halfWidth + CLEARANCE) total += 1 / tick;
    }
  }
  return total;
}

/** Whether a bolt fired now would meet a ship. Only the target is worth a piece of shield. */
function isLinedUp(state: State, target: number): boolean {
  if (state.phase !== 'fighting') return false;
  const { x } = state.fighters[0]!;
  const speed = marchSpeed(state);
  const room = roomAhead(state);
  return state.enemies.some((enemy, index) => {
    if (enemy.health === 0) return false;
    const isInSights = Math.abs(enemy.x + lead(state, enemy.z, speed, room) - x) < FOOTPRINTS[enemy.kind].halfWidth;
    return isInSights && (index === target || !isShielded(state, x, enemy.z));
  });
}

/** The index of the most urgent ship, or -1. */
function chooseShip(state: State): number {
  if (state.phase !== 'fighting') return -1;
  const speed = marchSpeed(state);
  const room = roomAhead(state);
  return indexOfLeast(state.enemies, (enemy) =>
    enemy.health > 0
      ? -urgency(state, state.fighters[0]!, enemy, enemy.x + lead(state, enemy.z, speed, room))
      : Infinity,
  );
}

/** A pilot who leads its targets, spares its shields and dodges, but only makes up its mind a few times a second. */
function createClassicBot(seed: number): Player<State> {
  const random = createRandom(seed);
  // An index, since a restored state has other objects.
  let target = -1;
  let patience = 0;
  let heading = 0;
  let commitment = 0;

  function steer(state: State): void {
    const { x, velocity } = state.fighters[0]!;
    const ship = state.enemies[target];
    const aim = ship ? ship.x + lead(state, ship.z, marchSpeed(state), roomAhead(state)) : 0;
    const gap = aim - x - velocity / GRIP;
    const wanted = Math.abs(gap) < CLOSE_ENOUGH ? 0 : Math.sign(gap);
    const choices = [wanted, 0, -1, 1];
    heading = choices[indexOfLeast(choices, (choice) => danger(state, choice))]!;
    // Holding a choice for a moment keeps it from jittering beside a bomb.
    commitment = heading === wanted ? 1 : Math.ceil(randomBetween(random, 5, 10));
  }

  return (state) => {
    if (state.outcome !== 'playing' || state.fighters[0]!.hull === 0) return IDLE;
    const isDecided = --patience > 0 && target !== -1 && state.enemies[target]!.health > 0;
    if (!isDecided) {
      target = chooseShip(state);
      patience = Math.ceil(randomBetween(random, 30, 70));
    }
    if (--commitment <= 0) steer(state);
    const steering = heading === 0 ? IDLE : hold(heading < 0 ? 'left' : 'right');
    return steering + (isLinedUp(state, isDecided ? target : -1) ? hold('action') : IDLE);
  };
}

export function createBot(seed: number, seat = 0): Player<State> {
  const classic = createClassicBot(seed);
  const pilot = createPilot(seed, seat);
  return (state) => (state.mode.hasExtras ? pilot(state) : classic(state));
}
