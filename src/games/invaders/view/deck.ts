import { CircleGeometry, Color, PlaneGeometry, type BufferGeometry } from 'three';
import { clamp, merge, paint, type Part, type Stage } from '../../../sdk';
import { DECK } from '../colors';
import { BOTTOM_Z, FAR_Z, HALF_WIDTH, NEAR_Z, SHIELD_XS, SHIELD_Z, type Footprint } from '../field';
import { shade } from './shading';

export const DECK_Y = -1;
const EDGE_X = HALF_WIDTH + 0.5;
const PLATE = 2.25;
/** Half a seam's width. It fades to each side, so that it does not crawl where there is no anti-aliasing. */
const SEAM = 0.06;

const [ROSE, TEAL, BLUE, RED] = [0x58185c, 0x08485c, 0x2466e0, 0xff3048].map((hex) => new Color(hex));

/** Where the deck is cut, from `from` to `to`: at each seam and to both sides of it. */
function cuts(from: number, to: number, origin: number): number[] {
  const all = [from];
  for (let seam = origin + PLATE * Math.ceil((from + 0.5 - origin) / PLATE); seam < to - 0.5; seam += PLATE) {
    all.push(seam - SEAM, seam, seam + SEAM);
  }
  return [...all, to];
}

const isSeam = (offset: number): boolean => Math.abs(offset - PLATE * Math.round(offset / PLATE)) < SEAM / 2;

/** Plates ruled into lanes, which show what lines up. They mirror the nebulae, and the glow of all that stands on them. */
export function deckModel(): BufferGeometry {
  const xs = cuts(-EDGE_X, EDGE_X, 0);
  const zs = cuts(FAR_Z, NEAR_Z, BOTTOM_Z);
  const plane = new PlaneGeometry(1, 1, xs.length - 1, zs.length - 1).rotateX(-Math.PI / 2);
  zs.forEach((z, row) => xs.forEach((x, at) => plane.attributes.position!.setXYZ(row * xs.length + at, x, DECK_Y, z)));
  const plates = shade(paint(plane, DECK), (color, { x, z }) => {
    const pool = (middleX: number, middleZ: number, width: number, length = width): number =>
      Math.exp(-(((x - middleX) / width) ** 2) - ((z - middleZ) / length) ** 2);
    // Each plate is a little lighter along its far edge.
    const along = (((z - BOTTOM_Z) % PLATE) + PLATE * 9) % PLATE;
    color.multiplyScalar((0.7 + 0.9 * pool(0, 4, 12, 11)) * (1.3 - 0.24 * along));
    color.lerp(ROSE!, 0.3 * pool(-14, -6, 7, 10)).lerp(TEAL!, 0.35 * pool(14, 1, 6, 10));
    for (const shieldX of SHIELD_XS) color.lerp(TEAL!, 0.8 * pool(shieldX, SHIELD_Z + 0.5, 2));
    if (isSeam(x) || isSeam(z - BOTTOM_Z)) color.lerp(BLUE!, 0.05 + 0.14 * pool(0, 8, 16, 12));
    color.lerp(RED!, 0.035 * pool(x, BOTTOM_Z, 1));
    color.multiplyScalar(0.4 + 0.6 * clamp(EDGE_X - Math.abs(x), 0, 1));
  });
  const stud = new CircleGeometry(0.11, 4).rotateX(-Math.PI / 2);
  const studs = zs
    .filter((z) => z < BOTTOM_Z - 1 && isSeam(z - BOTTOM_Z))
    .flatMap((z) =>
      xs.filter((x) => Math.abs(x) < HALF_WIDTH && isSeam(x)).map((x) => stud.clone().translate(x, DECK_Y + 0.01, z)),
    );
  const lights = shade(paint(merge(studs), 0x2f6cc0), (color, { z }) => color.multiplyScalar(0.65 + 0.04 * z));
  return merge([plates, lights]);
}

/** The dark patches under the ships, by which they are seen to fly. They are opaque, so no pixel is shaded twice. */
export class Shades {
  private readonly part: Part;

  constructor(stage: Stage) {
    const disc = paint(new CircleGeometry(1, 12).rotateX(-Math.PI / 2), DECK);
    shade(disc, (color, point) => color.multiplyScalar(0.05 + 0.5 * point.length()));
    this.part = stage.add('shades', disc, { unlit: true, scenery: true });
  }

  clear(): void {
    this.part.clear();
  }

  /** It dwindles where the deck ends. */
  cast(x: number, z: number, { halfWidth, halfLength }: Footprint, size: number): void {
    const shown = size * clamp(Math.min(z - FAR_Z, NEAR_Z - z) / halfLength, 0, 1);
    if (shown > 0) this.part.place(x, DECK_Y + 0.03, z).scale(halfWidth * shown, 1, 0.8 * halfLength * shown);
  }
}
