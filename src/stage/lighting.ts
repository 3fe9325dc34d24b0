import {
  Box3,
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

/** Set dressing just outside the play area still casts and takes shadows. */
const SHADOW_MARGIN = 0.2;

export class Lighting {
  readonly group = new Group();
  readonly key = new DirectionalLight();
  readonly rim = new DirectionalLight();
  readonly ambient = new HemisphereLight();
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
  private look: Look;

  constructor(look: Look) {
    this.look = look;
    this.lights = { key: this.key, rim: this.rim, ambient: this.ambient, accent: this.accent };
    for (const [name, light] of Object.entries(this.lights)) light.name = name;
    this.group.name = 'lights';
    this.group.add(...Object.values(this.lights), this.key.target, this.rim.target);
    this.key.castShadow = true;
    this.key.shadow.mapSize.set(0, 0);
    this.setShadowSize(512);
    this.setLook(look);
  }

  /** Returns whether a beam has turned, which shows at the next `aimAt`. */
  setLook(look: Look): boolean {
    const hasTurned = look.key.from !== this.look.key.from || look.rim.from !== this.look.rim.from;
    this.look = look;
    const { key, rim, ambient } = look;
    this.key.color.set(key.color);
    this.key.intensity = key.intensity;
    this.rim.color.set(rim.color);
    this.rim.intensity = rim.intensity;
    this.ambient.color.set(ambient.sky);
    this.ambient.groundColor.set(ambient.ground);
    this.ambient.intensity = ambient.intensity;
    return hasTurned;
  }

  /** Points the beams at the play area and spends the shadow map on it alone. */
  aimAt(bounds: Box3): void {
    const centre = bounds.getCenter(new Vector3());
    const radius = (bounds.getSize(new Vector3()).length() / 2) * (1 + SHADOW_MARGIN);
    for (const name of ['key', 'rim'] as const) {
      this[name].target.position.copy(centre);
      this[name].position
        .fromArray(this.look[name].from)
        .setLength(radius * 1.2)
        .add(centre);
    }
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
}
