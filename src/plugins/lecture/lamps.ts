import { Color, Sphere, Spherical, Vector3, type Ray } from 'three';
import type { LectureView } from './parameters';
import type { Stage } from '../../stage/stage';
import type { Rods } from './rods';

export const LAMP_NAMES = ['key', 'rim', 'ambient', 'accent'] as const;
export type LampName = (typeof LAMP_NAMES)[number];

/** Handles sit on a ball inside the play area, as a share of its diagonal, so that they stay on screen. */
const HANDLE_REACH = 0.27;

/** Switches and moves the stage's four lights. Their number never changes, so nothing is compiled. */
export class Lamps {
  /** A game flashes its accent light; above 0 this takes its place, and shines steadily. */
  readonly accent = { intensity: 0, color: new Color(0xff9a4d) };
  private readonly stage: Stage;
  private readonly ball = new Sphere();
  private readonly moved = new Map<LampName, Spherical>();

  constructor(stage: Stage) {
    this.stage = stage;
  }

  /** The direction of a light from the middle of the play area. */
  aimOf(name: LampName): Spherical {
    if (this.moved.has(name)) return this.moved.get(name)!.clone();
    if (name === 'accent') return new Spherical(1, 1.2, 0.9);
    return new Spherical().setFromVector3(this.stage.lighting.directionOf(name).normalize());
  }

  isMoved(name: LampName): boolean {
    return this.moved.has(name);
  }

  /** Without an aim, the light goes back to where the game has it now. */
  move(name: LampName, aim?: Spherical): void {
    if (aim) this.moved.set(name, aim);
    else this.moved.delete(name);
    if (name !== 'accent') this.stage.lighting.turn(name, aim && new Vector3().setFromSpherical(aim));
  }

  handle(name: LampName): Vector3 {
    const { bounds } = this.stage;
    bounds.getCenter(this.ball.center);
    this.ball.radius = bounds.min.distanceTo(bounds.max) * HANDLE_REACH;
    return new Vector3().setFromSpherical(this.aimOf(name)).multiplyScalar(this.ball.radius).add(this.ball.center);
  }

  /** Moves a light to where a ray meets the handles' ball, on the side where the light is now. */
  drag(name: LampName, ray: Ray): void {
    const now = this.handle(name);
    const { center, radius } = this.ball;
    const closest = ray.closestPointToPoint(center, new Vector3());
    const depth = Math.sqrt(Math.max(0, radius ** 2 - closest.distanceToSquared(center)));
    const [front, back] = [-depth, depth].map((along) => closest.clone().addScaledVector(ray.direction, along));
    const isBack = back!.y > center.y && back!.distanceTo(now) < front!.distanceTo(now);
    this.move(name, new Spherical().setFromVector3((isBack ? back! : front!).sub(center).normalize()));
    if (name === 'accent') this.accent.intensity ||= 4;
  }

  /** Runs `draw` with the lights as the parameters have them, then hands them back to the game and the panel. */
  during(view: LectureView, draw: () => void): void {
    const { lighting } = this.stage;
    const strengths = LAMP_NAMES.map((name) => lighting[name].intensity);
    const accentColor = lighting.accent.color.clone();
    if (this.accent.intensity > 0) {
      lighting.accent.position.copy(this.handle('accent'));
      lighting.accent.color.copy(this.accent.color);
      lighting.accent.intensity = (this.accent.intensity * this.ball.radius ** 2) / 4;
    }
    for (const name of LAMP_NAMES) if (!view[`${name}Light`]) lighting[name].intensity = 0;
    lighting.shadowSize = view.shadowSize === 'auto' ? null : Number(view.shadowSize);
    lighting.setBias(view.shadowBias);
    draw();
    LAMP_NAMES.forEach((name, index) => (lighting[name].intensity = strengths[index]!));
    lighting.accent.color.copy(accentColor);
  }

  colorOf(name: LampName): Color {
    return name === 'accent' ? this.accent.color : this.stage.lighting[name].color;
  }

  drawHelpers(rods: Rods): void {
    for (const name of LAMP_NAMES) {
      const handle = this.handle(name);
      rods.inScene.line(
        handle,
        name === 'accent' ? handle.clone().setY(this.stage.bounds.min.y) : this.ball.center,
        this.colorOf(name).getHex(),
      );
    }
  }
}
