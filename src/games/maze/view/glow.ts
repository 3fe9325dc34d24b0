import { Color } from 'three';
import type { Point } from '../../../navigation';
import { LiveShape, type Part, type Stage } from '../../../sdk';

const GLOW_HEIGHT = 0.02;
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

const BLACK = new Color(0);

/** The soft light that glowing things spill on the paper, and the shadows that they stand in. */
export class Glow {
  readonly shape = lightShape(MOST_POOLS);
  private readonly shadows: Part;

  constructor(stage: Stage) {
    const map = stage.paintTexture(128, 128, (brush) => {
      const gradient = brush.createRadialGradient(64, 64, 0, 64, 64, 62);
      for (let stop = 0; stop <= 8; stop++) {
        gradient.addColorStop(stop / 8, `hsl(0 0% ${100 * (1 - stop / 8) ** 1.2}%)`);
      }
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 128, 128);
    });
    stage.add('glow', this.shape.geometry, { map, blend: 'add', unlit: true }).place();

    const blot = stage.paintTexture(32, 32, (brush) => {
      const gradient = brush.createRadialGradient(16, 16, 7, 16, 16, 16);
      gradient.addColorStop(0, '#000');
      gradient.addColorStop(1, '#0000');
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 32, 32);
    });
    const square = lightShape(1);
    for (const { u, v } of QUAD) square.vertex(2 * u - 1, 0, 2 * v - 1, 0, 1, 0, BLACK, u, v);
    square.end();
    this.shadows = stage.add('shadows', square.geometry, { map: blot, blend: 'alpha', unlit: true, opacity: 0.85 });
  }

  begin(): void {
    this.shape.begin();
    this.shadows.clear();
  }

  /** Under something round, and a little away from the lamp. */
  shadow({ x, y }: Point, radius: number): void {
    this.shadows.place(x + 0.25 * radius, GLOW_HEIGHT, y + 0.3 * radius).scale(1.35 * radius);
  }

  pool({ x, y }: Point, color: Color, radius: number, strength: number): void {
    const shade = color.clone().multiplyScalar(strength);
    for (const { u, v } of QUAD) {
      this.shape.vertex(x + (2 * u - 1) * radius, GLOW_HEIGHT, y + (2 * v - 1) * radius, 0, 1, 0, shade, u, v);
    }
  }
}
