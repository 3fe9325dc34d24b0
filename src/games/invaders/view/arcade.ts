import { randomBetween, type Burst, type Stage } from '../../../sdk';
import { BONUS_Z } from '../bonus-ship';
import { ATTACKS, BOSS_Z, MUZZLE_Z, SECTIONS } from '../bosses';
import { DANGER, POWER_COLORS } from '../colors';
import { FIGHTER_Z } from '../field';
import { SOUNDS } from '../sounds';
import type { Event, State } from '../state';
import { EFFECTS, EXPLOSIONS } from './bursts';
import { BossView } from './boss';
import type { Lights } from './lights';
import { Pickups } from './pickups';
import { drawWarnings } from './warnings';

const ATTACK_SOUNDS = { bombs: SOUNDS.salvo, beams: SOUNDS.beam, drones: SOUNDS.dive };

/** The picture and sound of all that the arcade rules add to classic. */
export class Arcade {
  private readonly stage: Stage;
  private readonly lights: Lights;
  private readonly ownSeat: number | null;
  private readonly bossView: BossView;
  private readonly pickups: Pickups;

  constructor(stage: Stage, lights: Lights, first: State, ownSeat: number | null) {
    this.ownSeat = ownSeat;
    this.stage = stage;
    this.lights = lights;
    this.bossView = new BossView(stage, lights, first);
    this.pickups = new Pickups(stage, lights);
  }

  draw(state: State, alpha: number, seconds: number): void {
    this.bossView.draw(state, alpha, seconds);
    this.pickups.draw(state, alpha, seconds);
    drawWarnings(this.lights, state, alpha, this.stage.time);
  }

  react(event: Event, state: State): void {
    const { stage } = this;
    switch (event.type) {
      case 'diveWarned':
      case 'dived': {
        const { x, z } = state.enemies[event.enemy]!;
        return stage.play(event.type === 'dived' ? SOUNDS.dive : SOUNDS.alert, x, 0, z);
      }
      case 'capsuleDropped':
        stage.sparkle(EFFECTS.warp, event.x, 0, event.z);
        return stage.play(SOUNDS.capsule, event.x, 0, event.z);
      case 'powerCaught': {
        const { x } = state.fighters[event.seat]!;
        const color = POWER_COLORS[event.power];
        stage.sparkle({ ...EFFECTS.glitter, colors: [color] }, x, 0.3, FIGHTER_Z);
        stage.sparkle(EFFECTS.warp, x, 0, FIGHTER_Z);
        this.lights.flash(color, 30, x, FIGHTER_Z);
        return stage.play(SOUNDS.powerUp, x, 0, FIGHTER_Z);
      }
      case 'powerEnded':
        if (event.seat !== (this.ownSeat ?? event.seat)) return;
        return stage.play(SOUNDS.powerDown, state.fighters[event.seat]!.x, 0, FIGHTER_Z);
      case 'bonusShot':
        this.blast(EXPLOSIONS.enemy, event.x, BONUS_Z);
        stage.sparkle(EFFECTS.glitter, event.x, 0.5, BONUS_Z);
        return stage.play(SOUNDS.jackpot, event.x, 0, BONUS_Z);
      default:
        if (state.boss) this.reactToBoss(event, state.boss.x);
    }
  }

  private reactToBoss(event: Event, x: number): void {
    const { stage, bossView } = this;
    switch (event.type) {
      case 'waveStarted':
        stage.shake(0.4);
        return stage.play(SOUNDS.siren);
      case 'bossHit':
        if (bossView.hits[event.section]!.start())
          stage.sparkle(EFFECTS.impact, event.x, 0.4, BOSS_Z + SECTIONS[event.section]!.box.halfLength);
        return stage.play(SOUNDS.armourHit, event.x, 0, BOSS_Z, randomBetween(stage.random, 0.6, 0.75));
      case 'bossDeflected':
        if (bossView.deflection.start()) stage.sparkle(EFFECTS.ricochet, event.x, 0.2, MUZZLE_Z + 0.4);
        return stage.play(SOUNDS.ricochet, event.x, 0, BOSS_Z);
      case 'turretExploded':
        return this.blast(EXPLOSIONS.turret, event.x, BOSS_Z);
      case 'bossPhase':
        stage.sparkle(EFFECTS.greatShockWave, x, 0, BOSS_Z);
        stage.shake(0.6);
        return stage.play(SOUNDS.roar, x, 0, BOSS_Z);
      case 'attackWarned':
        return stage.play(ATTACKS[event.attack].weapon === 'beams' ? SOUNDS.charge : SOUNDS.alert, x, 0, BOSS_Z);
      case 'attackFired': {
        const { weapon } = ATTACKS[event.attack];
        bossView.firedAt = stage.time;
        stage.sparkle(EFFECTS.release, x, 0.2, MUZZLE_Z);
        if (weapon === 'beams') stage.shake(0.35);
        this.lights.flash(DANGER, 30, x, MUZZLE_Z + 1);
        return stage.play(ATTACK_SOUNDS[weapon], x, 0, BOSS_Z);
      }
      default:
    }
  }

  private blast(explosion: Burst, x: number, z: number): void {
    const { stage } = this;
    stage.explode(explosion, x, 0.3, z);
    stage.sparkle(EFFECTS.greatFireball, x, 0.3, z);
    stage.sparkle(EFFECTS.shockWave, x, 0, z);
    stage.sparkle(EFFECTS.wreckage, x, 0.3, z);
    stage.shake(0.4);
    this.lights.flash(0xffa860, 70, x, z);
    stage.play(SOUNDS.enemyExplosion, x, 0, z, 0.6);
  }
}
