import { CircleGeometry } from 'three';
import type { Part } from '../../../stage/part';
import { merge } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';

/** Soft patches on the floor, which ground any number of things in one draw call where shadows would take one each. */
export class Shades {
  private readonly part: Part;

  constructor(stage: Stage) {
    const layers = [0.5, 0.44, 0.37].map((radius) => new CircleGeometry(radius, 20).rotateX(-Math.PI / 2));
    this.part = stage.add('shades', merge(layers), { blend: 'alpha', unlit: true, scenery: true });
  }

  clear(): void {
    this.part.clear();
  }

  /** A faint black one, which the caller may tint further. */
  place(x: number, z: number, size: number): Part {
    return this.part.place(x, 0.012, z).scale(size).tint(0x000000).alpha(0.17);
  }
}
