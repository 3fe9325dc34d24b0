import { Mesh, Vector2, Vector3, Vector4, type Camera, type Raycaster, type Texture, type WebGLRenderer } from 'three';
import type { MeshBVH } from 'three-mesh-bvh';
import { text } from '../../../core/text';
import type { Hub } from '../../../hub/hub';
import type { StageScene } from '../../../hub/scenes/stage-scene';
import { clamp } from '../../../stage/easing';
import { pass, passGeometry } from '../../../stage/screen-pass';
import { isBlended } from '../../../stage/surface';
import { Builder } from './builder';
import { Exposure, settingOf } from './exposure';
import { boxesAt } from './hierarchy';
import { NAME } from './parameters';
import { Marks } from './marks';
import { Tracer, type Segment } from './tracer';
import { countTriangles, fingerprint, flatten, tracedParts } from './triangles';

const MOST_TRIANGLES = 2_000_000;
const TOO_MANY = text(
  'The ray tracer takes at most 2 million triangles, so this frame is rasterised.',
  'Le lanceur de rayons accepte au plus 2 millions de triangles : cette image est donc rastérisée.',
);
/** A larger picture is traced at a half or a third of its size. */
const MOST_PIXELS = 2_400_000;
/** The longest that the page's own drawing should wait behind a tile. */
const TILE_MILLISECONDS = 40;
/** Under this, the wait for the GPU's answer would take longer than the tile. */
const SMALLEST_TILE_PIXELS = 4096;
/** The rasterised picture shows through where there is no sample yet. */
const SHOW = /* glsl */ `
  uniform sampler2D mean;
  varying vec2 vUv;
  void main() {
    vec4 traced = texture2D(mean, vUv);
    if (traced.a == 0.0) discard;
    gl_FragColor = vec4(traced.rgb, 1.0);
  }
`;

/** What a camera sees. There are two beside an observer. */
interface View {
  exposure: Exposure;
  print: string;
  viewport: Vector4;
}

const sleep = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Keeps the traced picture of a scene up to date: a frame only says what to trace, and the tracing goes on between frames. */
export class Session {
  triangles = 0;
  boxCount = 0;
  path: readonly Segment[] = [];
  /** Since the picture last started again, counting each pixel's. */
  samplesPerSecond = 0;

  private readonly hub: Hub;
  private readonly scene: StageScene;
  private readonly renderer: WebGLRenderer;
  private readonly tracer: Tracer;
  private readonly marks: Marks;
  private readonly builder = new Builder();
  private readonly shown = { value: null as Texture | null };
  private readonly cover = new Mesh(passGeometry(), pass('traced picture', SHOW, { mean: this.shown }));
  private readonly views = new Map<Camera, View>();
  private readonly painted = new Set<Camera>();
  /** Null for a frame with nothing in it, or too much. */
  private hierarchy: MeshBVH | null = null;
  private builtPrint: string | null = null;
  private isCurrent = false;
  private isBuilding = false;
  private isRefining = false;
  private isDisposed = false;
  private tilePixels = SMALLEST_TILE_PIXELS;
  private spent = { milliseconds: 0, pixels: 0, showAt: 0 };
  /** From -1 to 1. Until a click, it is the one that sees the middle of the scene. */
  private pixel: Vector3 | Vector2 | null = null;
  private clicks = 0;
  private marksPrint = '';

  constructor(hub: Hub, scene: StageScene) {
    this.hub = hub;
    this.scene = scene;
    this.renderer = hub.picture.display.renderer;
    this.tracer = new Tracer(this.renderer);
    this.marks = new Marks(scene.stage);
    // After the opaque parts, whose depth then hides what is rasterised over the picture.
    Object.assign(this.cover, { name: 'traced picture', renderOrder: 1e6, frustumCulled: false });
  }

  /** How many every pixel has. */
  get samples(): number {
    return this.views.size > 0 ? Math.min(...[...this.views.values()].map(({ exposure }) => exposure.samples)) : 0;
  }

  get isPreparing(): boolean {
    return this.isBuilding;
  }

  /** The frame has been taken in, and has that many samples if it is traced at all. */
  has(samples: number): boolean {
    return this.isCurrent && (this.views.size === 0 || this.samples >= samples);
  }

  /** Rasterises the stage, with as much of the traced picture as there is over its opaque parts. */
  paint(camera: Camera): void {
    const { renderer, cover } = this;
    const { stage } = this.scene;
    this.followFrame();
    const exposure = this.isCurrent && this.hierarchy ? this.exposureFor(camera) : null;
    const seeThrough = exposure?.samples ? tracedParts(stage).filter(({ surface }) => isBlended(surface)) : [];
    if (exposure && exposure.samples + exposure.rows > 0) {
      this.shown.value = exposure.mean.texture;
      stage.scene.add(cover);
    }
    for (const { mesh } of seeThrough) mesh.visible = false;
    this.marks.showEyeRay(Boolean(this.scene.view.observer) && camera === stage.camera);
    renderer.render(stage.scene, camera);
    this.marks.showEyeRay(false);
    for (const { mesh } of seeThrough) mesh.visible = true;
    cover.removeFromParent();
  }

  /** Call after each frame. */
  drawn(): void {
    if (this.painted.size === 0) this.followFrame();
    for (const [camera, { exposure }] of this.views) {
      if (this.painted.has(camera)) continue;
      exposure.dispose();
      this.views.delete(camera);
    }
    this.painted.clear();
    this.drawMarks();
    if (!this.isRefining) void this.refine();
  }

  /** Chooses the pixel whose path is shown. In an observer's view, that is one of the inset's, or the one that sees the point clicked. */
  pick({ ray }: Raycaster): void {
    const [eye, view] = this.eyeView ?? [];
    if (!eye || !view) return;
    const { width, height } = this.hub.picture.display.picture;
    const clip = ray.at(this.scene.stage.rig.distance, new Vector3()).project(this.scene.stage.camera);
    const { x, y, z: across, w: up } = view.viewport;
    const within = new Vector2(((clip.x + 1) * width - 2 * x) / across - 1, ((clip.y + 1) * height - 2 * y) / up - 1);
    const isInView = Math.abs(within.x) <= 1 && Math.abs(within.y) <= 1;
    const pixel = isInView ? within : this.hierarchy?.raycastFirst(ray)?.point.project(eye);
    if (!pixel) return;
    this.pixel = pixel;
    this.clicks++;
    this.hub.picture.isStale = true;
  }

  dispose(): void {
    this.isDisposed = true;
    for (const { exposure } of this.views.values()) exposure.dispose();
    this.views.clear();
    for (const owned of [this.tracer, this.marks, this.builder, this.cover.material, this.cover.geometry])
      owned.dispose();
  }

  /** The game's own camera, which is the inset's beside an observer. */
  private get eyeView(): [Camera, View] | undefined {
    return [...this.views].find(([camera]) => this.views.size === 1 || camera !== this.scene.stage.camera);
  }

  private get limit(): number {
    return Number(this.scene.view.samples) || Infinity;
  }

  private followFrame(): void {
    const print = this.scene.isRunning ? null : fingerprint(tracedParts(this.scene.stage));
    this.isCurrent = print !== null && print === this.builtPrint;
    if (print !== null && !this.isCurrent && !this.isBuilding) void this.build(print);
  }

  private async build(print: string): Promise<void> {
    const parts = tracedParts(this.scene.stage);
    this.isBuilding = true;
    this.hierarchy = this.builtPrint = null;
    this.triangles = countTriangles(parts);
    try {
      if (this.triangles > MOST_TRIANGLES) this.hub.messages.tell(TOO_MANY);
      const triangles = this.triangles > 0 && this.triangles <= MOST_TRIANGLES ? flatten(parts) : null;
      const hierarchy = await (triangles && this.builder.build(triangles.positions));
      if (this.isDisposed) return;
      if (triangles && hierarchy) this.tracer.load(triangles, hierarchy);
      this.hierarchy = hierarchy;
    } catch (error) {
      this.hub.messages.addFailure(NAME, error);
    }
    this.builtPrint = print;
    this.isBuilding = false;
    this.hub.picture.isStale = true;
  }

  /** The same one for as long as nothing changes that a ray could see. */
  private exposureFor(camera: Camera): Exposure {
    const { stage, view } = this.scene;
    const viewport = this.renderer.getCurrentViewport(new Vector4());
    const shrink = Math.ceil(Math.sqrt((viewport.z * viewport.w) / MOST_PIXELS));
    const [width, height] = [Math.ceil(viewport.z / shrink), Math.ceil(viewport.w / shrink)];
    const setting = settingOf(stage, camera, Number(view.bounces));
    const print = JSON.stringify([setting, width, height, this.builtPrint, this.tracer.readSurfaces()]);
    let exposure = this.views.get(camera)?.exposure;
    if (!exposure || this.views.get(camera)?.print !== print || exposure.samples > this.limit) {
      exposure?.dispose();
      exposure = new Exposure(setting, width, height);
      this.spent = { milliseconds: 0, pixels: 0, showAt: 0 };
      this.tilePixels = Math.max(SMALLEST_TILE_PIXELS, this.tilePixels / 2);
    }
    this.views.set(camera, { exposure, print, viewport });
    this.painted.add(camera);
    return exposure;
  }

  private drawMarks(): void {
    const { stage, view } = this.scene;
    const hierarchy = this.isCurrent ? this.hierarchy : null;
    const [camera, eye] = (view.path && this.eyeView) || [];
    const print = [hierarchy && this.builtPrint, view.boxes, eye?.print, this.clicks].join();
    if (print === this.marksPrint) return;
    this.marksPrint = print;
    const boxes = hierarchy && view.boxes ? boxesAt(hierarchy, Number(view.boxes)) : [];
    const hadMarks = this.boxCount + this.path.length > 0;
    this.boxCount = boxes.length;
    const pixel = camera && (this.pixel ?? stage.bounds.getCenter(new Vector3()).project(camera));
    this.path = eye && pixel ? this.tracer.path(eye.exposure, new Vector2(pixel.x, pixel.y), this.clicks) : [];
    this.marks.showBoxes(boxes);
    this.marks.showPath(this.path);
    // Once this frame has been noted as drawn.
    if (hadMarks || this.boxCount + this.path.length > 0) queueMicrotask(() => (this.hub.picture.isStale = true));
  }

  private get neediest(): Exposure | undefined {
    const exposures = [...this.views.values()].map(({ exposure }) => exposure);
    return exposures.filter(({ samples }) => samples < this.limit).sort((a, b) => a.samples - b.samples)[0];
  }

  /** Keeps one tile at a time on the GPU, and sizes the next by how long that took. */
  private async refine(): Promise<void> {
    if (!this.neediest) return;
    this.isRefining = true;
    for (await this.gpuIdle(); this.neediest && !this.hub.picture.isLost;) {
      const { spent } = this;
      const began = performance.now();
      let pixels = 0;
      while (pixels < this.tilePixels && this.neediest)
        pixels += this.tracer.refine(this.neediest, this.tilePixels - pixels);
      await this.gpuIdle();
      const took = performance.now() - began;
      this.tilePixels = Math.max(SMALLEST_TILE_PIXELS, pixels * clamp(TILE_MILLISECONDS / took, 0.5, 1.5));
      spent.pixels += pixels;
      spent.milliseconds += took;
      this.samplesPerSecond = (1000 * spent.pixels) / spent.milliseconds;
      if (spent.milliseconds < spent.showAt && this.neediest) continue;
      const shownAt = performance.now();
      this.hub.picture.isStale = true;
      await new Promise(requestAnimationFrame);
      await this.gpuIdle();
      // The longer it has run, the less a tile changes; and frames must leave most of the time to tracing.
      const gap = Math.max(Math.min(spent.milliseconds / 2, 1000), 4 * (performance.now() - shownAt));
      spent.showAt = spent.milliseconds + Math.min(gap, 4000);
    }
    this.isRefining = false;
  }

  private async gpuIdle(): Promise<void> {
    const gl = this.renderer.getContext() as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await sleep(1);
    while (fence && !this.isDisposed && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    if (gl.isSync(fence)) gl.deleteSync(fence);
  }
}
