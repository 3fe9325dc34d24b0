import { clamp, easeOut, lerp, type Stage } from '../../../sdk';
import { lineX, travelled } from '../boss-attacks';
import { ATTACKS, BEAM_HALF_WIDTH, BEND_Z, MUZZLE_Z } from '../bosses';
import { DIVE_TICKS, diveX, diveZ } from '../dives';
import { FIGHTER_Z, NEAR_Z } from '../field';
import type { Attack, Boss, Dive, State } from '../state';
import type { Lights } from './lights';
import { BOSS_LIGHTS, DANGER } from './palette';
import { Ring } from './ring';

const MARK_Y = -0.3;
const CHEVRONS = 12;

/** What is about to hurt, drawn where it will strike, and the beams themselves. */
export class Warnings {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly target: Ring;
  private readonly muzzle: Ring;
  /** The boss's. */
  private x = 0;
  /** From 0 to 1 during an attack's warning. */
  private charge = 0;
  /** How far a warning has appeared. */
  private shown = 0;

  constructor(stage: Stage, lights: Lights) {
    this.stage = stage;
    this.lights = lights;
    this.target = new Ring(lights.beams, 4, MARK_Y);
    this.muzzle = new Ring(lights.beams, 10);
  }

  draw({ enemies, boss, tuning, outcome }: State, alpha: number): void {
    if (outcome !== 'playing') return;
    for (let index = 0; index < enemies.length; index++) {
      const { health, dive } = enemies[index]!;
      if (health > 0 && dive && dive.stage !== 'returning') this.drawDive(dive, tuning.warningTicks);
    }
    if (boss?.attack) this.drawAttack(boss, boss.attack, alpha);
  }

  /** Chevrons run down a dive's path, and a ring closes where it will cross the fighters' row. */
  private drawDive(dive: Dive, warningTicks: number): void {
    const { stage, ticks } = dive;
    if (stage === 'diving' && ticks > DIVE_TICKS) return;
    const shown = stage === 'warning' ? easeOut(ticks / 14) : 1;
    for (let step = 0; step < CHEVRONS * shown; step++) this.drawChevron(dive, step);
    const left = stage === 'warning' ? 1 - ticks / warningTicks : 0;
    this.target
      .at(dive.targetX, FIGHTER_Z, 1.3 + 0.5 * left)
      .turned(left * 2)
      .draw(DANGER, 0.8 * shown);
  }

  private drawChevron({ stage, ticks, fromX, fromZ, targetX }: Dive, step: number): void {
    const progress = (step + ((this.stage.time * 3) % 1)) / CHEVRONS;
    if (progress < (stage === 'diving' ? ticks / DIVE_TICKS : 0) + 0.08) return;
    const x = diveX(fromX, targetX, progress);
    const z = diveZ(fromZ, progress);
    const heading = Math.atan2(diveX(fromX, targetX, progress + 0.01) - x, diveZ(fromZ, progress + 0.01) - z);
    for (let side = -1; side <= 1; side += 2) {
      this.lights.beams
        .place(x, MARK_Y, z)
        .turn(heading + side * 2.2)
        .scale(0.06, 0.03, 0.6)
        .tint(DANGER)
        .alpha(0.25 + 0.5 * progress);
    }
  }

  private drawAttack(boss: Boss, attack: Attack, alpha: number): void {
    const { weapon } = ATTACKS[attack.kind];
    const isWarning = attack.ticks < 0;
    this.x = lerp(boss.lastX, boss.x, alpha);
    this.charge = 1 + attack.ticks / attack.warningTicks;
    this.shown = easeOut(this.charge * 6);
    if (attack.travel !== 0) this.drawSweep(attack);
    if (weapon === 'drones') return;
    if (isWarning) this.drawCharge();
    for (let index = 0; index < attack.marks.length; index++) {
      if (weapon === 'bombs' && isWarning) this.markBomb(attack, index);
      else if (isWarning) this.markBeam(attack, index);
      else if (weapon === 'beams') this.drawBeam(boss, attack, index);
    }
  }

  /** Hatches the stretch that a sweeping beam has still to cross. */
  private drawSweep(attack: Attack): void {
    const { marks, travel } = attack;
    for (let along = Math.ceil(Math.abs(travelled(attack))); along <= Math.abs(travel); along++) {
      const x = marks[0]! + along * Math.sign(travel);
      this.lights.from(x, MARK_Y, FIGHTER_Z);
      for (let side = -1; side <= 1; side += 2) {
        this.lights.to(x - 0.7 * Math.sign(travel), MARK_Y, FIGHTER_Z + 1.1 * side);
        this.redLine(0.07, 0.6 * this.shown);
      }
    }
  }

  private redLine(radius: number, alpha: number): void {
    this.lights.line(radius).tint(DANGER).alpha(alpha);
  }

  /** Light gathers at the muzzle. */
  private drawCharge(): void {
    const { charge } = this;
    this.muzzle
      .at(this.x, MUZZLE_Z + 0.4, lerp(2.2, 0.3, charge))
      .turned(charge * 4)
      .draw(DANGER, charge);
  }

  private markBomb({ marks }: Attack, index: number): void {
    const { lights, charge } = this;
    const mark = marks[index]!;
    this.target.at(mark, FIGHTER_Z, 0.45).turned(0);
    this.target.draw(DANGER, 0.8 * this.shown);
    lights.from(this.x, MARK_Y, MUZZLE_Z).to(mark, MARK_Y, BEND_Z);
    this.redLine(0.03, 0.25 * charge);
    lights.from(mark, MARK_Y, BEND_Z).to(mark, MARK_Y, FIGHTER_Z);
    this.redLine(0.04, 0.4 * charge);
  }

  private markBeam({ marks }: Attack, index: number): void {
    const { lights, x, shown } = this;
    const mark = marks[index]!;
    const filledZ = lerp(MUZZLE_Z, FIGHTER_Z, this.charge);
    this.target.at(mark, FIGHTER_Z, 1.1).turned(0);
    this.target.draw(DANGER, 0.8 * shown);
    lights
      .from(x, MARK_Y, MUZZLE_Z)
      .to(mark, MARK_Y, FIGHTER_Z)
      .line(BEAM_HALF_WIDTH, 0.02)
      .tint(DANGER)
      .alpha(0.12 * shown);
    lights.to(lineX(x, mark, filledZ), MARK_Y, filledZ);
    this.redLine(0.06, 0.6);
  }

  private drawBeam({ kind }: Boss, attack: Attack, index: number): void {
    const { lights, x } = this;
    const mark = attack.marks[index]! + travelled(attack);
    const width = easeOut((attack.ticks + 1) / 5) * clamp((ATTACKS[attack.kind].ticks - attack.ticks) / 6, 0, 1);
    const radius = BEAM_HALF_WIDTH * width * lights.flicker(index);
    lights.from(x, 0, MUZZLE_Z).to(lineX(x, mark, NEAR_Z + 3), 0, NEAR_Z + 3);
    this.redLine(radius, 0.3);
    lights
      .line(radius * 0.62)
      .tint(BOSS_LIGHTS[kind])
      .alpha(0.35);
    lights
      .line(radius * 0.25)
      .glow(0.3)
      .alpha(0.7);
  }
}
