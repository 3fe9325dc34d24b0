import { Color, Matrix4 } from 'three';
import { clamp, easeOut, Fader, Glide, lerp, randomBetween, wobble, type Part, type Stage } from '../../../sdk';
import { bossHealth } from '../boss';
import { BOSS_KINDS, BOSS_Z, CORE, SECTIONS } from '../bosses';
import { SOUNDS } from '../sounds';
import type { Boss, State } from '../state';
import { BOSS_ARRIVAL_TICKS, BOSS_CLEARED_TICKS, BOSS_DYING_TICKS } from '../tuning';
import { BOSS_MODELS, CORE_Y, coreModel } from './boss-models';
import { EFFECTS, EXPLOSIONS } from './bursts';
import { flash } from './effects';
import type { Jets, Lights, Wound } from './lights';
import { BOSS_LIGHTS, DANGER } from './palette';

/** A beaten boss burns for this long before it blows apart. */
const BLAST_SECONDS = 0.13;
const SCORCHED = new Color(0x9a7a72);
/** The three tongues of a fire. */
const tongues = (x: number, z: number): Wound[] =>
  [0, 2.4, 4.8].map((angle) => ({ x: x + 0.3 * Math.sin(angle), z: z + 0.3 * Math.cos(angle) }));
/** One for each turret's mount, and then those that break out on the hull, one after another. */
const FIRES = [
  ...SECTIONS.slice(0, CORE).map(({ x }) => tongues(x * 0.88, 0)),
  tongues(-2.2, 0.6),
  tongues(2, -1.2),
  tongues(1.4, 1.6),
];
const BARRIER = 0x58c8ff;
const BARRIER_RIBS = 12;
const GAUGE = { width: 16, y: 0.6, z: -13.6 };

interface Body {
  hull: Part;
  turret: Part;
  rotor: Part;
  engines: Jets;
}

/** Draws a boss from its entrance to its end, with its barrier and its health. */
export class Flagship {
  deflectedAt = -Infinity;
  firedAt = -Infinity;
  readonly struckAt = new Float64Array(SECTIONS.length).fill(-Infinity);
  private readonly stage: Stage;
  private readonly lights: Lights;
  /** In the order of `BOSS_KINDS`. */
  private readonly bodies: Body[];
  private readonly parts: Part[];
  private readonly core: Part;
  private readonly pose = new Matrix4();
  private readonly tint = new Color();
  private readonly glide = new Glide();
  /** By section: how bright the flash of its last hit still is. */
  private readonly flinches = new Float64Array(SECTIONS.length);
  private spin = 0;
  private blastIn = 0;
  private isBurning = false;
  private readonly barrier: Fader;
  /** From 0 to 1, through its entrance and through its end. */
  private arriving = 1;
  private dying = 0;
  private health = 0;
  /** The health bar's pale tail, which shows what was just lost. */
  private lately = 0;

  constructor(stage: Stage, lights: Lights, { boss }: State) {
    this.stage = stage;
    this.lights = lights;
    const first = stage.parts.length;
    this.bodies = BOSS_KINDS.map((kind) => {
      const { hull, turret, rotor } = BOSS_MODELS[kind]();
      return {
        hull: stage.add(kind, hull),
        turret: stage.add(`${kind} turrets`, turret, { shadow: false }),
        rotor: stage.add(`${kind} rotor`, rotor, { shadow: false }),
        engines: { x: 1.5, z: -2.86, radius: 0.4, color: BOSS_LIGHTS[kind] },
      };
    });
    this.core = stage.add('boss core', coreModel(), { shadow: false });
    this.parts = stage.parts.slice(first);
    this.barrier = new Fader(!boss || boss.phase === 0);
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { boss, phase, phaseTicks } = state;
    if (this.core.count > 0) for (let index = 0; index < this.parts.length; index++) this.parts[index]!.clear();
    if (!boss) return;
    this.dying = phase === 'cleared' ? (BOSS_CLEARED_TICKS - phaseTicks + alpha) / BOSS_DYING_TICKS : 0;
    this.arriving = phase === 'arriving' ? 1 - (phaseTicks - alpha) / BOSS_ARRIVAL_TICKS : 1;
    if (this.dying >= 1) return this.blowApart(boss);
    if (this.dying > 0) this.burn(boss, seconds);
    const body = this.bodies[BOSS_KINDS.indexOf(boss.kind)]!;
    this.advance(boss, seconds);
    this.placeHull(boss, body, alpha);
    this.shadeHull(boss, body);
    this.drawCore(boss, body);
    for (let fire = 0; fire < FIRES.length; fire++) this.drawFire(boss, fire);
    for (let index = 0; index < CORE; index++) if (boss.sections[index]!.health > 0) this.drawTurret(boss, body, index);
    for (let rib = 0; this.barrier.value > 0 && rib < BARRIER_RIBS; rib++) this.drawBarrier(rib);
    this.drawHealth();
  }

  private advance(boss: Boss, seconds: number): void {
    this.spin += seconds * (0.7 + 1.3 * boss.phase + (boss.attack ? 2.5 : 0));
    this.barrier.toward(boss.phase === 0, 5, seconds);
    this.health = bossHealth(boss) * this.arriving;
    this.glide.kept = Math.exp(-2.5 * seconds);
    this.lately = Math.max(this.health, this.glide.step(this.lately, this.health));
    const { time, calm } = this.stage;
    for (let section = 0; section < SECTIONS.length; section++) {
      this.flinches[section] = calm ? 0 : Math.max(0, 1 - (time - this.struckAt[section]!) * 9);
    }
  }

  private placeHull(boss: Boss, { hull, engines }: Body, alpha: number): void {
    const { dying } = this;
    const { time, rig } = this.stage;
    const away = this.arriving < 1 ? 1 - easeOut(this.arriving * 1.15) : 0;
    const y = 0.12 * Math.sin(time * 1.6) - 9 * away - 0.8 * dying;
    const fired = (time - this.firedAt) / 0.5;
    const recoil = fired < 1 ? 0.45 * wobble(fired, 1) : 0;
    const roll = -2.2 * boss.velocity + 0.025 * Math.sin(time * 1.3) + dying * (0.35 + 0.03 * Math.sin(time * 40));
    hull
      .place(lerp(boss.lastX, boss.x, alpha), y, BOSS_Z - 50 * away - recoil)
      .turn(0, 0.1 + 0.15 * rig.riding + 0.25 * dying - 0.5 * away, roll + 0.9 * away)
      .scale(clamp(3 - 3 * away, 0, 1));
    this.lights.exhausts(this.pose.copy(hull.pose()), engines, 1.5 + 9 * away, 3);
  }

  private shadeHull({ sections }: Boss, { hull }: Body): void {
    const { health, fullHealth } = sections[CORE]!;
    hull
      .tint(this.tint.setScalar(1).lerp(SCORCHED, (1 - health / fullHealth) * 0.7))
      .glow(0.02 + 0.1 * this.flinches[CORE]! + 0.5 * this.dying ** 4);
  }

  private drawCore({ phase }: Boss, { rotor, engines }: Body): void {
    const { pose, dying, spin } = this;
    const bared = 1 - this.barrier.value;
    const pulse = 0.5 + 0.5 * Math.sin(this.stage.time * (3 + 3 * phase));
    rotor
      .place(0, CORE_Y, 0)
      .turn(spin)
      .scale(1 + 0.2 * bared)
      .within(pose);
    this.core
      .place(0, CORE_Y + 0.3 * bared, 0)
      .turn(-spin)
      .scale(1 + 0.07 * pulse + dying)
      .within(pose)
      .tint(phase === 2 ? DANGER : engines.color)
      .glow(0.15 + bared * (0.25 + 0.3 * pulse) + 0.6 * this.flinches[CORE]! + dying);
  }

  /** It grows with the damage of the section that it is on. */
  private drawFire({ sections }: Boss, fire: number): void {
    const { health, fullHealth } = sections[Math.min(fire, CORE)]!;
    const damage = 1 - health / fullHealth;
    const size = clamp(2 * (fire < CORE ? damage - 0.5 : 4 * damage - 1 - (fire - CORE)), 0, 1);
    const wounds = FIRES[fire]!;
    for (let tongue = 0; size > 0 && tongue < wounds.length; tongue++) {
      this.lights.fire(this.pose, wounds[tongue]!, (2 - 0.35 * tongue) * size, 3 * fire + tongue);
    }
  }

  private drawTurret({ sections }: Boss, { turret }: Body, index: number): void {
    const { health, fullHealth } = sections[index]!;
    const { x } = SECTIONS[index]!;
    const flinch = this.flinches[index]!;
    turret
      .place(x, 0.08 * Math.sin(this.stage.time * 2 + x), -0.2 * flinch)
      .within(this.pose)
      .tint(this.tint.setScalar(1).lerp(SCORCHED, 1 - health / fullHealth))
      .glow(0.02 + 0.3 * flinch);
    this.turretBar(index, fullHealth, fullHealth).alpha(0.08);
    this.turretBar(index, health, fullHealth).alpha(0.6);
  }

  private turretBar(index: number, health: number, fullHealth: number): Part {
    return this.lights
      .from(SECTIONS[index]!.x - 1, 1.5, -1.5)
      .bar((2 * health) / fullHealth, 0.07)
      .within(this.pose)
      .tint(0xffd060);
  }

  /** One stretch of the fence of light before the core: two rails, and a pale sheet between them. */
  private drawBarrier(rib: number): void {
    const { time } = this.stage;
    const ripple = clamp(1 - (time - this.deflectedAt) * 4, 0, 1);
    const shimmer =
      this.barrier.value * clamp(this.arriving * 5 - 4, 0, 1) * (0.3 + 0.15 * Math.sin(rib - time * 5) + 0.5 * ripple);
    const from = (2 * rib) / BARRIER_RIBS - 1;
    const to = from + 2 / BARRIER_RIBS;
    for (let tier = 0; tier < 3; tier++) {
      const y = 0.45 * tier - 0.2;
      const isSheet = tier === 1;
      this.lights
        .from(3.4 * from, y, 3.5 - 2.2 * from * from)
        .to(3.4 * to, y, 3.5 - 2.2 * to * to)
        .line(isSheet ? 0.02 : 0.035, isSheet ? 0.45 : 0.035)
        .within(this.pose)
        .tint(BARRIER)
        .glow(isSheet ? 0 : 0.3)
        .alpha(isSheet ? shimmer * 0.25 : shimmer);
    }
  }

  private drawHealth(): void {
    const { width, z } = GAUGE;
    const y = GAUGE.y + 3.6 * this.stage.rig.riding;
    const { lights, health } = this;
    const strength = clamp(this.arriving * 4, 0, 1) * (1 - this.dying);
    lights
      .from(-width / 2 - 0.1, y, z)
      .bar(width + 0.2, 0.26)
      .tint(0x8090c0)
      .alpha(0.05 * strength);
    lights
      .from(-width / 2, y, z)
      .bar(width * health, 0.17)
      .tint(DANGER)
      .alpha(0.6 * strength);
    lights
      .from(width * (health - 0.5), y, z)
      .bar(width * Math.max(0, this.lately - health), 0.17)
      .alpha(0.4 * strength);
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
    flash(stage, 0xffd0a0, 200, x, BOSS_Z);
    stage.play(SOUNDS.fighterExplosion, x, 0, BOSS_Z, 0.7);
  }
}
