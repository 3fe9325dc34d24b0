import { Quaternion, Vector3 } from 'three';
import type { Point } from '../../../navigation';
import { clamp, damp, Flash, Tween, type Part } from '../../../sdk';
import { SAFE_TICKS, type State } from '../state';
import { BALL_SIZE, OVER_WALLS, type DrawContext } from './context';
import { playerModel } from './models';
import { PLAYER, WHITE } from './palette';
import { TURN } from './pen';
import { Trail } from './trail';

const SIZE = BALL_SIZE * 1.15;

export class PlayerBall {
  readonly trail = new Trail();
  private readonly context: DrawContext;
  private readonly part: Part;
  private readonly rotation = new Quaternion().setFromAxisAngle(new Vector3(0.8, 0, 0.6), 0.9);
  private readonly arrival = new Tween(0.22);
  private readonly jolted = new Tween(0.4);
  private readonly flash: Flash;
  /** Each from 0 to 1. */
  private alive = 1;
  private shield = 0;
  private beacon = 1;

  constructor(context: DrawContext) {
    this.context = context;
    this.flash = new Flash(context.stage, 0.4);
    this.part = context.stage.add('player', playerModel(), {
      roughness: 0.12,
      metalness: 0.25,
      shadow: false,
      ballRadius: 1,
    });
  }

  arrive(): void {
    this.arrival.start();
    this.trail.cut();
  }

  jolt(): void {
    this.jolted.start();
    this.flash.start();
  }

  draw({ player, phase }: State, alpha: number, seconds: number): void {
    const { trail, arrival, jolted } = this;
    const { stage, ink, glow, presence } = this.context;
    this.roll(trail.follow(player, alpha, seconds));
    arrival.advance(seconds);
    jolted.advance(seconds);
    this.alive = damp(this.alive, Number(phase !== 'over'), 9, seconds);
    this.shield = damp(this.shield, Number(player.safeTicks > 0 && phase === 'running'), 14, seconds);
    this.beacon = damp(this.beacon, Number(phase === 'ready'), 8, seconds);

    const shown = presence * this.alive * arrival.growth;
    const size = SIZE * Math.max(shown, 1e-3) * (1 + 0.3 * jolted.wobble);
    const at = this.context.clearOfWalls(trail.at, SIZE);
    this.part.clear().place(at.x, size, at.y).orient(this.rotation).scale(size);
    this.part.glow(0.6 * this.flash.level);
    glow.pool(at, PLAYER, 2.1, 0.42 * shown);
    glow.shadow(at, SIZE * shown);
    trail.draw(ink, PLAYER, 0.5 * shown);
    if (this.shield > 0) this.drawShield(player.safeTicks);
    if (this.beacon === 0) return;
    ink.dashes(
      { color: PLAYER, strength: this.beacon * presence, width: 0.07 },
      trail.at,
      1.5 - 0.8 * this.beacon,
      4,
      stage.time,
    );
  }

  private roll({ x, y }: Point): void {
    const axis = new Vector3(y, 0, -x).normalize();
    this.rotation.premultiply(new Quaternion().setFromAxisAngle(axis, Math.hypot(x, y) / SIZE)).normalize();
  }

  /** The safe time is a ring that runs down like a clock. */
  private drawShield(safeTicks: number): void {
    const { trail, shield } = this;
    const { ink } = this.context;
    const radius = 1.4 - 0.6 * shield;
    const left = TURN * clamp(safeTicks / SAFE_TICKS, 0.01, 1);
    ink.arc({ color: WHITE, strength: 0.4 * shield, width: 0.03, height: OVER_WALLS }, trail.at, radius);
    ink.arc(
      { color: WHITE, strength: 1.8 * shield, width: 0.11, height: OVER_WALLS },
      trail.at,
      radius,
      -TURN / 4 - left,
      left,
    );
  }
}
