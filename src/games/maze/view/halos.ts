import { Color } from 'three';
import type { Box } from '../../../navigation';
import type { LiveShape, Part } from '../../../sdk';
import { GLOW_HEIGHT, lightShape, QUAD } from './glow';
import type { DrawContext } from './context';
import { EDGE } from './palette';

const MOST_HALOS = 200;
const REACH = 0.75;
/** Where each of the four cuts lies in a pool's texture. */
const CUTS = [0, 0.5, 0.5, 1];

/** The light round the foot of each wall: a pool cut in nine and stretched round it, less the wall's own place. */
export class Halos {
  private readonly shape: LiveShape;
  private readonly part: Part;

  constructor({ stage, glow }: DrawContext, mostWalls: number) {
    this.shape = lightShape(8 * Math.min(mostWalls, MOST_HALOS));
    this.part = stage.add('halos', this.shape.geometry, { map: glow.map, blend: 'add', unlit: true });
  }

  /** Too many walls get none. */
  lay(walls: readonly Box[]): void {
    this.shape.begin();
    if (walls.length <= MOST_HALOS) for (const wall of walls) this.surround(wall);
    this.shape.end();
  }

  light(risen: number): void {
    const brightness = new Color().setScalar(0.13 * risen * risen);
    this.part.clear().place().tint(brightness);
  }

  private surround({ x0, y0, x1, y1 }: Box): void {
    const xs = [x0 - REACH, x0, x1, x1 + REACH];
    const zs = [y0 - REACH, y0, y1, y1 + REACH];
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        if ((row === 1 && column === 1) || xs[column] === xs[column + 1] || zs[row] === zs[row + 1]) continue;
        for (const { u, v } of QUAD) {
          const [across, down] = [column + u, row + v];
          this.shape.vertex(xs[across]!, GLOW_HEIGHT, zs[down]!, 0, 1, 0, EDGE, CUTS[across], CUTS[down]);
        }
      }
    }
  }
}
