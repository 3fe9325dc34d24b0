import { Color, Sphere, Spherical, Vector3, type Ray } from 'three';
import type { Dials } from '../hub/dials';
import type { Stage } from '../stage/stage';
import type { Rods } from './rods';

export const LAMP_NAMES = ['key', 'rim', 'ambient', 'accent'] as const;
export type LampName = (typeof LAMP_NAMES)[number];

/** Handles sit on a ball inside the play area, as a share of its diagonal, so that they stay on screen. */
const HANDLE_REACH = 0.27;

/** Switches and moves the stage's four lights. Their number never changes, so nothing is compiled. */
export class Lamps {
  /** The direction of each light from the middle of the play area. */
  readonly aims: Record<LampName, Spherical>;
  /** A game flashes its accent light; above 0 this takes its place, and shines steadily. */
  readonly accent = { intensity: 0, color: new Color(0xff9a4d) };
  private readonly stage: Stage;
  private readonly ball = new Sphere();
  private readonly home: Record<LampName, Spherical>;
  private readonly moved = new Set<LampName>();

  constructor(stage: Stage) {
    const { key, rim } = stage.lighting;
    const towards = (way: Vector3): Spherical => Object.assign(new Spherical().setFromVector3(way), { radius: 1 });
    const aims = (): Record<LampName, Spherical> => ({
      key: towards(key.position.clone().sub(key.target.position)),
      rim: towards(rim.position.clone().sub(rim.target.position)),
      ambient: new Spherical(1, 0, 0),
      accent: new Spherical(1, 1.2, 0.9),
    });
    this.stage = stage;
    this.aims = aims();
    this.home = aims();
  }

  /** A light that has been moved must be put back after each change of level, so it keeps the tools at work. */
  get areUntouched(): boolean {
    return this.moved.size === 0 && this.accent.intensity === 0;
  }

  handle(name: LampName): Vector3 {
    const { bounds } = this.stage;
    bounds.getCenter(this.ball.center);
    this.ball.radius = bounds.min.distanceTo(bounds.max) * HANDLE_REACH;
    return new Vector3().setFromSpherical(this.aims[name]).multiplyScalar(this.ball.radius).add(this.ball.center);
  }

  /** Moves a light to where a ray meets the handles' ball, on the side where the light is now. */
  drag(name: LampName, ray: Ray): void {
    const now = this.handle(name);
    const { center, radius } = this.ball;
    const closest = ray.closestPointToPoint(center, new Vector3());
    const depth = Math.sqrt(Math.max(0, radius ** 2 - closest.distanceToSquared(center)));
    const [front, back] = [-depth, depth].map((along) => closest.clone().addScaledVector(ray.direction, along));
    const isBack = back!.y > center.y && back!.distanceTo(now) < front!.distanceTo(now);
    this.aims[name].setFromVector3((isBack ? back! : front!).sub(center).normalize());
    if (name === 'accent') this.accent.intensity ||= 4;
  }

  /** Runs `draw` with the lights as the dials have them, then hands them back to the game and the panel. */
  during(dials: Dials, draw: () => void): void {
    const { lighting } = this.stage;
    const strengths = LAMP_NAMES.map((name) => lighting[name].intensity);
    const accentColor = lighting.accent.color.clone();
    for (const name of ['key', 'rim', 'ambient'] as const) this.point(name);
    if (this.accent.intensity > 0) {
      lighting.accent.position.copy(this.handle('accent'));
      lighting.accent.color.copy(this.accent.color);
      lighting.accent.intensity = (this.accent.intensity * this.ball.radius ** 2) / 4;
    }
    for (const name of LAMP_NAMES) if (!dials[`${name}Light`]) lighting[name].intensity = 0;
    lighting.shadowSize = dials.shadowSize === 'auto' ? null : Number(dials.shadowSize);
    lighting.setBias(dials.shadowBias);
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
      rods.line(
        handle,
        name === 'accent' ? handle.clone().setY(this.stage.bounds.min.y) : this.ball.center,
        this.colorOf(name).getHex(),
      );
    }
  }

  private point(name: 'key' | 'rim' | 'ambient'): void {
    const [aim, home] = [this.aims[name], this.home[name]];
    // An untouched light is left exactly where the game put it.
    if (aim.phi !== home.phi || aim.theta !== home.theta) this.moved.add(name);
    if (!this.moved.has(name)) return;
    const light = this.stage.lighting[name];
    if (!('target' in light)) return void light.position.setFromSpherical(aim);
    const distance = light.position.distanceTo(light.target.position);
    light.position.setFromSpherical(aim).setLength(distance).add(light.target.position);
  }
}
