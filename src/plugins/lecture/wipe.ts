import { Vector3 } from 'three';
import type { LectureView } from './parameters';
import type { Rect } from '../../stage/display';
import { clamp } from '../../stage/easing';
import type { Stage } from '../../stage/stage';

/**
 * Keeps the wipe's line on the same part of the scene when the scene is framed anew: beside the panel, in a saved
 * picture, or in another window. The `wipeAt` parameter is a share of the window, so it is turned to match.
 */
export class WipeLine {
  /** In world units to the right of the play area's middle. Null while there is no line inside the window. */
  offset: number | null = null;
  private readonly stage: Stage;
  private readonly view: LectureView;
  private wipeAt: number;
  private framing = '';

  constructor(stage: Stage, view: LectureView) {
    this.stage = stage;
    this.view = view;
    this.wipeAt = view.wipeAt;
  }

  /** Call once the camera is placed. */
  update({ width, height }: Rect): void {
    const { view } = this;
    if (view.wipe === 'none') {
      this.offset = null;
      return;
    }
    const shift = this.stage.rig.camera.view;
    const framing = `${width} ${height} ${shift?.offsetX} ${shift?.offsetY}`;
    const middle = this.shareAt(0);
    const perUnit = this.shareAt(1) - middle;
    const { wipeAt } = view;
    if (this.offset !== null && framing !== this.framing && wipeAt === this.wipeAt)
      view.wipeAt = Number(clamp(middle + perUnit * this.offset, 0, 1).toFixed(3));
    else this.offset = wipeAt > 0 && wipeAt < 1 ? (wipeAt - middle) / perUnit : null;
    [this.framing, this.wipeAt] = [framing, view.wipeAt];
  }

  /** The share of the window's width at which an offset is drawn. */
  private shareAt(offset: number): number {
    const { camera, rig, bounds } = this.stage;
    // A camera that rides along may have the middle behind its back.
    const point =
      rig.isRiding && !this.view.observer
        ? new Vector3(0, 0, -rig.distance)
        : bounds.getCenter(new Vector3()).applyMatrix4(camera.matrixWorldInverse);
    point.x += offset;
    return (point.applyMatrix4(camera.projectionMatrix).x + 1) / 2;
  }
}
