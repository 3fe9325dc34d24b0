import { Flash, randomBetween, randomUnit, type Burst, type Stage } from '../../../sdk';
import { ENEMY_COLORS } from '../colors';
import { FIGHTER_Z, FOOTPRINTS, HALF_WIDTH, NEAR_Z } from '../field';
import { SOUNDS } from '../sounds';
import { countEnemies, countFlying, type Event, type State } from '../state';
import { EFFECTS, EXPLOSIONS } from './bursts';
import { damagedSide } from './fleet';
import type { Lights } from './lights';

const SMOKE_SECONDS = 0.09;
const MARCH_PITCHES = [1, 0.89, 0.79, 0.75];
const FIGHTER_WRECKAGE: Burst = { ...EFFECTS.wreckage, count: 26, life: 1.6, colors: [0xd3dbea, 0x1763e8] };

/** Turns events into particles, flashes, shakes and sounds, and keeps up those that go on: smoke and the march. */
export class Effects {
  private readonly stage: Stage;
  private readonly lights: Lights;
  /** By seat. Rapid fire is too quick for each shot to flash. */
  private readonly muzzles: Flash[];
  private readonly kills: Flash;
  private readonly ownSeat: number | null;
  private smokeIn = SMOKE_SECONDS;
  private beatIn = 0.3;
  private beat = 0;

  constructor(stage: Stage, lights: Lights, ownSeat: number | null) {
    this.ownSeat = ownSeat;
    this.stage = stage;
    this.lights = lights;
    this.kills = new Flash(stage);
    this.muzzles = [new Flash(stage), new Flash(stage)];
  }

  react(event: Event, state: State): void {
    const { stage } = this;
    switch (event.type) {
      case 'fired':
        if (this.muzzles[event.seat ?? 0]!.start())
          stage.sparkle(EFFECTS.muzzle, event.x, 0, FIGHTER_Z - FOOTPRINTS.fighter.halfLength);
        return stage.play(SOUNDS.laser, event.x, 0, FIGHTER_Z, randomBetween(stage.random, 0.95, 1.05));
      case 'fighterHit':
        stage.sparkle(EFFECTS.fireball, event.x, 0.3, FIGHTER_Z - 0.5);
        stage.sparkle(EFFECTS.wreckage, event.x, 0, FIGHTER_Z);
        if (this.isHere(event.seat)) stage.shake(0.5);
        this.lights.flash(0xff4020, 35, event.x, FIGHTER_Z);
        return stage.play(SOUNDS.fighterHit, event.x, 0, FIGHTER_Z);
      case 'fighterExploded':
        return this.explodeFighter(event.x, event.seat);
      case 'respawned':
      case 'rescued':
        stage.sparkle(EFFECTS.warp, event.x, 0, FIGHTER_Z);
        return stage.play(SOUNDS.respawn);
      case 'enemyHit': {
        const { x, z, health, fullHealth } = state.enemies[event.enemy]!;
        return stage.play(SOUNDS.armourHit, x, 0, z, 1.5 - (0.5 * health) / fullHealth);
      }
      case 'enemyExploded':
        return this.explodeEnemy(state, event.enemy);
      case 'bombDropped': {
        const { x, z, kind } = state.enemies[event.enemy]!;
        stage.sparkle(EFFECTS.release, x, 0, z + FOOTPRINTS[kind].halfLength);
        return stage.play(SOUNDS.bomb, x, 0, z);
      }
      case 'pieceBroken': {
        const { x, z } = state.pieces[event.piece]!;
        stage.sparkle(EFFECTS.shards, x, 0.2, z);
        return stage.play(SOUNDS.shatter, x, 0, z, randomBetween(stage.random, 0.9, 1.15));
      }
      case 'descended':
        return stage.play(SOUNDS.descend);
      case 'waveCleared':
        return stage.play(SOUNDS.fanfare);
      case 'waveStarted':
        return stage.play(SOUNDS.warp);
      case 'overrun':
        for (let x = -HALF_WIDTH; x <= HALF_WIDTH; x += HALF_WIDTH / 4) {
          stage.sparkle(EFFECTS.greatFireball, x, 0, NEAR_Z);
          stage.sparkle(EFFECTS.wreckage, x, 0, NEAR_Z);
        }
        stage.shake(1);
        return stage.play(SOUNDS.defeat);
      default:
    }
  }

  advance(state: State, seconds: number): void {
    if ((this.smokeIn -= seconds) <= 0) this.emitSmoke(state);
    if ((this.beatIn -= seconds) <= 0) this.march(state);
  }

  /** Whether a seat's blows are felt at this screen. */
  private isHere(seat = 0): boolean {
    return this.ownSeat === null || seat === this.ownSeat;
  }

  private explodeFighter(x: number, seat?: number): void {
    const { stage } = this;
    stage.explode(EXPLOSIONS.fighter, x, 0, FIGHTER_Z);
    stage.sparkle(EFFECTS.greatFireball, x, 0, FIGHTER_Z);
    stage.sparkle(EFFECTS.greatShockWave, x, 0, FIGHTER_Z);
    stage.sparkle(FIGHTER_WRECKAGE, x, 0, FIGHTER_Z);
    if (this.isHere(seat)) stage.shake(1);
    this.lights.flash(0xffb070, 160, x, FIGHTER_Z);
    stage.play(SOUNDS.fighterExplosion, x, 0, FIGHTER_Z);
  }

  private explodeEnemy(state: State, enemy: number): void {
    const { stage } = this;
    const { x, z, row, kind } = state.enemies[enemy]!;
    // In a quick run of kills, the sparks of most give no light, or a column of ships would strobe.
    const isBright = this.kills.start();
    stage.explode(isBright ? EXPLOSIONS.enemy : { ...EXPLOSIONS.enemy, glow: 0 }, x, 0, z);
    if (isBright) for (const burst of [EFFECTS.fireball, EFFECTS.shockWave]) stage.sparkle(burst, x, 0, z);
    stage.sparkle({ ...EFFECTS.wreckage, colors: [ENEMY_COLORS[kind], 0x4a536b] }, x, 0, z);
    stage.shake(0.12);
    this.lights.flash(0xffa860, 40, x, z);
    stage.play(SOUNDS.enemyExplosion, x, 0, z, 0.8 + 0.12 * row);
  }

  private emitSmoke({ enemies, fighters, tuning, boss, phase }: State): void {
    const { stage } = this;
    const { random } = stage;
    this.smokeIn = SMOKE_SECONDS;
    for (const enemy of enemies) {
      const { health, fullHealth } = enemy;
      if (health === 0 || health === fullHealth || randomUnit(random) > 1 - health / fullHealth) continue;
      const effect = randomUnit(random) < 0.6 ? EFFECTS.smoke : EFFECTS.embers;
      stage.sparkle(effect, enemy.x + 0.42 * damagedSide(enemy), 0.5, enemy.z - 0.1);
    }
    if (boss && boss.phase > 0 && phase === 'fighting') {
      const x = boss.x + randomBetween(random, -4, 4);
      stage.sparkle(EFFECTS.smoke, x, 1.2, boss.z);
      stage.sparkle(EFFECTS.embers, x, 1, boss.z + 0.5);
    }
    // From the cockpit, the pilot's own smoke would hide the bombs.
    for (const { hull, x } of fighters.filter((_, seat) => !stage.rig.isRiding || seat !== (this.ownSeat ?? 0))) {
      if (hull === 0 || hull === tuning.hull) continue;
      stage.sparkle(EFFECTS.smoke, x - 0.4, 0.6, FIGHTER_Z + 0.55);
      if (hull === 1) stage.sparkle(EFFECTS.embers, x + 0.45, 0.4, FIGHTER_Z + 0.4);
    }
  }

  /** The formation's pulse, which quickens as it thins. */
  private march(state: State): void {
    this.beatIn = state.boss ? 0.42 - 0.1 * state.boss.phase : 0.2 + 0.0175 * countEnemies(state);
    if (state.outcome !== 'playing' || state.phase !== 'fighting' || countFlying(state) === 0) return;
    this.stage.play(SOUNDS.march, 0, 0, 0, MARCH_PITCHES[this.beat++ % MARCH_PITCHES.length]);
  }
}
