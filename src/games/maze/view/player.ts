import { Quaternion, Vector3 } from 'three';
import { clamp, Fader, Tween, type Part } from '../../../sdk';
import { SAFE_TICKS, type Hero, type State } from '../state';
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
  private readonly arrival = new Tween(0.22);
  private readonly jolted = new Tween(0.4);
  private readonly alive = new Fader(true);
  private readonly shield = new Fader();
  private readonly beacon = new Fader(true);
  private shown = 0;

  constructor(kit: Kit) {
    this.kit = kit;
    this.part = kit.stage.add('player', playerModel(), { roughness: 0.25, ballRadius: 1 });
  }

  arrive(): void {
    this.arrival.start();
    this.trail.cut();
  }

  jolt(): void {
    this.jolted.start();
  }

  draw({ player, phase }: State, alpha: number, seconds: number): void {
    const { trail, shield, beacon } = this;
    trail.follow(player, alpha, seconds);
    this.arrival.advance(seconds);
    this.jolted.advance(seconds);
    this.alive.toward(phase !== 'over', 9, seconds);
    shield.toward(player.safeTicks > 0 && phase === 'running', 14, seconds);
    beacon.toward(phase === 'ready', 8, seconds);
    this.turn();
    this.placeBall();
    this.drawLight();
    if (shield.value > 0) this.drawShield(player);
    if (beacon.value > 0) this.drawBeacon();
  }

  private turn(): void {
    const { stepX, stepZ } = this.trail;
    const rolled = Math.sqrt(stepX * stepX + stepZ * stepZ);
    if (rolled === 0) return;
    this.roll.setFromAxisAngle(this.axis.set(stepZ / rolled, 0, -stepX / rolled), rolled / SIZE);
    this.rotation.premultiply(this.roll).normalize();
  }

  private placeBall(): void {
    const { stage, presence } = this.kit;
    this.shown = presence * this.alive.value * this.arrival.growth;
    const size = SIZE * Math.max(this.shown, 1e-3) * (1 + 0.3 * this.jolted.wobble);
    this.part.clear().place(this.trail.x, size, this.trail.z).orient(this.rotation).scale(size);
    this.part.glow((1 - this.jolted.progress) * (stage.calm ? 0 : 0.6));
  }

  private drawLight(): void {
    const { trail, shown } = this;
    const { glow } = this.kit;
    glow.radius = 1.9;
    glow.strength = 0.22 * shown;
    glow.pool(trail, PLAYER);
    trail.width = 0.5 * shown;
    trail.draw(this.kit.ink, PLAYER);
  }

  /** The safe time is a ring that runs down like a clock. */
  private drawShield({ safeTicks }: Hero): void {
    const ink = this.kit.ink.at(this.trail.x, this.trail.z);
    const shield = this.shield.value;
    const radius = 1.3 - 0.6 * shield;
    const left = TURN * clamp(safeTicks / SAFE_TICKS, 0.01, 1);
    ink
      .dip(WHITE, 0.4 * shield, 0.55)
      .nib(0.03)
      .arc(radius);
    ink
      .dip(WHITE, 1.8 * shield, 0.55)
      .nib(0.11)
      .arc(radius, -TURN / 4 - left, left);
  }

  private drawBeacon(): void {
    const { stage, ink, presence } = this.kit;
    const beacon = this.beacon.value;
    ink.dip(PLAYER, beacon * presence).nib(0.07);
    ink.at(this.trail.x, this.trail.z).dashes(1.5 - 0.8 * beacon, 4, stage.time);
  }
}
