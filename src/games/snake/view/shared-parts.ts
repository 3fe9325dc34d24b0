import { RingGeometry } from 'three';
import { addShades, type Part, type Stage } from '../../../sdk';
import { pebbleModel, starModel, tongueModel } from '../models';

/** The small parts that every snake, frog and marker draws copies of, so that more of them cost no draw call. */
export class SharedParts {
  readonly pebbles: Part;
  readonly tongues: Part;
  readonly stars: Part;
  readonly shades: Part;
  readonly halos: Part;

  constructor(stage: Stage) {
    this.pebbles = stage.add('eyes and limbs', pebbleModel(), { roughness: 0.3, shadow: false });
    this.tongues = stage.add('tongue', tongueModel(), { roughness: 0.3, shadow: false });
    this.stars = stage.add('stars', starModel(), { glow: 0.3, shadow: false });
    this.shades = addShades(stage, 'shades');
    const ring = new RingGeometry(0.53, 0.6, 32).rotateX(-Math.PI / 2);
    this.halos = stage.add('frog ring', ring, { color: 0xfff7c2, unlit: true, blend: 'alpha' });
  }

  /** A contact shadow. */
  shade(x: number, z: number, size: number): void {
    this.shades.place(x, 0.012, z).scale(size).tint(0x020810).alpha(0.5);
  }

  clear(): void {
    this.shades.clear();
    this.pebbles.clear();
    this.tongues.clear();
    this.stars.clear();
    this.halos.clear();
  }
}
