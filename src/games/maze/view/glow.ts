import { Color } from 'three';
import type { Box } from '../../../navigation';
import { LiveShape } from '../../../stage/live-shape';
import type { Stage } from '../../../stage/stage';

const QUAD_X = [0, 0, 1, 0, 1, 1];
const QUAD_Z = [0, 1, 1, 0, 1, 0];

/** The soft light that glowing things spill on the paper. */
export class Glow {
  readonly shape = new LiveShape(2400);
  private readonly color = new Color();

  constructor(stage: Stage) {
    const map = stage.paintTexture(128, 128, (brush) => {
      const gradient = brush.createRadialGradient(64, 64, 0, 64, 64, 62);
      for (let stop = 0; stop <= 8; stop++) {
        gradient.addColorStop(stop / 8, `hsl(0 0% ${100 * (1 - stop / 8) ** 1.2}%)`);
      }
      brush.fillStyle = gradient;
      brush.fillRect(0, 0, 128, 128);
    });
    // Light has no edges for the wireframe to show.
    this.shape.geometry.getAttribute('hiddenEdges').array.fill(7);
    stage.add('glow', this.shape.geometry, { map, blend: 'add', unlit: true }).place();
  }

  pool(x: number, z: number, radius: number, color: Color, strength: number): void {
    this.color.copy(color).multiplyScalar(strength);
    this.patch(x - radius, z - radius, 2 * radius, 2 * radius, 0, 0, 1, 1);
  }

  /** A pool cut in nine and stretched round a box, whose own place is left out. */
  halo({ x0, y0, x1, y1 }: Box, reach: number, color: Color, strength: number): void {
    this.color.copy(color).multiplyScalar(strength);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const width = column === 1 ? x1 - x0 : reach;
        const depth = row === 1 ? y1 - y0 : reach;
        if ((row === 1 && column === 1) || width * depth === 0) continue;
        const x = column === 0 ? x0 - reach : column === 1 ? x0 : x1;
        const z = row === 0 ? y0 - reach : row === 1 ? y0 : y1;
        this.patch(x, z, width, depth, column ? 0.5 : 0, row ? 0.5 : 0, column === 1 ? 0 : 0.5, row === 1 ? 0 : 0.5);
      }
    }
  }

  private patch(
    x: number,
    z: number,
    width: number,
    depth: number,
    u: number,
    v: number,
    du: number,
    dv: number,
  ): void {
    for (let corner = 0; corner < 6; corner++) {
      const right = QUAD_X[corner]!;
      const down = QUAD_Z[corner]!;
      this.shape.vertex(x + right * width, 0.02, z + down * depth, 0, 1, 0, this.color, u + right * du, v + down * dv);
    }
  }
}
