import { Color, Matrix4 } from 'three';
import { randomBetween } from '../../../core/random';
import { clamp, damp, easeOut, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { bossHealth } from '../boss';
import { BOSS_KINDS, BOSS_Z, CORE, SECTIONS, type BossKind } from '../bosses';
import { SOUNDS } from '../sounds';
import type { Boss, State } from '../state';
import { BOSS_ARRIVAL_TICKS, BOSS_CLEARED_TICKS } from '../tuning';
import { BOSS_MODELS, CORE_Y, coreModel } from './boss-models';
import { EFFECTS, EXPLOSIONS } from './bursts';
import { flash } from './effects';
import type { Lights } from './lights';
import { BOSS_LIGHTS, DANGER } from './palette';

/** A beaten boss burns for this long before it blows apart. */
const DYING_TICKS = 110;
const BLAST_SECONDS = 0.13;
const SCORCHED = new Color(0x9a7a72);
const ENGINES = { x: 1.5, z: -2.86 };
const BARRIER = 0x58c8ff;
const BARRIER_RIBS = 12;
const GAUGE = { width: 16, y: 0.6, z: -13.6 };

/** Draws a boss from its entrance to its end, with its barrier and its health. */
export class Flagship {
  deflectedAt = -Infinity;
  firedAt = -Infinity;
  readonly struckAt = new Float64Array(SECTIONS.length).fill(-Infinity);
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly models = {} as Record<BossKind, Record<'hull' | 'turret' | 'rotor', Part>>;
  private readonly parts: Part[];
  private readonly core: Part;
  private readonly pose = new Matrix4();
  private readonly tint = new Color();
  private spin = 0;
  private blastIn = 0;
  private isBurning = false;
  private barrier: number;
  /** The health bar's pale tail, which shows what was just lost. */
  private lately = 0;

  constructor(stage: Stage, lights: Lights, { boss }: State) {
    this.stage = stage;
    this.lights = lights;
    const first = stage.parts.length;
    for (const kind of BOSS_KINDS) {
      const { hull, turret, rotor } = BOSS_MODELS[kind]();
      this.models[kind] = {
        hull: stage.add(kind, hull),
        turret: stage.add(`${kind} turrets`, turret, { shadow: false }),
        rotor: stage.add(`${kind} rotor`, rotor, { shadow: false }),
      };
    }
    this.core = stage.add('boss core', coreModel(), { shadow: false });
    this.parts = stage.parts.slice(first);
    this.barrier = Number(!boss || boss.phase === 0);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { boss, phase, phaseTicks } = state;
    for (const part of this.parts) part.clear();
    if (!boss) return;
    const dying = phase === 'cleared' ? (BOSS_CLEARED_TICKS - phaseTicks + alpha) / DYING_TICKS : 0;
    const arriving = phase === 'arriving' ? 1 - (phaseTicks - alpha) / BOSS_ARRIVAL_TICKS : 1;
    if (dying >= 1) return this.blowApart(boss);
    if (dying > 0) this.burn(boss, seconds);
    this.spin += seconds * (0.7 + 1.3 * boss.phase + (boss.attack ? 2.5 : 0));
    this.barrier = damp(this.barrier, Number(boss.phase === 0), 5, seconds);
    const health = bossHealth(boss) * arriving;
    this.lately = Math.max(health, damp(this.lately, health, 2.5, seconds));
    this.drawBody(boss, mix(boss.lastX, boss.x, alpha), easeOut(arriving * 1.15), dying);
    this.drawTurrets(boss);
    if (this.barrier > 0) this.drawBarrier(this.barrier * clamp(arriving * 5 - 4));
    this.drawHealth(health, clamp(arriving * 4) * (1 - dying));
  }

  private flinch(section: number): number {
    return this.stage.calm ? 0 : clamp(1 - (this.stage.time - this.struckAt[section]!) * 9);
  }

  private drawBody(boss: Boss, x: number, arrived: number, dying: number): void {
    const { lights, pose } = this;
    const { time } = this.stage;
    const { hull, rotor } = this.models[boss.kind];
    const { health, fullHealth } = boss.sections[CORE]!;
    const damage = 1 - health / fullHealth;
    const away = 1 - arrived;
    const recoil = 0.45 * wobble((time - this.firedAt) / 0.5, 1);
    const roll = -2.2 * boss.velocity + 0.025 * Math.sin(time * 1.3) + dying * (0.35 + 0.03 * Math.sin(time * 40));
    hull
      .place(x, 0.12 * Math.sin(time * 1.6) - 9 * away - 0.8 * dying, BOSS_Z - 50 * away - recoil)
      .turn(0, 0.1 + 0.15 * this.stage.rig.riding + 0.25 * dying - 0.5 * away, roll + 0.9 * away)
      .scale(clamp(arrived * 3))
      .tint(this.tint.setScalar(1).lerp(SCORCHED, damage * 0.7))
      .glow(0.02 + 0.1 * this.flinch(CORE) + 0.5 * dying ** 4);
    pose.copy(hull.pose());
    rotor
      .place(0, CORE_Y, 0)
      .turn(this.spin)
      .scale(1.2 - 0.2 * this.barrier)
      .within(pose);
    const pulse = 0.5 + 0.5 * Math.sin(time * (3 + 3 * boss.phase));
    this.core
      .place(0, CORE_Y + 0.3 * (1 - this.barrier), 0)
      .turn(-this.spin)
      .scale(1 + 0.07 * pulse + dying)
      .within(pose)
      .tint(boss.phase === 2 ? DANGER : BOSS_LIGHTS[boss.kind])
      .glow(0.15 + (1 - this.barrier) * (0.25 + 0.3 * pulse) + 0.6 * this.flinch(CORE) + dying);
    lights.exhausts(pose, ENGINES, 0.4, (1.5 + 9 * away) * lights.flicker(3), BOSS_LIGHTS[boss.kind]);
    this.drawFire(-2.2, 0.6, damage * 4 - 1);
    this.drawFire(2, -1.2, damage * 4 - 2);
    this.drawFire(1.4, 1.6, damage * 4 - 3);
  }

  /** Three tongues of flame, which grow with `damage` from 0 to 1. */
  private drawFire(x: number, z: number, damage: number): void {
    for (let tongue = 0; tongue < 3 && damage > 0; tongue++) {
      const size = (2 - 0.35 * tongue) * clamp(damage * 2) * this.lights.flicker(x + tongue);
      this.lights.fire(this.pose, x + 0.3 * Math.sin(tongue * 2.4), z + 0.3 * Math.cos(tongue * 2.4), size);
    }
  }

  private drawTurrets({ kind, sections, x: middle }: Boss): void {
    const { lights, pose } = this;
    for (let index = 0; index < CORE; index++) {
      const { health, fullHealth } = sections[index]!;
      const x = sections[index]!.x - middle;
      this.drawFire(x * 0.88, 0, 0.5 - health / fullHealth);
      if (health === 0) continue;
      this.models[kind].turret
        .place(x, 0.08 * Math.sin(this.stage.time * 2 + x), -0.2 * this.flinch(index))
        .within(pose)
        .tint(this.tint.setScalar(1).lerp(SCORCHED, 1 - health / fullHealth))
        .glow(0.02 + 0.3 * this.flinch(index));
      lights
        .bar(x - 1, 1.5, -1.5, 2, 0.07)
        .within(pose)
        .tint(0xffd060)
        .alpha(0.08);
      lights
        .bar(x - 1, 1.5, -1.5, (2 * health) / fullHealth, 0.07)
        .within(pose)
        .tint(0xffd060)
        .alpha(0.6);
    }
  }

  /** A fence of light before the core, fed by a line from each turret's mount. */
  private drawBarrier(strength: number): void {
    const { lights, pose } = this;
    const ripple = clamp(1 - (this.stage.time - this.deflectedAt) * 4);
    for (let rib = 0; rib < BARRIER_RIBS; rib++) {
      const from = (2 * rib) / BARRIER_RIBS - 1;
      const to = from + 2 / BARRIER_RIBS;
      const shimmer = strength * (0.3 + 0.15 * Math.sin(rib - this.stage.time * 5) + 0.5 * ripple);
      const fromZ = 3.5 - 2.2 * from * from;
      const toZ = 3.5 - 2.2 * to * to;
      for (let y = -0.2; y < 1; y += 0.9) {
        lights
          .line(3.4 * from, y, fromZ, 3.4 * to, y, toZ, 0.035)
          .within(pose)
          .tint(BARRIER)
          .glow(0.3)
          .alpha(shimmer);
      }
      lights
        .line(3.4 * from, 0.25, fromZ, 3.4 * to, 0.25, toZ, 0.02, 0.45)
        .within(pose)
        .tint(BARRIER)
        .alpha(shimmer * 0.25);
    }
  }

  private drawHealth(health: number, strength: number): void {
    const { width, z } = GAUGE;
    const y = GAUGE.y + 3.6 * this.stage.rig.riding;
    const { lights } = this;
    lights
      .bar(-width / 2 - 0.1, y, z, width + 0.2, 0.26)
      .tint(0x8090c0)
      .alpha(0.05 * strength);
    lights
      .bar(-width / 2, y, z, width * health, 0.17)
      .tint(DANGER)
      .alpha(0.6 * strength);
    lights.bar(width * (health - 0.5), y, z, width * Math.max(0, this.lately - health), 0.17).alpha(0.4 * strength);
  }

  private burn({ x }: Boss, seconds: number): void {
    const { stage } = this;
    this.isBurning = true;
    if ((this.blastIn -= seconds) >= 0) return;
    this.blastIn = BLAST_SECONDS;
    const blastX = x + randomBetween(stage.random, -3.5, 3.5);
    const blastZ = BOSS_Z + randomBetween(stage.random, -2, 2.4);
    stage.sparkle(EFFECTS.fireball, blastX, 1, blastZ);
    stage.sparkle(EFFECTS.impact, blastX, 1, blastZ);
    stage.sparkle(EFFECTS.wreckage, blastX, 1, blastZ);
    stage.shake(0.3);
    flash(stage, 0xffa860, 40, blastX, blastZ + 2);
    stage.play(SOUNDS.enemyExplosion, blastX, 0, blastZ, randomBetween(stage.random, 0.6, 1));
  }

  private blowApart({ x }: Boss): void {
    if (!this.isBurning) return;
    const { stage } = this;
    this.isBurning = false;
    stage.explode(EXPLOSIONS.boss, x, 0, BOSS_Z);
    for (let side = -1; side <= 1; side++) {
      stage.sparkle(EFFECTS.greatFireball, x + 2.2 * side, 0, BOSS_Z);
      stage.sparkle(EFFECTS.hulk, x + 2.2 * side, 0, BOSS_Z);
    }
    stage.sparkle(EFFECTS.greatShockWave, x, 0, BOSS_Z);
    stage.shake(1);
    stage.slowMotion(0.45);
    flash(stage, 0xffd0a0, 200, x, BOSS_Z);
    stage.play(SOUNDS.fighterExplosion, x, 0, BOSS_Z, 0.7);
  }
}
