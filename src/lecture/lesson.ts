import type { Raycaster } from 'three';
import { excerpt, text } from '../core/text';
import { initialDials, type Dials } from '../hub/dials';
import type { Hub } from '../hub/hub';
import type { Run } from '../hub/run';
import type { Lesson } from '../hub/teaching';
import type { Display, Rect } from '../stage/display';
import { easeInOut, mix } from '../stage/easing';
import type { Lens } from '../stage/lens';
import { Blast } from './blast';
import { Cameras } from './cameras';
import { Edits } from './edits';
import { recordCalls, type DrawCall } from './frame-builder';
import { choose, inspect, type Report } from './inspector';
import { Lamps } from './lamps';
import { LensKit } from './lenses';
import { Overpaint, SHOW_LIGHT, SHOW_SHADOW_MAP } from './overpaint';
import { filterTextures, Variants } from './pipeline';
import { Rods } from './rods';

/** Flatter than this, faces would fight for the same depth. */
const FLATTEST = 0.03;
const DOLLY_FOV = { narrowest: 4, widest: 100 };
const INSET_SHARE = 0.3;
const INSET_GAP = 8;

/** Every lecture tool on one run. With all dials at rest it draws exactly the game's own frame. */
export class RunLesson implements Lesson {
  readonly run: Run;
  readonly dials: Dials;
  readonly lamps: Lamps;
  readonly edits: Edits;
  readonly blast: Blast;
  /** What the last frame found, for the interface. */
  calls: DrawCall[] = [];
  report: Report | null = null;
  insets: Partial<Record<'observer' | 'shadowMap', Rect>> = {};

  private readonly hub: Hub;
  private readonly onDrawn: () => void;
  private readonly kit: LensKit;
  private readonly cameras: Cameras;
  private readonly rods: Rods;
  private readonly variants = new Variants();
  private readonly overpaint = new Overpaint();
  private dolly = 0;
  private dollyCamera = '';
  private wasBuilding = false;

  constructor(hub: Hub, run: Run, onDrawn: () => void) {
    const { stage, plan } = run.visit;
    this.hub = hub;
    this.run = run;
    this.onDrawn = onDrawn;
    this.dials = plan.setup.dials;
    this.kit = new LensKit(stage);
    this.cameras = new Cameras(stage);
    this.rods = new Rods(stage);
    this.lamps = new Lamps(stage);
    this.blast = new Blast(run);
    this.edits = new Edits(run, this.lamps);
    if (this.dials.tick > 0) run.step(this.dials.tick);
    for (const entry of this.edits.apply(this.dials.edits).slice(0, 1).map(excerpt)) {
      hub.messages.add(
        text(`The edit "${entry}" does not fit this scene.`, `Le réglage « ${entry} » ne va pas à cette scène.`),
      );
    }
  }

  aim(): void {
    const { dials, run } = this;
    const { stage, plan } = run.visit;
    const extrusion = plan.game.isExtruded ? dials.extrusion : 1;
    stage.world.scale.y = mix(FLATTEST, 1, extrusion);
    stage.rig.overhead = easeInOut(1 - extrusion);
    if (dials.dolly !== this.dolly || (dials.dolly !== 0 && plan.setup.camera !== this.dollyCamera)) {
      // The rig fits its distance to the new angle, so the play area keeps its size.
      const { fov } = plan.game.cameras[plan.setup.camera]!;
      const extreme = dials.dolly > 0 ? DOLLY_FOV.widest : DOLLY_FOV.narrowest;
      stage.rig.goal.fov = stage.rig.goal.fitFov = mix(fov, extreme, Math.abs(dials.dolly));
      [this.dolly, this.dollyCamera] = [dials.dolly, plan.setup.camera];
    }
    const startsBuilding = dials.builder && !this.wasBuilding;
    this.wasBuilding = dials.builder;
    if (startsBuilding) run.step(0);
    if (this.blast.update() || startsBuilding) this.hub.changed();
  }

  draw(display: Display, window: Rect): void {
    const { dials } = this;
    const { stage } = this.run.visit;
    this.cameras.update(dials, window);
    this.lamps.during(dials, () => {
      this.kit.update(dials);
      stage.prepare(this.lens(this.run.visit.plan.setup.lens));
      stage.scene.updateMatrixWorld();
      this.report = dials.inspector ? inspect(stage, dials, stage.camera, window) : null;
      this.drawRods();
      if (dials.builder) this.build(display, window);
      else this.drawFrame(display, window);
    });
    this.onDrawn();
  }

  click(raycaster: Raycaster): boolean {
    if (this.dials.inspector) Object.assign(this.dials, choose(this.run.visit.stage, raycaster));
    return this.dials.inspector;
  }

  resetAll(): void {
    const { run, dials } = this;
    Object.assign(dials, initialDials(), { tour: dials.tour });
    this.edits.reset();
    run.speed = 1;
    run.setLens('solid');
    run.setCamera('default');
    run.visit.redraw();
  }

  dispose(): void {
    for (const owned of [this.kit, this.rods.part, this.overpaint]) owned.dispose();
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
      const { box, model } = report;
      rods.box(
        (corner) =>
          corner.addScalar(1).multiply(box.max.clone().sub(box.min)).divideScalar(2).add(box.min).applyMatrix4(model),
        0xffffff,
      );
    }
    rods.end();
  }

  private drawFrame(display: Display, window: Rect): void {
    const { dials, overpaint } = this;
    const { stage, plan } = this.run.visit;
    const split = dials.wipe === 'none' ? window.width : Math.round(window.width * dials.wipeAt);
    const sides = [{ id: plan.setup.lens, clip: { ...window, width: split } }];
    if (dials.wipe !== 'none')
      sides.push({ id: dials.wipe, clip: { ...window, x: window.x + split, width: window.width - split } });
    const lenses = sides.map(({ id }) => this.lens(id));
    // A lens makes its texture when it is first prepared.
    for (const lens of lenses) stage.prepare(lens);
    filterTextures(stage.textures, dials);
    this.placeInsets(window);

    sides.forEach(({ clip }, side) => {
      display.draw(stage, window, clip, lenses[side]);
      stage.lighting.keepsShadows ||= lenses[side]!.shadows;
    });
    const { observer, shadowMap } = this.insets;
    if (observer) {
      this.rods.part.mesh.removeFromParent();
      display.draw(stage, observer, observer, lenses.at(-1), this.cameras.game);
    }
    stage.lighting.keepsShadows = false;

    display.present();
    lenses.forEach(
      ({ raw }, side) => raw && overpaint.show(display, display.picture.texture, raw, display.area, sides[side]!.clip),
    );
    const shadows = stage.lighting.key.shadow.map;
    if (shadowMap && shadows) overpaint.show(display, shadows.texture, SHOW_SHADOW_MAP, shadowMap);
  }

  /** Draws the frame up to a call, and shows whatever that call drew into. */
  private build(display: Display, window: Rect): void {
    const { drawCall } = this.dials;
    this.calls = recordCalls(display.renderer, drawCall, () => this.drawFrame(display, window));
    const last = this.calls[drawCall - 1];
    if (drawCall >= this.calls.length || last?.target === null) return;
    display.present(0);
    if (!last?.target || last.pass === 'scene') return;
    if (last.pass === 'finish') return this.overpaint.show(display, last.target.texture, SHOW_LIGHT, display.area);
    const { width, height, left, right, top, bottom } = this.hub.frame;
    const side = height - top - bottom;
    const square = { x: (left + width - right - side) / 2, y: top, width: side, height: side };
    this.overpaint.show(display, last.target.texture, SHOW_SHADOW_MAP, square);
  }

  private placeInsets(window: Rect): void {
    const { right, top, bottom } = this.hub.frame;
    const [width, height] = [Math.round(window.width * INSET_SHARE), Math.round(window.height * INSET_SHARE)];
    const side = Math.round(height * 1.2);
    const edge = window.width - right;
    this.insets = {};
    if (this.dials.observer) this.insets.observer = { x: edge - width, y: top + INSET_GAP, width, height };
    const y = this.dials.observer ? window.height - bottom - side - INSET_GAP : top + INSET_GAP;
    if (this.dials.shadowMap) this.insets.shadowMap = { x: edge - side, y, width: side, height: side };
  }
}
