import type { Camera } from 'three';
import type { LectureView } from './parameters';
import type { Frame } from '../../stage/camera-rig';
import type { Display, Rect } from '../../stage/display';
import type { Lens } from '../../stage/lens';
import type { Stage } from '../../stage/stage';
import { recordCalls, type DrawCall } from './frame-builder';
import { overpaint, SHOW_LIGHT, SHOW_SHADOW_MAP } from './overpaint';
import type { Rods } from './rods';

const INSET_SHARE = 0.3;
const INSET_GAP = 8;

/** What one frame shows. */
export interface Layout {
  window: Rect;
  /** One lens, or one for each side of a wipe. */
  lenses: readonly Lens[];
  /** The game's own camera, for the inset beside an observer's view. */
  gameCamera: Camera;
}

/** Puts a frame together from the sides of a wipe and the insets, whole or up to one draw call. */
export class Composer {
  /** What the last frame had, for the interface. */
  calls: DrawCall[] = [];
  insets: Partial<Record<'observer' | 'shadowMap', Rect>> = {};

  private readonly stage: Stage;
  private readonly view: LectureView;
  private readonly frame: Frame;
  private readonly rods: Rods;

  constructor(stage: Stage, view: LectureView, frame: Frame, rods: Rods) {
    this.stage = stage;
    this.view = view;
    this.frame = frame;
    this.rods = rods;
  }

  draw(display: Display, layout: Layout): void {
    const { view, stage } = this;
    const { shot } = stage.rig;
    // A picture tube's curved glass would move the picture from under the marks that these tools lay over it.
    const hasMarks = view.inspector || view.observer || view.helpers || view.wipe !== 'none';
    if (shot?.tube && hasMarks) stage.rig.shot = { ...shot, tube: false };
    this.placeInsets(layout.window);
    if (view.builder) this.drawUpToCall(display, layout);
    else this.drawWhole(display, layout);
    stage.rig.shot = shot;
  }

  private drawWhole(display: Display, { window, lenses, gameCamera }: Layout): void {
    const { stage } = this;
    const split = lenses.length > 1 ? Math.round(window.width * this.view.wipeAt) : window.width;
    const clips = [
      { ...window, width: split },
      { ...window, x: window.x + split, width: window.width - split },
    ];
    lenses.forEach((lens, side) => {
      display.draw(stage, lens, window, clips[side]);
      stage.lighting.keepsShadows ||= lens.shadows;
    });
    const { observer, shadowMap } = this.insets;
    if (observer) {
      this.rods.hide();
      display.draw(stage, lenses.at(-1), observer, observer, gameCamera);
    }
    stage.lighting.keepsShadows = false;

    display.present();
    const edges = [0, lenses.length > 1 ? this.view.wipeAt : 1, 1];
    lenses.forEach((lens, side) => lens.filter?.(display.renderer, edges[side]!, edges[side + 1]!));
    lenses.forEach(({ raw }, side) => {
      if (raw) overpaint(display, display.picture.texture, raw, display.area, clips[side]);
    });
    const shadows = stage.lighting.key.shadow.map;
    if (shadowMap && shadows) overpaint(display, shadows.texture, SHOW_SHADOW_MAP, shadowMap);
  }

  /** Shows whatever the last call drew into. */
  private drawUpToCall(display: Display, layout: Layout): void {
    const { drawCall } = this.view;
    this.calls = recordCalls(display.renderer, drawCall, () => this.drawWhole(display, layout));
    const last = this.calls[drawCall - 1];
    if (drawCall >= this.calls.length || last?.target === null) return;
    display.present(0);
    if (!last?.target || last.pass === 'scene') return;
    if (last.pass === 'finish') return overpaint(display, last.target.texture, SHOW_LIGHT, display.area);
    const { width, height, left, right, top, bottom } = this.frame;
    const side = height - top - bottom;
    const square = { x: (left + width - right - side) / 2, y: top, width: side, height: side };
    overpaint(display, last.target.texture, SHOW_SHADOW_MAP, square);
  }

  private placeInsets(window: Rect): void {
    const { right, top, bottom } = this.frame;
    const [width, height] = [Math.round(window.width * INSET_SHARE), Math.round(window.height * INSET_SHARE)];
    const side = Math.round(height * 1.2);
    const edge = window.width - right;
    this.insets = {};
    if (this.view.observer) this.insets.observer = { x: edge - width, y: top + INSET_GAP, width, height };
    const y = this.view.observer ? window.height - bottom - side - INSET_GAP : top + INSET_GAP;
    if (this.view.shadowMap) this.insets.shadowMap = { x: edge - side, y, width: side, height: side };
  }
}
