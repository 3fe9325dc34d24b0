import { Quaternion, Vector3 } from 'three';
import { clamp, damp, easeOutBack, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import { SAFE_TICKS, type State } from '../state';
import { BALL_SIZE, type Kit } from './kit';
import { playerModel } from './models';
import { PLAYER, WHITE } from './palette';
import { TURN } from './pen';
import { Trail } from './trail';

const SIZE = BALL_SIZE * 1.08;

export class PlayerBall {
  readonly trail = new Trail();
  private readonly kit: Kit;
  private readonly part: Part;
  private readonly axis = new Vector3(0.8, 0, 0.6);
  private readonly rotation = new Quaternion().setFromAxisAngle(this.axis, 0.9);
  private readonly roll = new Quaternion();
  private arrivedAt = -1;
  private joltedAt = -1;
  private alive = 1;
  private shield = 0;
  private beacon = 1;

  constructor(kit: Kit) {
    this.kit = kit;
    this.part = kit.stage.add('player', playerModel(), { roughness: 0.25, ballRadius: 1 });
  }

  arrive(): void {
    this.arrivedAt = this.kit.stage.time;
    this.trail.cut();
  }

  jolt(): void {
    this.joltedAt = this.kit.stage.time;
  }

  draw({ player, phase }: State, alpha: number, seconds: number): void {
    const { stage, ink, glow, presence } = this.kit;
    const { trail } = this;
    const { time } = stage;
    const x = mix(player.lastX, player.x, alpha);
    const z = mix(player.lastY, player.y, alpha);
    trail.follow(x, z, seconds);
    stage.focus.set(x, 0, z);
    const rolled = this.axis.set(trail.stepZ, 0, -trail.stepX).length();
    if (rolled > 0) {
      this.rotation.premultiply(this.roll.setFromAxisAngle(this.axis.normalize(), rolled / SIZE)).normalize();
    }

    this.alive = damp(this.alive, phase === 'over' ? 0 : 1, 9, seconds);
    const jolt = (time - this.joltedAt) / 0.4;
    const shown = presence * this.alive * easeOutBack((time - this.arrivedAt) / 0.22);
    const size = SIZE * Math.max(shown, 1e-3) * (1 + 0.3 * wobble(jolt));
    this.part.clear().place(x, size, z).orient(this.rotation).scale(size);
    this.part.glow(stage.calm ? 0 : 0.6 * clamp(1 - jolt));
    trail.draw(ink, PLAYER, 0.5 * shown);
    glow.pool(x, z, 1.9, PLAYER, 0.22 * shown);

    // The safe time is a ring that runs down like a clock.
    this.shield = damp(this.shield, player.safeTicks > 0 && phase === 'running' ? 1 : 0, 14, seconds);
    if (this.shield > 0) {
      const radius = 1.3 - 0.6 * this.shield;
      ink.dip(WHITE, 0.4 * this.shield, 0.55).arc(x, z, radius, 0.03);
      const left = TURN * clamp(player.safeTicks / SAFE_TICKS, 0.01);
      ink.dip(WHITE, 1.8 * this.shield, 0.55).arc(x, z, radius, 0.11, -TURN / 4 - left, left);
    }

    this.beacon = damp(this.beacon, phase === 'ready' ? 1 : 0, 8, seconds);
    if (this.beacon > 0) ink.dip(PLAYER, this.beacon * presence).dashes(x, z, 1.5 - 0.8 * this.beacon, 0.07, 4, time);
  }
}
