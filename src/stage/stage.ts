import {
  Box3,
  CanvasTexture,
  Color,
  Group,
  RepeatWrapping,
  Scene,
  Vector3,
  type BufferGeometry,
  type Camera,
  type PointLight,
  type Texture,
} from 'three';
import { createRandom } from '../core/random';
import { CameraRig, type Frame } from './camera-rig';
import { keptCanvas, loadCanvas, paintCanvas } from './canvases';
import { clamp } from './easing';
import type { Lens, SceneUniforms } from './lens';
import { followColor, followStrength, Lighting, type Look } from './lighting';
import { Part } from './part';
import { calmed, Particles, type Burst } from './particles';
import type { Sound, Speaker } from './sound';
import type { Surface } from './surface';

/** What a stage owns, by name. */
export type Inventory = Record<'lights' | 'parts' | 'textures', string[]>;

const SHAKE_SECONDS = 0.35;

/**
 * Everything that one scene puts on screen. A view takes its parts, textures, particles and sounds from
 * here, and the whole is disposed of with the scene, so nothing can carry over to the next game.
 */
export class Stage {
  /** The play area, which cameras frame and shadows cover. The view sets it, and may change it later. */
  readonly bounds = new Box3(new Vector3(-1, -1, -1), new Vector3(1, 1, 1));
  /** What a following camera looks at. */
  readonly focus = new Vector3();
  /** For looks alone. Its seed is fixed, so that every scene starts with the same picture. */
  readonly random = createRandom(1);

  readonly scene = new Scene();
  readonly world = new Group();
  readonly parts: Part[] = [];
  readonly textures: Texture[] = [];
  readonly particles = new Particles(createRandom(2));
  readonly rig = new CameraRig();
  readonly lighting: Lighting;
  readonly uniforms: SceneUniforms;
  /** The camera through which the window looks: the rig's, unless a lecture tool has stepped in. */
  camera: Camera = this.rig.camera;
  speaker: Speaker | null = null;
  /** Reduced motion: no shakes or flashes, gentler particles, and a camera that cuts. It may change at any frame. */
  calm = false;
  /** Game time runs faster than real time, which would speed every flash up. */
  isHurried = false;
  isDisposed = false;

  private readonly aimedAt = new Box3();
  private shakeSize = 0;
  private shakeLeft = 0;

  constructor(look: Look) {
    this.lighting = new Lighting(look);
    this.uniforms = {
      backdrop: { value: new Color(look.backdrop) },
      sceneCentre: { value: new Vector3() },
      reflections: { value: look.environment },
      pixelRatio: { value: 1 },
    };
    this.scene.name = 'scene';
    this.world.name = 'world';
    this.scene.matrixAutoUpdate = false;
    this.scene.add(this.lighting.group, this.world.add(this.particles.mesh));
  }

  /** Game seconds since the scene began. */
  get time(): number {
    return this.particles.time.value;
  }

  get mayFlash(): boolean {
    return !this.calm && !this.isHurried;
  }

  /** A point light for the view to move, colour and turn up (to about 30, for a blast). */
  get accent(): PointLight {
    return this.lighting.accent;
  }

  /** Changes the light and the backdrop, for a theme. What the user has chosen stays. */
  setLook(look: Look): void {
    const { backdrop, reflections } = this.uniforms;
    const old = this.lighting.look;
    followColor(backdrop.value, old.backdrop, look.backdrop);
    reflections.value = followStrength(reflections.value, old.environment, look.environment);
    if (this.lighting.setLook(look)) this.aimedAt.makeEmpty();
  }

  /** Adds a part with no copies yet. Parts that blend are drawn in the order in which they were added. */
  add(name: string, model: BufferGeometry, surface: Surface = {}): Part {
    const part = new Part(name, model, surface);
    part.mesh.renderOrder = this.parts.push(part) - (surface.scenery ? 100 : 0);
    this.world.add(part.mesh);
    return part;
  }

  /** Rejects if the file cannot be fetched. Null if the browser cannot decode it, as older Safari cannot AVIF. */
  async loadTexture(url: string): Promise<Texture | null> {
    const canvas = await loadCanvas(url);
    if (canvas) return this.own(new CanvasTexture(canvas));
    // An image's error does not say which of the two it was.
    const reply = await fetch(url).catch(() => null);
    if (!reply?.ok) throw new Error(`${url} could not be loaded`);
    return null;
  }

  /** With a `name`, unique among all games, later scenes may get the same picture without `draw` being called. */
  paintTexture(
    width: number,
    height: number,
    draw: (context: CanvasRenderingContext2D) => void,
    name?: string,
  ): Texture {
    const paint = (): HTMLCanvasElement => paintCanvas(width, height, draw);
    return this.own(new CanvasTexture(name ? keptCanvas(`${name} ${width} ${height}`, paint) : paint()));
  }

  /** Particles that count as an explosion in `hub.stats()`. */
  explode(burst: Burst, x: number, y: number, z: number): void {
    this.particles.add(this.calm ? calmed(burst) : burst, x, y, z, true);
  }

  /** Particles of any other effect. */
  sparkle(burst: Burst, x: number, y: number, z: number): void {
    this.particles.add(this.calm ? calmed(burst) : burst, x, y, z, false);
  }

  /** Plays a sound from where a point is on screen. */
  play(sound: Sound, x = 0, y = 0, z = 0, pitch = 1): void {
    this.speaker?.play(sound, clamp(new Vector3(x, y, z).project(this.rig.camera).x || 0, -1, 1) * 0.8, pitch);
  }

  /** From about 0.2, a bump, to 1, a disaster. */
  shake(strength: number): void {
    if (this.calm) return;
    this.shakeSize = Math.max(strength, (this.shakeSize * this.shakeLeft) / SHAKE_SECONDS);
    this.shakeLeft = SHAKE_SECONDS;
  }

  /** Moves the effects on by game seconds, and returns whether any was running. */
  advance(seconds: number): boolean {
    const wasActive = this.particles.isActive || this.shakeLeft > 0;
    this.particles.time.value += seconds;
    this.shakeLeft = Math.max(0, this.shakeLeft - seconds);
    return wasActive;
  }

  /** Moves the camera on by real seconds, and returns whether it moved. */
  aim(frame: Frame, seconds: number): boolean {
    const moved = this.rig.update(frame, this.bounds, this.focus, seconds, this.calm);
    if (this.shakeLeft > 0) {
      const size = this.shakeSize * (this.shakeLeft / SHAKE_SECONDS) ** 2 * this.rig.distance * 0.008;
      this.rig.camera.translateX(size * Math.sin(this.time * 71)).translateY(size * Math.cos(this.time * 59));
    }
    return moved;
  }

  /** Readies the scene to be drawn through a lens. */
  prepare(lens: Lens): void {
    if (!this.aimedAt.equals(this.bounds)) {
      this.lighting.aimAt(this.aimedAt.copy(this.bounds));
      this.bounds.getCenter(this.uniforms.sceneCentre.value);
    }
    for (const part of this.parts) part.prepare(lens, this.uniforms);
    this.particles.prepare(lens);
  }

  inventory(): Inventory {
    return {
      lights: Object.keys(this.lighting.lights),
      parts: [...this.parts.map(({ name }) => name), this.particles.mesh.name],
      textures: this.textures.map(({ width, height }) => `${width} × ${height}`),
    };
  }

  dispose(): void {
    if (this.isDisposed) return;
    this.isDisposed = true;
    this.speaker = null;
    for (const owned of [...this.parts, ...this.textures, this.particles, this.lighting]) owned.dispose();
  }

  private own(texture: Texture): Texture {
    texture.wrapS = RepeatWrapping;
    texture.anisotropy = 4;
    this.textures.push(texture);
    return texture;
  }
}
