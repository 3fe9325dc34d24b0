import { BoxGeometry, Quaternion, Vector3 } from 'three';
import type { Lens } from '../../stage/lens';
import { Part } from '../../stage/part';
import { SOLID } from '../../stage/solid-lens';
import type { Stage } from '../../stage/stage';

const ALONG = new Vector3(0, 0, 1);
const CIRCLE_SIDES = 48;
/** Whatever is transparent is drawn after all that is not. */
const ON_TOP: Lens = {
  ...SOLID,
  material: (part, scene) => Object.assign(SOLID.material(part, scene), { depthTest: false, transparent: true }),
};

class RodSet {
  readonly part = new Part('helpers', new BoxGeometry().translate(0, 0, 0.5), { unlit: true });
  private readonly way = new Vector3();
  private readonly turn = new Quaternion();
  private thickness = 0;

  begin(thickness: number): void {
    this.thickness = thickness;
    this.part.clear();
  }

  line(from: Vector3, to: Vector3, color: number): void {
    const length = this.way.subVectors(to, from).length();
    this.turn.setFromUnitVectors(ALONG, this.way.normalize());
    this.part.place(from.x, from.y, from.z).orient(this.turn).scale(this.thickness, this.thickness, length).tint(color);
  }

  /** `corner` maps a corner of the cube from -1 to 1 into the world. */
  box(corner: (unit: Vector3) => Vector3, color: number): void {
    const at = (bits: number): Vector3 => corner(new Vector3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1));
    for (let bits = 0; bits < 8; bits++)
      for (const axis of [1, 2, 4]) if (!(bits & axis)) this.line(at(bits), at(bits | axis), color);
  }

  /** Meridians and parallels round the origin. */
  globe(radius: number, color: number): void {
    const at = (down: number, round: number): Vector3 => new Vector3().setFromSphericalCoords(radius, down, round);
    const step = (2 * Math.PI) / CIRCLE_SIDES;
    for (let angle = 0; angle < 2 * Math.PI - step / 2; angle += step) {
      for (let line = 0; line < 6; line++) {
        const fixed = (line * Math.PI) / 6;
        this.line(at(angle, fixed), at(angle + step, fixed), color);
        if (line > 0) this.line(at(fixed, angle), at(fixed, angle + step), color);
      }
    }
  }
}

/** Lines thick enough for a projector, for what the tools draw into the scene. No lens changes them. */
export class Rods {
  readonly inScene = new RodSet();
  /** Nothing hides these. */
  readonly onTop = new RodSet();
  private readonly sets = [this.inScene, this.onTop];
  private readonly stage: Stage;

  constructor(stage: Stage) {
    this.stage = stage;
    // After a traced picture, which covers all that is drawn before it.
    this.inScene.part.mesh.renderOrder = Number.MAX_SAFE_INTEGER - 1;
    this.onTop.part.mesh.renderOrder = Number.MAX_SAFE_INTEGER;
  }

  begin(thickness: number): void {
    for (const set of this.sets) set.begin(thickness);
  }

  end(): void {
    this.hide();
    for (const { part } of this.sets) {
      if (part.count === 0) continue;
      part.prepare(part === this.onTop.part ? ON_TOP : SOLID, this.stage.uniforms);
      this.stage.scene.add(part.mesh);
    }
  }

  hide(): void {
    for (const { part } of this.sets) part.mesh.removeFromParent();
  }

  dispose(): void {
    for (const { part } of this.sets) part.dispose();
  }
}
