import type { Color, Texture } from 'three';
import type { Point } from '../../../navigation';
import { LiveShape, type Stage } from '../../../sdk';

export const GLOW_HEIGHT = 0.02;
/** A quad's six corners, as 0 or 1 along x and z. */
export const QUAD = [
  { u: 0, v: 0 },
  { u: 0, v: 1 },
  { u: 1, v: 1 },
  { u: 0, v: 0 },
  { u: 1, v: 1 },
  { u: 1, v: 0 },
];
/** One for the player, and for as many enemies, teleporters, bombs and lit bonuses as a level can have. */
const MOST_POOLS = 800;

/** A shape for light, which has no edges for the wireframe to show. */
export function lightShape(maxQuads: number): LiveShape {
  const shape = new LiveShape(maxQuads);
  shape.geometry.getAttribute('hiddenEdges').array.fill(7);
  return shape;
}

/** The soft light that glowing things spill on the paper. */
export class Glow {
  readonly shape = lightShape(MOST_POOLS);
  /** A round pool of light. */
  readonly map: Texture;

  constructor(stage: Stage) {
    this.map = stage.paintTexture(128, 128, (brush) => {
      const gradient = brush.createRadialGradient(64, 64, 0, 64, 64, 62);
      for (let stop = 0; stop <= 8; stop++) {
        gradient.addColorStop(stop / 8, `hsl(0 0% ${100 * (1 - stop / 8) ** 1.2}%)`);
      }
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 128, 128);
    });
    stage.add('glow', this.shape.geometry, { map: this.map, blend: 'add', unlit: true }).place();
  }

  pool({ x, y }: Point, color: Color, radius: number, strength: number): void {
    const shade = color.clone().multiplyScalar(strength);
    for (const { u, v } of QUAD) {
      this.shape.vertex(x + (2 * u - 1) * radius, GLOW_HEIGHT, y + (2 * v - 1) * radius, 0, 1, 0, shade, u, v);
    }
  }
}
