import {
  type Box3,
  Color,
  DirectionalLight,
  Group,
  HemisphereLight,
  PointLight,
  Vector3,
  type ColorRepresentation,
  type Light,
} from 'three';

export interface Beam {
  color: ColorRepresentation;
  /** About 3 shows a colour at full brightness. */
  intensity: number;
  /** The direction towards the light. */
  from: readonly [number, number, number];
}

/** A game's light. Every game has the same four lamps, so that all share their shader programs. */
export interface Look {
  backdrop: ColorRepresentation;
  /** The one light that casts shadows. */
  key: Beam;
  rim: Beam;
  ambient: { sky: ColorRepresentation; ground: ColorRepresentation; intensity: number };
  /** The strength of the studio that surfaces reflect; about 0.5. */
  environment: number;
}

export type TurnableName = 'key' | 'rim' | 'ambient';

const UP = [0, 1, 0] as const;
/** Set dressing just outside the play area still casts and takes shadows. */
const SHADOW_MARGIN = 0.2;

/** Takes a colour on to the next look's. One that is not the old look's was chosen by the user, and stays. */
export function followColor(color: Color, old: ColorRepresentation, next: ColorRepresentation): void {
  if (color.equals(new Color(old))) color.set(next);
}

/** Likewise for a strength. */
export const followStrength = (strength: number, old: number, next: number): number =>
  strength === old ? next : strength;

export class Lighting {
  readonly group = new Group();
  readonly key: DirectionalLight;
  readonly rim: DirectionalLight;
  readonly ambient: HemisphereLight;
  /** Dark until a view moves it and turns it up, for a blast or a muzzle flash. */
  readonly accent = new PointLight(0xffffff, 0);
  readonly lights: Readonly<Record<string, Light>>;
  /** The share of the quality level's shadow size that this stage needs. */
  shadowDetail = 1;
  /** Overrules the quality level. */
  shadowSize: number | null = null;
  private biasScale = 1;
  /** Draws with the shadows of the frame before, which saves their draw calls. */
  keepsShadows = false;
  isShadowMapEmpty = false;
  /** As the game last set it, whatever has been done to the lights since. */
  look: Look;
  private readonly turned: Partial<Record<TurnableName, Vector3>> = {};
  private readonly centre = new Vector3();
  private radius = 1;

  constructor(look: Look) {
    this.look = look;
    this.key = new DirectionalLight(look.key.color, look.key.intensity);
    this.rim = new DirectionalLight(look.rim.color, look.rim.intensity);
    this.ambient = new HemisphereLight(look.ambient.sky, look.ambient.ground, look.ambient.intensity);
    this.lights = { key: this.key, rim: this.rim, ambient: this.ambient, accent: this.accent };
    for (const [name, light] of Object.entries(this.lights)) light.name = name;
    this.group.name = 'lights';
    this.group.add(...Object.values(this.lights), this.key.target, this.rim.target);
    this.key.castShadow = true;
    this.key.shadow.mapSize.set(0, 0);
    this.setShadowSize(512);
  }

  /** Returns whether a beam has turned, which shows at the next `aimAt`. */
  setLook(look: Look): boolean {
    const hasTurned = look.key.from !== this.look.key.from || look.rim.from !== this.look.rim.from;
    const old = this.look;
    followColor(this.key.color, old.key.color, look.key.color);
    followColor(this.rim.color, old.rim.color, look.rim.color);
    followColor(this.ambient.color, old.ambient.sky, look.ambient.sky);
    for (const name of ['key', 'rim', 'ambient'] as const)
      this[name].intensity = followStrength(this[name].intensity, old[name].intensity, look[name].intensity);
    this.ambient.groundColor.set(look.ambient.ground);
    this.look = look;
    return hasTurned;
  }

  /** The direction towards a light. */
  directionOf(name: TurnableName): Vector3 {
    return this.turned[name]?.clone() ?? new Vector3().fromArray(name === 'ambient' ? UP : this.look[name].from);
  }

  /** Overrules the look's direction for a light, through every change of level, until it is called without one. */
  turn(name: TurnableName, direction?: Vector3): void {
    this.turned[name] = direction;
    this.place(name);
  }

  /** Points the beams at the play area and spends the shadow map on it alone. */
  aimAt(bounds: Box3): void {
    bounds.getCenter(this.centre);
    const radius = (this.radius = (bounds.getSize(new Vector3()).length() / 2) * (1 + SHADOW_MARGIN));
    this.place('key');
    this.place('rim');
    const { shadow } = this.key;
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
    Object.assign(shadow.camera, { near: 0, far: radius * 4 });
    shadow.camera.updateProjectionMatrix();
    this.setBias(this.biasScale);
  }

  /** As a multiple of the bias that suits the play area. */
  setBias(scale: number): void {
    const { shadow } = this.key;
    this.biasScale = scale;
    shadow.normalBias = (scale * shadow.camera.right) / 350;
    shadow.bias = scale * -0.0002;
  }

  setShadowSize(texels: number): void {
    const { shadow } = this.key;
    if (shadow.mapSize.x === texels) return;
    shadow.mapSize.set(texels, texels);
    shadow.radius = Math.max(1, texels / 680);
    shadow.map?.dispose();
    shadow.map = null;
  }

  dispose(): void {
    for (const light of Object.values(this.lights)) light.dispose();
  }

  private place(name: TurnableName): void {
    const position = this[name].position.copy(this.directionOf(name));
    if (name === 'ambient') return;
    position.setLength(this.radius * 1.2).add(this.centre);
    this[name].target.position.copy(this.centre);
  }
}
