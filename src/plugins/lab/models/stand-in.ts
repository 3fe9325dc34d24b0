import { Box3, Color, Matrix4, Vector3, type BufferGeometry } from 'three';
import type { Part } from '../../../stage/part';
import type { Figure } from './figure';

/** Copies past this many triangles are left out, so that a scan in place of 200 crates does not stall the page. */
const MOST_TRIANGLES = 5_000_000;
const [frame, tint] = [new Matrix4(), new Color()];

/** Hides a game's part, and has a figure follow its copies. The game goes on placing them, and knows nothing of it. */
export class StandIn {
  readonly part: Part;
  /** Round the part's own model. */
  readonly box = new Box3();
  private readonly drawRange: BufferGeometry['drawRange'];

  constructor(part: Part, follow: () => void) {
    const { geometry } = part.mesh;
    const position = geometry.getAttribute('position');
    const point = new Vector3();
    this.part = part;
    this.drawRange = geometry.drawRange;
    for (let at = 0; at < Math.min(position.count, this.drawRange.count); at++) {
      this.box.expandByPoint(point.fromBufferAttribute(position, at));
    }
    geometry.drawRange = { start: 0, count: 0 };
    part.onPrepare = follow;
  }

  /** `fit` takes the model into the part's own space. */
  place(figure: Figure, fit: Matrix4): void {
    const { mesh, count } = this.part;
    const { copyTint, copyGlow } = mesh.geometry.attributes;
    this.part.pose();
    for (let copy = 0; copy < Math.min(count, MOST_TRIANGLES / figure.model.triangles); copy++) {
      mesh.getMatrixAt(copy, frame);
      tint.fromBufferAttribute(copyTint!, copy);
      figure.place(frame.multiply(fit), (part) => part.tint(tint).glow(copyGlow!.getX(copy)));
    }
  }

  end(): void {
    this.part.mesh.geometry.drawRange = this.drawRange;
    this.part.onPrepare = null;
  }
}
