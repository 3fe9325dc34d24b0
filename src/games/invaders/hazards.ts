import { ATTACKS, BEAM_HALF_WIDTH } from './bosses';
import { DIVE_TICKS } from './dives';
import { FIGHTER_LIMIT, FIGHTER_Z, HIT_BOXES } from './field';
import { GRIP } from './fighter';
import { isShielded, landingX, type Fighter, type State } from './state';

/** A fighter answers its keys about this many ticks late. */
export const LAG = (1 - GRIP) / GRIP;
const CLEARANCE = 0.3;
const HORIZON = 85;
const { halfWidth, halfLength } = HIT_BOXES.fighter;

/** Where a fighter is after `ticks`, if it holds a heading for `held` of them. */
export function placeAfter({ x, velocity }: Fighter, speed: number, held: number, ticks: number): number {
  const place = x + velocity * Math.min(LAG, ticks) + speed * Math.max(0, Math.min(held, ticks - LAG));
  return Math.max(-FIGHTER_LIMIT, Math.min(FIGHTER_LIMIT, place));
}

/** A stretch of the fighters' row that will be deadly, and from when until when. */
interface Hazard {
  left: number;
  right: number;
  from: number;
  until: number;
}

/** What a pilot reads from the screen. */
export function readHazards(state: State): Hazard[] {
  const hazards: Hazard[] = [];
  function add(fromX: number, toX: number, radius: number, from: number, until: number): void {
    if (until < 0 || from > HORIZON) return;
    const reach = radius + halfWidth + CLEARANCE;
    const [left, right] = [Math.min(fromX, toX) - reach, Math.max(fromX, toX) + reach];
    hazards.push({ left, right, from: Math.max(0, from - 1), until: until + 1 });
  }

  for (const bomb of state.bombs) {
    const { z, velocity } = bomb;
    const x = landingX(bomb);
    if (isShielded(state, x, z)) continue;
    add(x, x, 0, (FIGHTER_Z - halfLength - z) / velocity, (FIGHTER_Z + halfLength - z) / velocity);
  }
  for (const { health, dive, kind } of state.enemies) {
    if (health === 0 || !dive || dive.stage === 'returning') continue;
    const arrival = DIVE_TICKS - dive.ticks + (dive.stage === 'warning' ? state.tuning.warningTicks : 0);
    add(dive.targetX, dive.targetX, HIT_BOXES[kind].halfWidth, arrival - 14, arrival + 12);
  }
  const attack = state.boss?.attack;
  if (attack && ATTACKS[attack.kind].weapon === 'beams') {
    const { kind, marks, travel, ticks } = attack;
    for (const mark of marks) add(mark, mark + travel, BEAM_HALF_WIDTH, -ticks, ATTACKS[kind].ticks - ticks);
  }
  return hazards;
}

/** How bad it is to hold a heading for a while and then stop: the sooner a hit, the worse. */
export function riskOf(hazards: readonly Hazard[], fighter: Fighter, speed: number, held: number): number {
  let total = 0;
  for (const { left, right, from, until } of hazards) {
    if (until < fighter.safeTicks) continue;
    const first = placeAfter(fighter, speed, held, from);
    const last = placeAfter(fighter, speed, held, until);
    const depth = Math.min(Math.max(first, last) - left, right - Math.min(first, last));
    if (depth > 0) total += (depth < CLEARANCE ? 0.3 : 1) / (from + 12);
  }
  return total;
}
