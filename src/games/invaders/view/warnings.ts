import type { Vector3Tuple } from 'three';
import { clamp, easeOut, lerp } from '../../../sdk';
import { lineX, travelled } from '../boss-attacks';
import { ATTACKS, BEAM_HALF_WIDTH, BEND_Z, MUZZLE_Z } from '../bosses';
import { DANGER } from '../colors';
import { DIVE_TICKS, diveX, diveZ } from '../dives';
import { FIGHTER_Z, NEAR_Z } from '../field';
import type { Attack, Boss, Dive, State } from '../state';
import type { Lights } from './lights';
import { BOSS_LIGHTS } from './palette';

const MARK_Y = -0.3;
const CHEVRONS = 12;

const onDeck = (x: number, z = FIGHTER_Z): Vector3Tuple => [x, MARK_Y, z];

/** Chevrons run down a dive's path, and a ring closes where it will cross the fighters' row. */
function drawDive(lights: Lights, dive: Dive, warningTicks: number, time: number): void {
  const { stage, ticks, fromX, fromZ, targetX } = dive;
  if (stage === 'diving' && ticks > DIVE_TICKS) return;
  const shown = stage === 'warning' ? easeOut(ticks / 14) : 1;
  for (let step = 0; step < CHEVRONS * shown; step++) {
    const progress = (step + ((time * 3) % 1)) / CHEVRONS;
    if (progress < (stage === 'diving' ? ticks / DIVE_TICKS : 0) + 0.08) continue;
    const x = diveX(fromX, targetX, progress);
    const z = diveZ(fromZ, progress);
    const heading = Math.atan2(diveX(fromX, targetX, progress + 0.01) - x, diveZ(fromZ, progress + 0.01) - z);
    const alpha = 0.25 + 0.5 * progress;
    for (const yaw of [heading - 2.2, heading + 2.2]) {
      lights.beams.place(x, MARK_Y, z).turn(yaw).scale(0.06, 0.03, 0.6).tint(DANGER).alpha(alpha);
    }
  }
  const left = stage === 'warning' ? 1 - ticks / warningTicks : 0;
  lights.ring(onDeck(targetX), { sides: 4, radius: 1.3 + 0.5 * left, turn: left * 2 }, DANGER, 0.8 * shown);
}

/** Hatches the stretch that a sweeping beam has still to cross. */
function drawSweep(lights: Lights, attack: Attack, shown: number): void {
  const way = Math.sign(attack.travel);
  for (let along = Math.ceil(Math.abs(travelled(attack))); along <= Math.abs(attack.travel); along++) {
    const x = attack.marks[0]! + along * way;
    for (const z of [FIGHTER_Z - 1.1, FIGHTER_Z + 1.1]) {
      lights.line(onDeck(x), onDeck(x - 0.7 * way, z), DANGER, 0.07).alpha(0.6 * shown);
    }
  }
}

function drawBeams(lights: Lights, x: number, attack: Attack, color: number): void {
  const width = easeOut((attack.ticks + 1) / 5) * clamp((ATTACKS[attack.kind].ticks - attack.ticks) / 6, 0, 1);
  const from: Vector3Tuple = [x, 0, MUZZLE_Z];
  attack.marks.forEach((mark, index) => {
    const radius = BEAM_HALF_WIDTH * width * lights.flicker(index);
    const to: Vector3Tuple = [lineX(x, mark + travelled(attack), NEAR_Z + 3), 0, NEAR_Z + 3];
    lights.line(from, to, DANGER, radius).alpha(0.3);
    lights.line(from, to, color, radius * 0.62).alpha(0.35);
    lights
      .line(from, to, 0xffffff, radius / 4)
      .glow(0.3)
      .alpha(0.7);
  });
}

function drawAttack(lights: Lights, boss: Boss, attack: Attack, alpha: number): void {
  const { weapon } = ATTACKS[attack.kind];
  const x = lerp(boss.lastX, boss.x, alpha);
  // From 0 to 1 during the warning.
  const charge = 1 + attack.ticks / attack.warningTicks;
  const shown = easeOut(charge * 6);
  if (attack.travel !== 0) drawSweep(lights, attack, shown);
  if (weapon === 'beams' && attack.ticks >= 0) drawBeams(lights, x, attack, BOSS_LIGHTS[boss.kind]);
  if (weapon === 'drones' || attack.ticks >= 0) return;

  lights.ring([x, 0, MUZZLE_Z + 0.4], { sides: 10, radius: lerp(2.2, 0.3, charge), turn: charge * 4 }, DANGER, charge);
  const muzzle = onDeck(x, MUZZLE_Z);
  for (const mark of attack.marks) {
    lights.ring(onDeck(mark), { sides: 4, radius: weapon === 'bombs' ? 0.45 : 1.1 }, DANGER, 0.8 * shown);
    if (weapon === 'bombs') {
      lights.line(muzzle, onDeck(mark, BEND_Z), DANGER, 0.03).alpha(0.25 * charge);
      lights.line(onDeck(mark, BEND_Z), onDeck(mark), DANGER, 0.04).alpha(0.4 * charge);
    } else {
      const filledZ = lerp(MUZZLE_Z, FIGHTER_Z, charge);
      lights.line(muzzle, onDeck(mark), DANGER, BEAM_HALF_WIDTH, 0.02).alpha(0.12 * shown);
      lights.line(muzzle, onDeck(lineX(x, mark, filledZ), filledZ), DANGER, 0.06).alpha(0.6);
    }
  }
}

/** What is about to hurt, drawn where it will strike, and the beams themselves. */
export function drawWarnings(lights: Lights, state: State, alpha: number, time: number): void {
  const { enemies, boss, tuning, outcome } = state;
  if (outcome !== 'playing') return;
  for (const { health, dive } of enemies) {
    if (health > 0 && dive && dive.stage !== 'returning') drawDive(lights, dive, tuning.warningTicks, time);
  }
  if (boss?.attack) drawAttack(lights, boss, boss.attack, alpha);
}
