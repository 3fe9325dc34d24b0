import { Color, Vector3, type Box3 } from 'three';
import type { Stage } from '../../../stage/stage';
import { Rods } from '../../lecture/rods';
import type { Segment } from './tracer';

const RAY_COLORS = { eye: 0xffffff, bounce: 0x35d6ff, shadow: 0xffd24d, hidden: 0xff4d6a };
/** Neighbours in the tree get hues far apart. */
const HUE_STEP = 0.382;

/** Draws a pixel's path and the hierarchy's boxes into the scene. */
export class Marks {
  private readonly stage: Stage;
  private readonly boxRods: Rods;
  private readonly pathRods: Rods;

  constructor(stage: Stage) {
    this.stage = stage;
    this.boxRods = new Rods(stage);
    this.pathRods = new Rods(stage);
  }

  showBoxes(boxes: readonly Box3[]): void {
    const { boxRods } = this;
    boxRods.begin(this.size / (boxes.length > 64 ? 700 : 350));
    boxes.forEach((box, index) => {
      const [centre, half] = [box.getCenter(new Vector3()), box.getSize(new Vector3()).divideScalar(2)];
      const color = new Color().setHSL(0.12 + index * HUE_STEP, 1, 0.55).getHex();
      boxRods.inScene.box((corner) => corner.multiply(half).add(centre), color);
    });
    boxRods.end();
  }

  showPath(path: readonly Segment[]): void {
    const { pathRods } = this;
    pathRods.begin(this.size / 130);
    for (const { from, to, kind } of path)
      pathRods[kind === 'eye' ? 'inScene' : 'onTop'].line(from, to, RAY_COLORS[kind]);
    pathRods.end();
    this.showEyeRay(false);
  }

  /** Seen from the eye that it starts at, the first ray would cover its pixel and many more. */
  showEyeRay(isShown: boolean): void {
    this.pathRods.inScene.part.mesh.visible = isShown;
  }

  dispose(): void {
    for (const rods of [this.boxRods, this.pathRods]) {
      rods.hide();
      rods.dispose();
    }
  }

  private get size(): number {
    const { min, max } = this.stage.bounds;
    return min.distanceTo(max);
  }
}
