import { BufferAttribute, Color, PlaneGeometry, type Texture } from 'three';
import { ZERO } from '../../../stage/kit/zero';
import type { Part } from '../../../stage/part';
import { paint } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';

export const GLOW_HEIGHT = 0.02;
/** Light has no edges for the wireframe to show. */
export const NO_EDGES = 7;

/** The soft light that glowing things spill on the paper. */
export class Glow {
  /** A round pool of light. */
  readonly map: Texture;
  /** Of the next `pool`. As arguments, V8 would allocate them. */
  radius = ZERO;
  strength = ZERO;
  private readonly pools: Part;
  private readonly color = new Color();

  constructor(stage: Stage) {
    this.map = stage.paintTexture(128, 128, (brush) => {
      const gradient = brush.createRadialGradient(64, 64, 0, 64, 64, 62);
      for (let stop = 0; stop <= 8; stop++) {
        gradient.addColorStop(stop / 8, `hsl(0 0% ${100 * (1 - stop / 8) ** 1.2}%)`);
      }
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 128, 128);
    });
    const square = paint(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), 0xffffff);
    square.setAttribute('hiddenEdges', new BufferAttribute(new Float32Array(6).fill(NO_EDGES), 1));
    this.pools = stage.add('glow', square, { map: this.map, blend: 'add', unlit: true });
  }

  clear(): void {
    this.pools.clear();
  }

  pool({ x, z }: { x: number; z: number }, color: Color): void {
    const { radius, strength } = this;
    this.pools.place(x, GLOW_HEIGHT, z).scale(radius).tint(this.color.copy(color).multiplyScalar(strength));
  }
}
