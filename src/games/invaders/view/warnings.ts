/** What is about to hurt, drawn where it will strike, and the beams themselves. */
import { clamp, easeOut, mix } from '../../../stage/easing';
import type { Stage } from '../../../stage/stage';
import { lineX, travelled } from '../boss-attacks';
import { ATTACKS, BEAM_HALF_WIDTH, BEND_Z, MUZZLE_Z } from '../bosses';
import { DIVE_TICKS, diveX, diveZ } from '../dives';
import { FIGHTER_Z, NEAR_Z } from '../field';
import type { Attack, Boss, Dive, State } from '../state';
import type { Lights } from './lights';
import { BOSS_LIGHTS, DANGER } from './palette';

const MARK_Y = -0.3;
const CHEVRONS = 12;

/** Chevrons run down a dive's path, and a ring closes where it will cross the fighters' row. */
function drawDive(
  lights: Lights,
  { stage, ticks, fromX, fromZ, targetX }: Dive,
  warningTicks: number,
  time: number,
): void {
  const shown = stage === 'warning' ? easeOut(ticks / 14) : 1;
  const flown = stage === 'diving' ? ticks / DIVE_TICKS : 0;
  if (flown > 1) return;
  for (let step = 0; step < CHEVRONS * shown; step++) {
    const progress = (step + ((time * 3) % 1)) / CHEVRONS;
    if (progress < flown + 0.08) continue;
    const x = diveX(fromX, targetX, progress);
    const z = diveZ(fromZ, progress);
    const heading = Math.atan2(diveX(fromX, targetX, progress + 0.01) - x, diveZ(fromZ, progress + 0.01) - z);
    for (let side = -1; side <= 1; side += 2) {
      lights.beams
        .place(x, MARK_Y, z)
        .turn(heading + side * 2.2)
        .scale(0.06, 0.03, 0.6)
        .tint(DANGER)
        .alpha(0.25 + 0.5 * progress);
    }
  }
  const left = stage === 'warning' ? 1 - ticks / warningTicks : 0;
  lights.ring(targetX, MARK_Y, FIGHTER_Z, 1.3 + 0.5 * left, 4, DANGER, 0.8 * shown, left * 2);
}

function drawBeam(lights: Lights, boss: Boss, x: number, mark: number, width: number): void {
  const endX = lineX(x, mark, NEAR_Z + 3);
  const radius = BEAM_HALF_WIDTH * width * lights.flicker(mark);
  lights
    .line(x, 0, MUZZLE_Z, endX, 0, NEAR_Z + 3, radius)
    .tint(DANGER)
    .alpha(0.3);
  lights
    .line(x, 0, MUZZLE_Z, endX, 0, NEAR_Z + 3, radius * 0.62)
    .tint(BOSS_LIGHTS[boss.kind])
    .alpha(0.35);
  lights
    .line(x, 0, MUZZLE_Z, endX, 0, NEAR_Z + 3, radius * 0.25)
    .glow(0.3)
    .alpha(0.7);
}

/** Light gathers at the muzzle, and the way to each mark brightens. */
function drawCharge(lights: Lights, x: number, attack: Attack, charge: number): void {
  const isBeam = ATTACKS[attack.kind].weapon === 'beams';
  const shown = easeOut(charge * 6);
  lights.ring(x, 0, MUZZLE_Z + 0.4, mix(2.2, 0.3, charge), 10, DANGER, charge, charge * 4);
  for (const mark of attack.marks) {
    lights.ring(mark, MARK_Y, FIGHTER_Z, isBeam ? 1.1 : 0.45, 4, DANGER, 0.8 * shown, 0);
    if (isBeam) {
      const filledZ = mix(MUZZLE_Z, FIGHTER_Z, charge);
      lights
        .line(x, MARK_Y, MUZZLE_Z, mark, MARK_Y, FIGHTER_Z, BEAM_HALF_WIDTH, 0.02)
        .tint(DANGER)
        .alpha(0.12 * shown);
      lights
        .line(x, MARK_Y, MUZZLE_Z, lineX(x, mark, filledZ), MARK_Y, filledZ, 0.06)
        .tint(DANGER)
        .alpha(0.6);
    } else {
      lights
        .line(x, MARK_Y, MUZZLE_Z, mark, MARK_Y, BEND_Z, 0.03)
        .tint(DANGER)
        .alpha(0.25 * charge);
      lights
        .line(mark, MARK_Y, BEND_Z, mark, MARK_Y, FIGHTER_Z, 0.04)
        .tint(DANGER)
        .alpha(0.4 * charge);
    }
  }
}

/** Hatches the stretch that a sweeping beam has still to cross. */
function drawSweep(lights: Lights, attack: Attack, strength: number): void {
  const { marks, travel } = attack;
  for (let along = Math.ceil(Math.abs(travelled(attack))); along <= Math.abs(travel); along++) {
    const x = marks[0]! + along * Math.sign(travel);
    for (let side = -1; side <= 1; side += 2) {
      const tailX = x - 0.7 * Math.sign(travel);
      lights
        .line(x, MARK_Y, FIGHTER_Z, tailX, MARK_Y, FIGHTER_Z + 1.1 * side, 0.07)
        .tint(DANGER)
        .alpha(0.6 * strength);
    }
  }
}

function drawAttack(lights: Lights, boss: Boss, attack: Attack, alpha: number): void {
  const { weapon, ticks } = ATTACKS[attack.kind];
  const x = mix(boss.lastX, boss.x, alpha);
  const charge = 1 + attack.ticks / attack.warningTicks;
  if (attack.travel !== 0) drawSweep(lights, attack, easeOut(charge * 6));
  if (attack.ticks < 0 && weapon !== 'drones') drawCharge(lights, x, attack, charge);
  if (attack.ticks < 0 || weapon !== 'beams') return;
  const width = easeOut((attack.ticks + 1) / 5) * clamp((ticks - attack.ticks) / 6);
  for (const mark of attack.marks) drawBeam(lights, boss, x, mark + travelled(attack), width);
}

export function drawWarnings({ time }: Stage, lights: Lights, state: State, alpha: number): void {
  const { enemies, boss, tuning, outcome } = state;
  if (outcome !== 'playing') return;
  for (const { health, dive } of enemies) {
    if (health > 0 && dive && dive.stage !== 'returning') drawDive(lights, dive, tuning.warningTicks, time);
  }
  if (boss?.attack) drawAttack(lights, boss, boss.attack, alpha);
}
