import { createRandom, hold, IDLE, randomInt, type Player } from '../../sdk/rules';
import { lead, urgency } from './aim';
import { BONUS_Z } from './bonus-ship';
import { CORE } from './bosses';
import { FIGHTER_LIMIT, FIGHTER_Z } from './field';
import { isArmed } from './fighter';
import { marchSpeed, roomAhead } from './formation';
import { LAG, placeAfter, readHazards, riskOf } from './hazards';
import { CAPSULE_SPEED } from './power-ups';
import { isShielded, type Boss, type Fighter, type State } from './state';

/** How long a key may be held for a dodge. */
const HOLDS = [4, 7, 10, 14, 19, 25, 33, 44];
const THINK_TICKS = 5;
/** The pause after a move, unless there is danger. It keeps a replay small, and the flying calm. */
const SETTLE_TICKS = 30;
const TRIGGER_TICKS = 24;
/** Costs are in units of distance from the goal. */
const RISK_COST = 1500;
const KEY_COST = 0.45;

function bossAim({ sections, phase, velocity }: Boss, fighter: Fighter, side: number): number {
  const left = sections[0]!;
  const right = sections[1]!;
  const prefersLeft = Math.abs(left.x - fighter.x) + side * 6 < Math.abs(right.x - fighter.x);
  const turret = right.health === 0 || (left.health > 0 && prefersLeft) ? left : right;
  return (phase === 0 ? turret.x : sections[CORE]!.x + side * 1.3) + velocity * 30;
}

function formationAim(state: State, fighter: Fighter, side: number): number {
  const speed = marchSpeed(state);
  const room = roomAhead(state);
  let best = -Infinity;
  let goal = side * 5;
  for (const enemy of state.enemies) {
    if (enemy.health === 0 || (enemy.dive && enemy.dive.stage !== 'warning')) continue;
    // It waits a little ahead, and lets the ship drift through its fire.
    const aim = enemy.x + lead(state, enemy.z - 7, speed, room);
    const value = urgency(state, fighter, enemy, aim) + side * (enemy.column - 3.5) * 0.8;
    if (value <= best) continue;
    best = value;
    goal = aim;
  }
  return goal;
}

function isNearest({ fighters }: State, fighter: Fighter, x: number): boolean {
  return !fighters.some((other) => other.hull > 0 && Math.abs(other.x - x) < Math.abs(fighter.x - x));
}

/** Where it wants to be: at a friend's pod, under a capsule, or in line with a target on its own side. */
function chooseGoal(state: State, seat: number): number {
  const { fighters, tuning, bonusShip, boss } = state;
  const fighter = fighters[seat]!;
  const pod = fighters.find(({ inPod }) => inPod);
  if (pod) return pod.x;
  for (const { x, z } of state.capsules) {
    const spare = (FIGHTER_Z - z) / CAPSULE_SPEED - Math.abs(x - fighter.x) / tuning.fighterSpeed;
    if (spare > -12 && spare < 45 && isNearest(state, fighter, x)) return x;
  }
  if (bonusShip) {
    const aim = bonusShip.x + bonusShip.velocity * ((FIGHTER_Z - BONUS_Z) / tuning.boltSpeed + 12);
    if (Math.abs(aim - fighter.x) < 2.5 && Math.abs(aim) < FIGHTER_LIMIT) return aim;
  }
  const side = 2 * seat - (fighters.length - 1);
  return boss ? bossAim(boss, fighter, side) : formationAim(state, fighter, side);
}

/** Flies any seat of any mode as a person does: it picks a key, holds it for a while, and lets go. */
export function createPilot(seed: number, seat: number): Player<State> {
  const random = createRandom(seed + seat);
  let heading = 0;
  let holdLeft = 0;
  let settleLeft = 0;
  let thinkIn = 0;
  let triggerIn = 0;
  let isFiring = false;

  function think(state: State, fighter: Fighter): void {
    const speed = state.tuning.fighterSpeed;
    const hazards = readHazards(state);
    const risk = riskOf(hazards, fighter, heading * speed, holdLeft);
    if (risk === 0 && (holdLeft > 0 || settleLeft > 0)) return;
    const goal = chooseGoal(state, seat);
    const direct = Math.max(2, Math.round(Math.abs(goal - fighter.x - fighter.velocity * LAG) / speed));
    const before = heading;
    let least = RISK_COST * risk + Math.abs(placeAfter(fighter, heading * speed, holdLeft, Infinity) - goal);
    for (const way of [-1, 0, 1]) {
      for (const held of way === 0 ? [0] : [...HOLDS, direct]) {
        const miss = Math.abs(placeAfter(fighter, way * speed, held, Infinity) - goal);
        const cost = RISK_COST * riskOf(hazards, fighter, way * speed, held) + miss + (way === before ? 0 : KEY_COST);
        if (cost >= least) continue;
        least = cost;
        heading = way;
        holdLeft = held;
      }
    }
  }

  /** It lets go only where it stops behind a shield, and not even then once the enemy is close. */
  function wantsFire(state: State, fighter: Fighter): boolean {
    if (state.phase !== 'fighting') return false;
    if (heading !== 0) return isFiring;
    return isArmed(fighter) || !isShielded(state, fighter.x, 0) || settleLeft < -TRIGGER_TICKS;
  }

  return (state) => {
    const fighter = state.fighters[seat];
    if (!fighter || state.outcome !== 'playing' || fighter.hull === 0) return IDLE;
    settleLeft--;
    if (--thinkIn <= 0) {
      thinkIn = THINK_TICKS + randomInt(random, 2);
      think(state, fighter);
    }
    if (heading !== 0 && holdLeft-- <= 0) {
      heading = holdLeft = 0;
      settleLeft = SETTLE_TICKS;
    }
    if (--triggerIn <= 0 && wantsFire(state, fighter) !== isFiring) {
      isFiring = !isFiring;
      triggerIn = TRIGGER_TICKS;
    }
    return (heading === 0 ? IDLE : hold(heading < 0 ? 'left' : 'right')) + (isFiring ? hold('action') : IDLE);
  };
}
