import { Color, CylinderGeometry, MathUtils, PlaneGeometry, type BufferGeometry } from 'three';
import { around, clamp, lerp, merge, paint, remembered, type Part, type Stage } from '../../../sdk';
import type { Layout } from './layout';
import { lathe, shaded } from './models';
import { BACKDROP } from './textures';

const CURTAIN_RADIUS = 26;
/** Strips of cloth, of which about five make a pleat. */
const FOLDS = 168;
const WASHES = [new Color('#74441c'), new Color('#145660')] as const;
const CLOTH = new Color('#1c2026');
const NIGHT = new Color(BACKDROP);

/** Half a drum behind the set, seen from inside: pleats in a wash of each side's colour, and darkness between. */
const curtainModel = remembered((): BufferGeometry => {
  const drum = new CylinderGeometry(CURTAIN_RADIUS, CURTAIN_RADIUS, 20, FOLDS, 5, true, Math.PI - 1.2, 2.4);
  // The hem is lifted where the table hides it, since a hidden pixel costs too.
  const position = drum.getAttribute('position');
  for (let vertex = position.count - FOLDS - 1; vertex < position.count; vertex++) {
    position.setY(vertex, -10 + 0.2 * Math.sqrt(Math.max(0, 13 ** 2 - position.getX(vertex) ** 2)));
  }
  return shaded(drum.translate(0, 10, 0), (color, { x, y }) => {
    const along = Math.asin(x / CURTAIN_RADIUS);
    const pleat = Math.abs(Math.sin(44 * along + 1.1 * Math.sin(14 * along) + 0.6 * Math.sin(34 * along)));
    const wash = Math.exp(-(((Math.abs(x) - 10.5) / 4.5) ** 2) - ((y - 5) / 7) ** 2);
    color.lerpColors(CLOTH, WASHES[x < 0 ? 0 : 1], wash).multiplyScalar(lerp(0.35, 1, pleat));
    color.lerp(NIGHT, MathUtils.smoothstep(Math.abs(y - 8), 5, 12));
  });
});

/** From the edge inwards: a radius, a height and the colour there. */
// prettier-ignore
const TABLE = [
  [13.3, -0.7, '#150b06'], [13.6, -0.15, '#3a2214'], [13.45, 0.05, '#80563a'], [12.8, 0.05, '#4a2d1c'],
  [12.75, 0, '#0e141c'], [12.1, 0, '#222e3d'], [12.05, 0, '#7d6a42'], [11.95, 0, '#253242'],
  [9, 0, '#3a4858'], [0, 0, '#46566a'],
] as const;

/** Leather in a pool of light, with a gilt border and a wooden rim. */
const tableModel = remembered((): BufferGeometry => {
  const top = shaded(lathe(TABLE, 64), (color, { x, z }) => {
    color.set(TABLE.find(([radius]) => radius < Math.hypot(x, z) + 0.01)![2]);
  });
  const stud = new PlaneGeometry(0.24, 0.24).rotateZ(Math.PI / 4).rotateX(-Math.PI / 2);
  return merge([top, ...around(72, paint(stud.translate(11.6, 0.02, 0), '#7d6a42'))]);
});

/** The curtain and the table. They fill most of the picture, so their light is painted on their vertices. */
export class Studio {
  private readonly curtain: Part;
  private readonly table: Part;

  constructor(stage: Stage) {
    this.curtain = stage.add('curtain', curtainModel(), { unlit: true, side: 'back', scenery: true });
    this.table = stage.add('table', tableModel(), { unlit: true, scenery: true });
  }

  /** The curtain turns with the camera, so that its dark stretch is always behind the board. */
  draw({ yaw, spread }: Layout, pitch: number, brightness: number): void {
    const extension = lerp(1, 1.4, Math.sqrt(spread));
    const tint = new Color().setScalar(lerp(brightness, 1, 0.5));
    const drop = CURTAIN_RADIUS * Math.tan(clamp(pitch, 0, 0.7));
    this.curtain.clear().place(0, -drop, 0).turn(yaw).tint(tint);
    this.table.clear().place().scale(extension, 1, extension).tint(tint);
  }
}
