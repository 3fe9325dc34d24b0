import { Vector3, type Raycaster } from 'three';
import { excerpt, text } from '../../core/text';
import { LENSES, PARAMETERS, type LectureView } from './parameters';
import type { Hub } from '../../hub/hub';
import type { StageScene, Tool } from '../../hub/scenes/stage-scene';
import type { Display, Rect } from '../../stage/display';
import { easeInOut, lerp } from '../../stage/easing';
import type { Lens } from '../../stage/lens';
import { SOLID } from '../../stage/solid-lens';
import { Blast } from './blast';
import { Cameras } from './cameras';
import { Composer } from './composer';
import { Edits } from './edits';
import { choose, inspect, type Report } from './inspector';
import { Lamps } from './lamps';
import type { LensKit } from './lenses';
import { specimenBall, type PartMaterial } from './lenses/tessellation';
import { filterTextures, Variants } from './pipeline';
import { Rods } from './rods';
import { kitOf, OVERPAINTS } from './warm-up';
import { WipeLine } from './wipe';

/** Flatter than this, faces would fight for the same depth. */
const FLATTEST = 0.03;
const DOLLY_FOV = { narrowest: 4, widest: 100 };
const NO_VERTEX = text(
  'All the vertices of that object are out of view.',
  'Tous les sommets de cet objet sont hors de vue.',
);

/** Every lecture tool on one scene. With all parameters at rest it draws exactly the game's own frame. */
export class LectureTools implements Tool {
  readonly scene: StageScene;
  readonly view: LectureView;
  readonly lamps: Lamps;
  readonly edits: Edits;
  readonly blast: Blast;
  readonly composer: Composer;
  /** What the inspector found in the last frame. */
  report: Report | null = null;

  private readonly hub: Hub;
  private readonly onDrawn: () => void;
  private readonly kit: LensKit;
  private readonly cameras: Cameras;
  private readonly rods: Rods;
  private readonly wipeLine: WipeLine;
  private readonly usualOverlays: readonly (number | boolean)[];
  private readonly variants = new Variants();
  /** The lenses last drawn on each side of the wipe. */
  private readonly shown: Lens[] = [];
  /** Every parameter was at rest in the last frame, which therefore put back all that the tools had changed. */
  private hasSettled = false;
  private dolly = 0;
  private dollyCamera = '';
  private wasBuilding = false;

  /** `before` is the tools on the run that this one restarts or rewinds. */
  constructor(hub: Hub, scene: StageScene, before: LectureTools | null, onDrawn: () => void) {
    const { stage } = scene;
    this.hub = hub;
    this.scene = scene;
    this.onDrawn = onDrawn;
    this.view = scene.view as LectureView;
    this.kit = kitOf(stage);
    this.cameras = new Cameras(stage, hub.picture.frame);
    this.rods = new Rods(stage);
    this.composer = new Composer(stage, this.view, hub.picture.frame, this.rods);
    this.lamps = new Lamps(stage);
    this.blast = new Blast(scene);
    this.wipeLine = new WipeLine(stage, this.view);
    this.usualOverlays = before?.usualOverlays ?? scene.overlays.map(({ value }) => value);
    this.edits = new Edits({
      scene,
      lamps: this.lamps,
      wipeLine: this.wipeLine,
      materials: this.materials,
      usualOverlays: this.usualOverlays,
    });
    if (this.view.tick > 0) scene.step(this.view.tick);
    if (before) this.continueFrom(before);
    else this.followLink();
  }

  get lendsMarble(): boolean {
    return this.kit.tessellation.lendsMarble;
  }

  get materials(): PartMaterial[] {
    return this.kit.tessellation.materials;
  }

  lens(id: string): Lens | undefined {
    return id in LENSES ? this.kit.lens(id) : undefined;
  }

  aim(): void {
    if (this.isIdle) return;
    const { view, scene } = this;
    const { stage } = scene;
    const extrusion = scene.appearance.isExtruded ? view.extrusion : 1;
    stage.world.scale.y = lerp(FLATTEST, 1, extrusion);
    stage.rig.overhead = easeInOut(1 - extrusion);
    this.followDolly();
    const startsBuilding = view.builder && !this.wasBuilding;
    this.wasBuilding = view.builder;
    if (startsBuilding) scene.step(0);
    this.blast.update();
  }

  draw(display: Display, window: Rect): boolean {
    if (this.isIdle) {
      if (this.kit.has(this.view.lens)) this.shown[0] = this.kit.lens(this.view.lens);
      return false;
    }
    this.drawWithTools(display, window);
    this.hasSettled = this.isAtRest();
    return true;
  }

  click(raycaster: Raycaster): boolean {
    if (!this.view.inspector) return false;
    const {
      picture: { frame, display },
      messages,
    } = this.hub;
    const isInView = ({ x, y }: Vector3): boolean =>
      document.elementFromPoint(((1 + x) / 2) * frame.width, ((1 - y) / 2) * frame.height) ===
      display.renderer.domElement;
    const choice = choose(this.scene.stage, raycaster, isInView);
    if (choice === 'out of view') messages.tell(NO_VERTEX);
    else Object.assign(this.view, choice);
    return true;
  }

  resetAll(): void {
    const { scene } = this;
    scene.setView(this.hub.viewSchema.initial());
    this.edits.reset();
    this.hasSettled = false;
    scene.speed = 1;
    scene.redraw();
  }

  dispose(): void {
    for (const owned of [this.kit, this.rods]) owned.dispose();
  }

  private get isIdle(): boolean {
    return this.hasSettled && this.isAtRest();
  }

  /** The camera has been handed over already. A part that this run lacks is no fault. */
  private continueFrom(before: LectureTools): void {
    [this.dolly, this.dollyCamera] = [before.dolly, before.dollyCamera];
    this.edits.apply(before.edits.print((name) => !name.startsWith('view.')));
  }

  private followLink(): void {
    // First, since the edits may have a field of view that was set after it.
    this.followDolly();
    for (const entry of this.edits.apply(this.view.edits).slice(0, 1).map(excerpt)) {
      this.hub.messages.add(
        text(`The edit "${entry}" does not fit this scene.`, `Le réglage « ${entry} » ne va pas à cette scène.`),
      );
    }
  }

  private followDolly(): void {
    const { view, scene } = this;
    const { dolly } = view;
    const { stage } = scene;
    if (dolly === this.dolly && (dolly === 0 || view.camera === this.dollyCamera)) return;
    // The rig fits its distance to the new angle, so the play area keeps its size.
    const { fov } = scene.appearance.cameras[view.camera]!;
    const extreme = dolly > 0 ? DOLLY_FOV.widest : DOLLY_FOV.narrowest;
    stage.rig.goal.fov = stage.rig.goal.fitFov = lerp(fov, extreme, Math.abs(dolly));
    [this.dolly, this.dollyCamera] = [dolly, view.camera];
  }

  private isAtRest(): boolean {
    const { view } = this;
    const isUntouched = Object.entries(PARAMETERS).every(([name, { initial }]) => view[name] === initial);
    return isUntouched && !(view.lens in LENSES) && this.lamps.accent.intensity === 0;
  }

  /** While a lens compiles, its side of the picture stays as it was. Another plugin's lens is its own business. */
  private lensFor(id: string, side: number): Lens {
    const { scene, shown } = this;
    const lens = this.variants.of(scene.lens(id), this.view);
    if (!this.kit.has(id)) return lens;
    if (this.hub.picture.mayShow(scene.stage, lens, OVERPAINTS)) shown[side] = lens;
    return shown[side] ?? shown[0] ?? SOLID;
  }

  private drawWithTools(display: Display, window: Rect): void {
    const { view } = this;
    const { stage } = this.scene;
    const lenses = [view.lens, view.wipe].filter((id) => id !== 'none').map((id, side) => this.lensFor(id, side));
    // After the lenses, since one of them brings a texture.
    filterTextures(stage.textures, view);
    const isCloseUp = view.closeUp && view.segments > 0 && this.lendsMarble;
    this.cameras.update(view, window, isCloseUp ? specimenBall(stage) : null);
    this.wipeLine.update(window);
    this.lamps.during(view, () => {
      this.kit.update(view);
      if (view.inspector) stage.scene.updateMatrixWorld();
      this.report = view.inspector ? inspect(stage, view, stage.camera, window) : null;
      this.drawRods();
      this.composer.draw(display, { window, lenses, gameCamera: this.cameras.game });
    });
    this.onDrawn();
  }

  private drawRods(): void {
    const { rods, view, report, cameras } = this;
    rods.begin(cameras.pixelSize * 2);
    if (view.observer) cameras.drawFrustum(rods);
    if (view.helpers) this.lamps.drawHelpers(rods);
    if (report) {
      const [centre, half] = [report.box.getCenter(new Vector3()), report.box.getSize(new Vector3()).divideScalar(2)];
      rods.inScene.box((corner) => corner.multiply(half).add(centre).applyMatrix4(report.model), 0xffffff);
    }
    rods.end();
  }
}
