import { ATTACKS, BEAM_HALF_WIDTH } from './bosses';
import { DIVE_TICKS } from './dives';
import { FIGHTER_LIMIT, FIGHTER_Z, HIT_BOXES } from './field';
import { GRIP } from './fighter';
import { isShielded, landingX, type Boss, type Fighter, type State } from './state';

/** A fighter answers its keys about this many ticks late. */
export const LAG = (1 - GRIP) / GRIP;
const CLEARANCE = 0.3;
const HORIZON = 85;
const MOST_HAZARDS = 96;
const { halfWidth, halfLength } = HIT_BOXES.fighter;

/** Where a fighter is after `ticks`, if it holds a heading for `held` of them. */
export function placeAfter({ x, velocity }: Fighter, speed: number, held: number, ticks: number): number {
  const place = x + velocity * Math.min(LAG, ticks) + speed * Math.max(0, Math.min(held, ticks - LAG));
  return Math.max(-FIGHTER_LIMIT, Math.min(FIGHTER_LIMIT, place));
}

/** The stretches of the fighters' row that will be deadly, and when: what a pilot reads from the screen. */
export class Hazards {
  private readonly zones = Array.from({ length: MOST_HAZARDS }, () => ({ left: 0, right: 0, from: 0, until: 0 }));
  private count = 0;

  read(state: State): void {
    this.count = 0;
    for (const bomb of state.bombs) {
      const { z, velocity } = bomb;
      const x = landingX(bomb);
      if (isShielded(state, x, z)) continue;
      this.add(x, x, 0, (FIGHTER_Z - halfLength - z) / velocity, (FIGHTER_Z + halfLength - z) / velocity);
    }
    for (const { health, dive, kind } of state.enemies) {
      if (health === 0 || !dive || dive.stage === 'returning') continue;
      const arrival = DIVE_TICKS - dive.ticks + (dive.stage === 'warning' ? state.tuning.warningTicks : 0);
      this.add(dive.targetX, dive.targetX, HIT_BOXES[kind].halfWidth, arrival - 14, arrival + 12);
    }
    if (state.boss) this.readAttack(state.boss);
  }

  /** How bad it is to hold a heading for a while and then stop: the sooner a hit, the worse. */
  risk(fighter: Fighter, speed: number, held: number): number {
    let total = 0;
    for (let index = 0; index < this.count; index++) {
      const { left, right, from, until } = this.zones[index]!;
      if (until < fighter.safeTicks) continue;
      const first = placeAfter(fighter, speed, held, from);
      const last = placeAfter(fighter, speed, held, until);
      const depth = Math.min(Math.max(first, last) - left, right - Math.min(first, last));
      if (depth > 0) total += (depth < CLEARANCE ? 0.3 : 1) / (from + 12);
    }
    return total;
  }

  private readAttack({ attack }: Boss): void {
    if (!attack) return;
    const { weapon, ticks } = ATTACKS[attack.kind];
    if (weapon !== 'beams') return;
    for (const mark of attack.marks) {
      this.add(mark, mark + attack.travel, BEAM_HALF_WIDTH, -attack.ticks, ticks - attack.ticks);
    }
  }

  private add(fromX: number, toX: number, radius: number, from: number, until: number): void {
    if (until < 0 || from > HORIZON || this.count === MOST_HAZARDS) return;
    const zone = this.zones[this.count++]!;
    const reach = radius + halfWidth + CLEARANCE;
    zone.left = Math.min(fromX, toX) - reach;
    zone.right = Math.max(fromX, toX) + reach;
    zone.from = Math.max(0, from - 1);
    zone.until = until + 1;
  }
}
