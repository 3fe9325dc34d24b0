import { hold, IDLE } from '../../core/command';
import { createRandom, randomBetween } from '../../core/random';
import type { Player } from '../../core/rules';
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

/** A pilot who leads its targets, spares its shields and dodges, but only makes up its mind a few times a second. */
function createClassicBot(seed: number): Player<State> {
  const random = createRandom(seed);
  let target: Enemy | null = null;
  let patience = 0;
  let heading = 0;
  let commitment = 0;

  function steerTowards(state: State, aim: number): void {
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
    commitment = heading === wanted ? 1 : randomBetween(random, 5, 10);
  }

  return (state) => {
    const { fighter } = state;
    if (state.outcome !== 'playing' || fighter.hull === 0) return IDLE;
    const speed = marchSpeed(state);
    const room = roomAhead(state);
    const mayRetarget = --patience <= 0 || !target || target.health === 0;
    let best = -Infinity;
    let isLinedUp = false;
    if (mayRetarget) {
      target = null;
      patience = randomBetween(random, 30, 70);
    }
    for (const enemy of state.enemies) {
      if (enemy.health === 0 || state.phase !== 'fighting') continue;
      const aim = enemy.x + lead(state, enemy.z, speed, room);
      const isInSights = Math.abs(aim - fighter.x) < FOOTPRINTS[enemy.kind].halfWidth;
      if (isInSights && (enemy === target || !isShielded(state, fighter.x, enemy.z))) isLinedUp = true;
      const value = mayRetarget ? urgency(state, fighter, enemy, aim) : -Infinity;
      if (value <= best) continue;
      best = value;
      target = enemy;
    }
    if (--commitment <= 0) steerTowards(state, target ? target.x + lead(state, target.z, speed, room) : 0);
    const steering = heading === 0 ? IDLE : hold(heading < 0 ? 'left' : 'right');
    return steering + (isLinedUp ? hold('action') : IDLE);
  };
}

export function createBot(seed: number, seat = 0): Player<State> {
  const classic = createClassicBot(seed);
  const pilot = createPilot(seed, seat);
  return (state) => (state.mode.hasExtras ? pilot(state) : classic(state));
}
