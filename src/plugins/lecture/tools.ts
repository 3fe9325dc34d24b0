import { Vector3, type Raycaster } from 'three';
import { excerpt, text, type Text } from '../../core/text';
import { initialDials, type Parameters } from './parameters';
import type { Hub } from '../../hub/scenes/manager';
import type { Run } from '../../hub/scenes/play-scene';
import { needsTeacher, type Lesson, type PartMaterial } from '../../hub/teaching';
import type { Display, Rect } from '../../stage/display';
import { easeInOut, mix } from '../../stage/easing';
import type { Lens } from '../../stage/lens';
import { Blast } from './blast';
import { Cameras } from './cameras';
import { Composer } from './composer';
import { Edits } from './edits';
import { choose, inspect, type Report } from './inspector';
import { Lamps } from './lamps';
import { LensKit } from './lenses';
import { specimenBall } from './lenses/tessellation';
import { partLabel } from './part-names';
import { filterTextures, Variants } from './pipeline';
import { Rods } from './rods';
import { WipeLine } from './wipe';

/** Flatter than this, faces would fight for the same depth. */
const FLATTEST = 0.03;
const DOLLY_FOV = { narrowest: 4, widest: 100 };
const NO_VERTEX = text(
  'All the vertices of that object are out of view.',
  'Tous les sommets de cet objet sont hors de vue.',
);

/** Every lecture tool on one run. With all dials at rest it draws exactly the game's own frame. */
export class LectureTools implements Lesson {
  readonly run: Run;
  readonly dials: Parameters;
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
  /** Every dial was at rest in the last frame, which therefore put back all that the tools had changed. */
  private hasSettled = false;
  private dolly = 0;
  private dollyCamera = '';
  private wasBuilding = false;

  /** `before` is the lesson on the run that this one restarts or rewinds. */
  constructor(hub: Hub, run: Run, before: LectureTools | null, onDrawn: () => void) {
    const { stage, plan } = run.visit;
    this.hub = hub;
    this.run = run;
    this.onDrawn = onDrawn;
    this.dials = plan.setup.dials;
    this.kit = new LensKit(stage);
    this.cameras = new Cameras(stage, hub.frame);
    this.rods = new Rods(stage);
    this.composer = new Composer(stage, this.dials, hub.frame, this.rods);
    this.lamps = new Lamps(stage);
    this.blast = new Blast(run);
    this.wipeLine = new WipeLine(stage, this.dials);
    this.usualOverlays = before?.usualOverlays ?? run.visit.view.overlays?.map(({ value }) => value) ?? [];
    this.edits = new Edits({
      run,
      lamps: this.lamps,
      wipeLine: this.wipeLine,
      materials: this.materials,
      usualOverlays: this.usualOverlays,
    });
    if (this.dials.tick > 0) run.step(this.dials.tick);
    if (before) this.continueFrom(before);
    else this.followLink();
  }

  get lendsMarble(): boolean {
    return this.kit.tessellation.lendsMarble;
  }

  get materials(): PartMaterial[] {
    return this.kit.tessellation.materials;
  }

  labelOf(name: string): Text {
    return partLabel(name);
  }

  aim(): void {
    if (this.isIdle) return;
    const { dials, run } = this;
    const { stage, plan } = run.visit;
    const extrusion = plan.game.isExtruded ? dials.extrusion : 1;
    stage.world.scale.y = mix(FLATTEST, 1, extrusion);
    stage.rig.overhead = easeInOut(1 - extrusion);
    this.followDolly();
    const startsBuilding = dials.builder && !this.wasBuilding;
    this.wasBuilding = dials.builder;
    if (startsBuilding) run.step(0);
    if (this.blast.update() || startsBuilding) this.hub.changed();
  }

  draw(display: Display, window: Rect): void {
    if (this.isIdle) {
      display.draw(this.run.visit.stage, window);
      display.present();
    } else {
      this.drawWithTools(display, window);
      this.hasSettled = this.isAtRest();
    }
  }

  /** Call when a dial may have been turned. Reading them all on every frame would box each number. */
  noteChange(): void {
    this.hasSettled &&= this.isAtRest();
  }

  click(raycaster: Raycaster): boolean {
    if (!this.dials.inspector) return false;
    const { frame, display, messages } = this.hub;
    const isInView = ({ x, y }: Vector3): boolean =>
      document.elementFromPoint(((1 + x) / 2) * frame.width, ((1 - y) / 2) * frame.height) ===
      display.renderer.domElement;
    const choice = choose(this.run.visit.stage, raycaster, isInView);
    if (choice === 'out of view') messages.tell(NO_VERTEX);
    else Object.assign(this.dials, choice);
    return true;
  }

  resetAll(): void {
    const { run, dials } = this;
    Object.assign(dials, initialDials());
    this.edits.reset();
    this.hasSettled = false;
    run.speed = 1;
    run.setLens('solid');
    run.setCamera('default');
    run.visit.redraw();
  }

  dispose(): void {
    for (const owned of [this.kit, this.rods, this.composer]) owned.dispose();
  }

  private get isIdle(): boolean {
    return this.hasSettled && this.lamps.accent.intensity === 0;
  }

  /** The camera has been handed over already. A part that this run lacks is no fault. */
  private continueFrom(before: LectureTools): void {
    [this.dolly, this.dollyCamera] = [before.dolly, before.dollyCamera];
    this.edits.apply(before.edits.print((name) => !name.startsWith('view.')));
  }

  private followLink(): void {
    // First, since the edits may have a field of view that was set after it.
    this.followDolly();
    for (const entry of this.edits.apply(this.dials.edits).slice(0, 1).map(excerpt)) {
      this.hub.messages.add(
        text(`The edit "${entry}" does not fit this scene.`, `Le réglage « ${entry} » ne va pas à cette scène.`),
      );
    }
  }

  private followDolly(): void {
    const { dolly } = this.dials;
    const { stage, plan } = this.run.visit;
    if (dolly === this.dolly && (dolly === 0 || plan.setup.camera === this.dollyCamera)) return;
    // The rig fits its distance to the new angle, so the play area keeps its size.
    const { fov } = plan.game.cameras[plan.setup.camera]!;
    const extreme = dolly > 0 ? DOLLY_FOV.widest : DOLLY_FOV.narrowest;
    stage.rig.goal.fov = stage.rig.goal.fitFov = mix(fov, extreme, Math.abs(dolly));
    [this.dolly, this.dollyCamera] = [dolly, plan.setup.camera];
  }

  private isAtRest(): boolean {
    return !needsTeacher(this.run.visit.plan.setup) && this.lamps.accent.intensity === 0;
  }

  private drawWithTools(display: Display, window: Rect): void {
    const { dials } = this;
    const { stage, plan } = this.run.visit;
    const lenses = [plan.setup.lens, dials.wipe].filter((id) => id !== 'none').map((id) => this.lens(id));
    // After the lenses, since one of them brings a texture.
    filterTextures(stage.textures, dials);
    const isCloseUp = dials.closeUp && dials.segments > 0 && this.lendsMarble;
    this.cameras.update(dials, window, isCloseUp ? specimenBall(stage) : null);
    // For the address and the panel; not now, since they may draw.
    if (this.wipeLine.update(window)) queueMicrotask(() => this.hub.onChange());
    this.lamps.during(dials, () => {
      this.kit.update(dials);
      if (dials.inspector) stage.scene.updateMatrixWorld();
      this.report = dials.inspector ? inspect(stage, dials, stage.camera, window) : null;
      this.drawRods();
      this.composer.draw(display, { window, lenses, gameCamera: this.cameras.game });
    });
    this.onDrawn();
  }

  private lens(id: string): Lens {
    return this.variants.of(this.kit.lens(id), this.dials);
  }

  private drawRods(): void {
    const { rods, dials, report, cameras } = this;
    rods.begin(cameras.pixelSize * 2);
    if (dials.observer) cameras.drawFrustum(rods);
    if (dials.helpers) this.lamps.drawHelpers(rods);
    if (report) {
      const [centre, half] = [report.box.getCenter(new Vector3()), report.box.getSize(new Vector3()).divideScalar(2)];
      rods.inScene.box((corner) => corner.multiply(half).add(centre).applyMatrix4(report.model), 0xffffff);
    }
    rods.end();
  }
}
