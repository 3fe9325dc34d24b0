import { Color, type Matrix4, type Vector3Tuple } from 'three';
import { clamp, damp, easeOut, Flash, lerp, pulse, randomBetween, wobble, type Part, type Stage } from '../../../sdk';
import { bossHealth } from '../boss';
import { BOSS_KINDS, BOSS_Z, CORE, SECTIONS } from '../bosses';
import { DANGER } from '../colors';
import { SOUNDS } from '../sounds';
import type { Boss, Section, State } from '../state';
import { BOSS_ARRIVAL_TICKS, BOSS_CLEARED_TICKS, BOSS_DYING_TICKS } from '../tuning';
import { BOSS_MODELS, CORE_Y, coreModel, type BossModel } from './boss-models';
import { EFFECTS, EXPLOSIONS } from './bursts';
import type { Lights } from './lights';
import { BOSS_LIGHTS, scorched } from './palette';

/** Between the blasts on a beaten boss, which must stay under three a second. */
const BLAST_SECONDS = 0.37;
const SOOT = new Color(0x9a7a72);
/** Where it burns: on each turret's mount, and then on the hull, in one place after another. */
const FIRES = [
  ...SECTIONS.slice(0, CORE).map(({ x }) => ({ x: x * 0.88, z: 0 })),
  { x: -2.2, z: 0.6 },
  { x: 2, z: -1.2 },
  { x: 1.4, z: 1.6 },
];
const BARRIER = 0x58c8ff;
const BARRIER_RIBS = 12;
const GAUGE = { width: 16, y: 0.6, z: -13.6 };

const damageOf = ({ health, fullHealth }: Section): number => 1 - health / fullHealth;

function onBarrier(rib: number, y: number): Vector3Tuple {
  const across = (2 * rib) / BARRIER_RIBS - 1;
  return [3.4 * across, y, 3.5 - 2.2 * across * across];
}

/** Draws a boss from its entrance to its end, with its barrier and its health. */
export class BossView {
  firedAt = -Infinity;
  readonly deflection: Flash;
  /** By section. */
  readonly hits: Flash[];
  private readonly stage: Stage;
  private readonly lights: Lights;
  /** In the order of `BOSS_KINDS`. */
  private readonly bodies: Record<keyof BossModel, Part>[];
  private readonly parts: Part[];
  private readonly core: Part;
  private spin = 0;
  private blastIn = 0;
  private isBurning = false;
  private barrier: number;
  /** The health bar's pale tail, which shows what was just lost. */
  private trailingHealth = 0;

  constructor(stage: Stage, lights: Lights, { boss }: State) {
    this.stage = stage;
    this.lights = lights;
    this.deflection = new Flash(stage, 0.25);
    this.hits = SECTIONS.map(() => new Flash(stage, 0.16));
    const first = stage.parts.length;
    this.bodies = BOSS_KINDS.map((kind) => {
      const { hull, turret, rotor } = BOSS_MODELS[kind]();
      return {
        hull: stage.add(kind, hull),
        turret: stage.add(`${kind} turrets`, turret, { shadow: false }),
        rotor: stage.add(`${kind} rotor`, rotor, { shadow: false }),
      };
    });
    this.core = stage.add('boss core', coreModel(), { shadow: false });
    this.parts = stage.parts.slice(first);
    this.barrier = Number(!boss || boss.phase === 0);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { boss, phase, phaseTicks } = state;
    for (const part of this.parts) part.clear();
    if (!boss) return;
    // From 0 to 1, through its end and through its entrance.
    const dying = phase === 'cleared' ? (BOSS_CLEARED_TICKS - phaseTicks + alpha) / BOSS_DYING_TICKS : 0;
    const arriving = phase === 'arriving' ? 1 - (phaseTicks - alpha) / BOSS_ARRIVAL_TICKS : 1;
    if (dying >= 1) return this.blowApart(boss);
    if (dying > 0) this.burn(boss, seconds);
    const health = bossHealth(boss) * arriving;
    this.spin += seconds * (0.7 + 1.3 * boss.phase + (boss.attack ? 2.5 : 0));
    this.barrier = damp(this.barrier, Number(boss.phase === 0), 5, seconds);
    this.trailingHealth = Math.max(health, damp(this.trailingHealth, health, 2.5, seconds));

    const { hull, rotor, turret } = this.bodies[BOSS_KINDS.indexOf(boss.kind)]!;
    const pose = this.drawHull(hull, boss, arriving, dying, alpha);
    this.drawCore(rotor, pose, boss, dying);
    this.drawFires(pose, boss);
    boss.sections.slice(0, CORE).forEach((section, index) => this.drawTurret(turret, pose, section, index));
    if (this.barrier > 0) this.drawBarrier(pose, this.barrier * clamp(arriving * 5 - 4, 0, 1));
    this.drawHealth(health, clamp(arriving * 4, 0, 1) * (1 - dying));
  }

  private drawHull(hull: Part, boss: Boss, arriving: number, dying: number, alpha: number): Matrix4 {
    const { time, rig } = this.stage;
    const away = 1 - easeOut(arriving * 1.15);
    const y = 0.12 * Math.sin(time * 1.6) + 3 * away - 0.8 * dying;
    const recoil = 0.45 * wobble((time - this.firedAt) / 0.5, 1);
    const roll = -2.2 * boss.velocity + 0.025 * Math.sin(time * 1.3) + dying * (0.35 + 0.03 * Math.sin(time * 40));
    const pose = hull
      .place(lerp(boss.lastX, boss.x, alpha), y, BOSS_Z - 50 * away - recoil)
      .turn(0, 0.1 + 0.15 * rig.riding + 0.25 * dying - 0.5 * away, roll + 0.9 * away)
      .scale(clamp(3 - 3 * away, 0, 1))
      .tint(scorched(SOOT, damageOf(boss.sections[CORE]!) * 0.7))
      .glow(0.02 + 0.1 * this.hits[CORE]!.level + 0.5 * dying ** 4)
      .pose();
    this.lights.exhausts(pose, { x: 1.5, z: -2.86, radius: 0.4, color: BOSS_LIGHTS[boss.kind] }, 1.5 + 9 * away, 3);
    return pose;
  }

  private drawCore(rotor: Part, pose: Matrix4, { phase, kind }: Boss, dying: number): void {
    const bared = 1 - this.barrier;
    const beat = pulse(this.stage, 0.5 * (1 + phase));
    rotor
      .place(0, CORE_Y, 0)
      .turn(this.spin)
      .scale(1 + 0.2 * bared)
      .within(pose);
    this.core
      .place(0, CORE_Y + 0.3 * bared, 0)
      .turn(-this.spin)
      .scale(1 + 0.07 * beat + dying)
      .within(pose)
      .tint(phase === 2 ? DANGER : BOSS_LIGHTS[kind])
      .glow(0.15 + bared * 0.4 + 0.6 * this.hits[CORE]!.level + dying);
  }

  /** Each has three flames, and grows with the damage of the section that it is on. */
  private drawFires(pose: Matrix4, { sections }: Boss): void {
    FIRES.forEach(({ x, z }, fire) => {
      const damage = damageOf(sections[Math.min(fire, CORE)]!);
      const size = clamp(2 * (fire < CORE ? damage - 0.5 : 4 * damage - 1 - (fire - CORE)), 0, 1);
      for (let flame = 0; size > 0 && flame < 3; flame++) {
        const [across, along] = [0.3 * Math.sin(2.4 * flame), 0.3 * Math.cos(2.4 * flame)];
        this.lights.fire(pose, x + across, z + along, (2 - 0.35 * flame) * size, 3 * fire + flame);
      }
    });
  }

  private drawTurret(turret: Part, pose: Matrix4, section: Section, index: number): void {
    if (section.health === 0) return;
    const { x } = SECTIONS[index]!;
    const damage = damageOf(section);
    const flinch = this.hits[index]!.level;
    turret
      .place(x, 0.08 * Math.sin(this.stage.time * 2 + x), -0.2 * flinch)
      .within(pose)
      .tint(scorched(SOOT, damage))
      .glow(0.02 + 0.3 * flinch);
    const bar = (share: number): Part => this.lights.bar([x - 1, 1.5, -1.5], 2 * share, 0.07, 0xffd060).within(pose);
    bar(1).alpha(0.08);
    bar(1 - damage).alpha(0.6);
  }

  /** The fence of light before the core: two rails, and a pale sheet between them. */
  private drawBarrier(pose: Matrix4, strength: number): void {
    const ripple = this.deflection.level;
    for (let rib = 0; rib < BARRIER_RIBS; rib++) {
      const shimmer = strength * (0.15 + 0.3 * pulse(this.stage, 0.8, -rib) + 0.5 * ripple);
      const span = (y: number, radius: number, height: number): Part =>
        this.lights.line(onBarrier(rib, y), onBarrier(rib + 1, y), BARRIER, radius, height).within(pose);
      span(-0.2, 0.035, 0.035).glow(0.3).alpha(shimmer);
      span(0.25, 0.02, 0.45).alpha(shimmer / 4);
      span(0.7, 0.035, 0.035).glow(0.3).alpha(shimmer);
    }
  }

  private drawHealth(health: number, strength: number): void {
    const { lights, trailingHealth } = this;
    const { width, z } = GAUGE;
    const y = GAUGE.y + 3.6 * this.stage.rig.riding;
    lights.bar([-width / 2 - 0.1, y, z], width + 0.2, 0.26, 0x8090c0).alpha(0.05 * strength);
    lights.bar([-width / 2, y, z], width * health, 0.17, DANGER).alpha(0.6 * strength);
    lights.bar([width * (health - 0.5), y, z], width * (trailingHealth - health), 0.17, 0xffffff).alpha(0.4 * strength);
  }

  private burn({ x }: Boss, seconds: number): void {
    const { stage } = this;
    this.isBurning = true;
    if ((this.blastIn -= seconds) >= 0) return;
    this.blastIn = BLAST_SECONDS;
    const blastX = x + randomBetween(stage.random, -3.5, 3.5);
    const blastZ = BOSS_Z + randomBetween(stage.random, -2, 2.4);
    stage.sparkle(EFFECTS.greatFireball, blastX, 1, blastZ);
    stage.sparkle(EFFECTS.impact, blastX, 1, blastZ);
    stage.sparkle(EFFECTS.wreckage, blastX, 1, blastZ);
    stage.shake(0.3);
    this.lights.flash(0xffa860, 40, blastX, blastZ + 2);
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
    this.lights.flash(0xffd0a0, 200, x, BOSS_Z);
    stage.play(SOUNDS.fighterExplosion, x, 0, BOSS_Z, 0.7);
  }
}
