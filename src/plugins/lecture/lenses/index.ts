import { Vector2, Vector3 } from 'three';
import { lerp } from '../../../stage/easing';
import type { Lens } from '../../../stage/lens';
import { SOLID } from '../../../stage/solid-lens';
import type { Stage } from '../../../stage/stage';
import { WIREFRAME } from '../../../stage/wireframe-lens';
import { Arrows } from './arrows';
import { checkerLens } from './checker';
import { depthLens, NORMALS, OVERDRAW } from './measures';
import { shadingLens, UNLIT } from './shading';
import { Tessellation } from './tessellation';
import { HIDDEN_LINE, OVERLAY } from './wires';

export interface LensSettings {
  ambient: boolean;
  diffuse: boolean;
  specular: boolean;
  /** Vertex normals, over any lens. */
  arrows: boolean;
  /** From 3 to 64 round each ball; 0 leaves the game as it is. */
  segments: number;
}

/** One for each stage. */
export class LensKit {
  private readonly stage: Stage;
  private readonly terms = { value: new Vector3(1, 1, 1) };
  private readonly depthRange = { value: new Vector2(0, 1) };
  readonly tessellation: Tessellation;
  private readonly made = new Map<string, Lens>();
  private readonly size = new Vector3();
  private readonly axis = new Vector3();
  private arrows: Arrows | null = null;

  private readonly makers: Readonly<Record<string, () => Lens>> = {
    solid: () => SOLID,
    wireframe: () => WIREFRAME,
    'hidden-line': () => HIDDEN_LINE,
    overlay: () => OVERLAY,
    unlit: () => UNLIT,
    flat: () => shadingLens('flat', this.terms),
    gouraud: () => shadingLens('gouraud', this.terms),
    phong: () => shadingLens('phong', this.terms),
    normals: () => NORMALS,
    depth: () => depthLens(this.depthRange),
    uv: () => checkerLens(this.stage),
    overdraw: () => OVERDRAW,
  };

  constructor(stage: Stage) {
    this.stage = stage;
    this.tessellation = new Tessellation(stage);
    // The particles make their own material for each lens, so the range is handed over as they are drawn.
    const { mesh } = stage.particles;
    mesh.onBeforeRender = () => void (mesh.material.uniforms.depthRange = this.depthRange);
  }

  has(id: string): boolean {
    return Object.hasOwn(this.makers, id);
  }

  /** The same object each time, made on first use. */
  lens(id: string): Lens {
    if (!this.has(id)) throw new Error(`There is no lens called ${id}`);
    if (!this.made.has(id)) this.made.set(id, this.makers[id]!());
    return this.made.get(id)!;
  }

  /** Called before each frame is drawn, once the view and the camera have moved. */
  update({ ambient, diffuse, specular, arrows, segments }: LensSettings): void {
    this.terms.value.set(Number(ambient), Number(diffuse), Number(specular));
    this.fitDepth();
    this.tessellation.update(segments);
    if (arrows) (this.arrows ??= new Arrows(this.stage)).update();
    else this.dropArrows();
  }

  /** Frees whatever the stage does not already own. */
  dispose(): void {
    this.dropArrows();
  }

  private dropArrows(): void {
    this.arrows?.dispose();
    this.arrows = null;
  }

  /** Spends the greys on the play area's own extent along the line of sight, and a margin. */
  private fitDepth(): void {
    const { bounds, rig } = this.stage;
    const size = bounds.getSize(this.size);
    const { x, y, z } = rig.camera.getWorldDirection(this.axis);
    const extent = Math.abs(x) * size.x + Math.abs(y) * size.y + Math.abs(z) * size.z;
    const reach = Math.min(0.55 * extent + 0.02 * size.length(), 0.6 * rig.distance);
    // A camera that rides along is inside the play area, and may look across all of it.
    const furthest = lerp(rig.distance + reach, rig.distance + 0.55 * size.length(), rig.riding);
    this.depthRange.value.set(lerp(rig.distance - reach, 0, rig.riding), furthest);
  }
}
