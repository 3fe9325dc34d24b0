import { Color, Euler, Quaternion, Vector3 } from 'three';
import { clamp, Corner, lerp, LiveShape, type Stage } from '../../../sdk';
import { levelOf, NONE, SIZE, xOf, zOf } from '../board';
import { squareOf } from '../notation';
import { COLUMN_X, type Layout } from './layout';

/** A line through x, y, x, y and so on, in a box from -1 to 1. */
type Line = readonly number[];

/** Angles are in turns, anticlockwise from the right. */
function arc(x: number, y: number, radius: number, from = 0, to = 1): Line {
  return Array.from({ length: 13 }, (_, step) => 2 * Math.PI * lerp(from, to, step / 12)).flatMap((angle) => [
    x + radius * Math.cos(angle),
    y + radius * Math.sin(angle),
  ]);
}

/** Drawn as lines, they are sharp at any size and can be read in the wireframe. */
// prettier-ignore
const GLYPHS: Record<string, readonly Line[]> = {
  a: [arc(0, -0.35, 0.62), [0.62, 0.3, 0.62, -1]],
  b: [arc(0, -0.35, 0.62), [-0.62, 1, -0.62, -1]],
  c: [arc(0.1, -0.35, 0.62, 0.12, 0.88)],
  d: [arc(0, -0.35, 0.62), [0.62, 1, 0.62, -1]],
  1: [[-0.45, 0.6, 0.15, 1, 0.15, -1]],
  2: [[...arc(0, 0.45, 0.55, 0.45, -0.1), -0.55, -1, 0.6, -1]],
  3: [arc(0, 0.54, 0.46, 0.42, -0.25), arc(0, -0.46, 0.54, 0.25, -0.42)],
  4: [[0.3, -1, 0.3, 1, -0.7, -0.45, 0.7, -0.45]],
  O: [arc(0, 0, 1.9, 0, 0.5), arc(0, 0, 1.9, 0.5, 1)],
};
const HALF_STROKE = 0.16;
const MOST_STROKES = 900;
const IVORY = new Color('#e8dcc0');

/** Files and ranks along the trays' near edges, and a ringed number for each level. */
export class Coordinates {
  private readonly layout: Layout;
  private readonly shape = new LiveShape(MOST_STROKES);
  private readonly facing = new Quaternion();
  private drawn = '';

  constructor(stage: Stage, layout: Layout) {
    this.layout = layout;
    stage.add('coordinates', this.shape.geometry, { unlit: true }).place();
  }

  /** Those of the `aimed` cell take the colour of the side to move. */
  draw(isAllNew: boolean, pitch: number, aimed: number, light: Color): void {
    const shown = `${pitch} ${aimed} ${light.getHex()}`;
    if (!isAllNew && shown === this.drawn) return;
    this.drawn = shown;
    const { layout, shape } = this;
    const { yaw, spread, reachX, reachZ, stepX, stepZ } = layout;
    this.facing.setFromEuler(new Euler(-pitch, yaw, 0, 'YXZ'));
    const [nearX, nearZ] = [Math.sin(yaw) < -0.01 ? -1 : 1, Math.cos(yaw) < 0 ? -1 : 1];
    const isSideOn = Math.abs(Math.tan(yaw)) > 1;
    // Seen square on, the numbers down a side would run into each other.
    const stagger = 0.2 * Math.max(0, 1 - 3 * Math.abs(Math.sin(2 * yaw)));
    // The far post passes between the first two.
    const slant = isSideOn ? stepX / Math.tan(yaw) : stepZ * Math.tan(yaw);
    const clearance = clamp(1.05 * Math.abs(slant), 0.75, 1.1);
    const colorIf = (isAimed: boolean): Color => (aimed !== NONE && isAimed ? light : IVORY);
    shape.begin();
    for (let level = 0; level < SIZE; level++) {
      const [x, y] = [layout.trayX(level), layout.trayY[level]!];
      // In the tower, what is written before a tray would cover the one below.
      const hasFront = level === 0 || spread > 0.9;
      const front = lerp(0.85, 0.5, spread);
      const [frontY, sideY] = [lerp(0.3, y, spread), y + 0.05];
      for (let at = 0; at < SIZE; at++) {
        const side = lerp(clearance + stagger * (at - 1.5), 0.45, spread);
        const file = new Vector3(x + COLUMN_X[at]! * stepX, 0, nearZ * (reachZ + (isSideOn ? side : front)));
        const rank = new Vector3(x + nearX * (reachX + (isSideOn ? front : side)), 0, COLUMN_X[at]! * stepZ);
        const [fileSize, rankSize] = isSideOn ? [lerp(0.17, 0.26, spread), 0.24] : [0.26, lerp(0.17, 0.2, spread)];
        if (hasFront || isSideOn)
          this.write(squareOf(at)[0]!, file.setY(isSideOn ? sideY : frontY), fileSize, colorIf(xOf(aimed) === at));
        if (hasFront || !isSideOn)
          this.write(`${at + 1}`, rank.setY(isSideOn ? frontY : sideY), rankSize, colorIf(zOf(aimed) === at));
      }
      // At the corner that the files and ranks leave free, or over the tray in the row.
      const corner = isSideOn
        ? new Vector3(nearX * reachX, y, -nearZ * (reachZ + 0.7))
        : new Vector3(-nearX * (reachX + 0.7), y, nearZ * reachZ);
      corner.lerp(new Vector3(0, y, -nearZ * (reachZ + 0.9)), spread).x += x;
      for (const glyph of ['O', `${level + 1}`]) this.write(glyph, corner, 0.2, colorIf(levelOf(aimed) === level));
    }
    shape.end();
  }

  /** `size` is half the glyph's height. */
  private write(glyph: string, middle: Vector3, size: number, color: Color): void {
    const corner = (x: number, y: number): Corner => {
      const place = new Vector3(x * size, y * size, 0.8).applyQuaternion(this.facing).add(middle);
      return Object.assign(new Corner(color), place, { ny: 1 });
    };
    for (const line of GLYPHS[glyph]!) {
      for (let at = 2; at < line.length; at += 2) {
        const [x0, y0, x1, y1] = line.slice(at - 2) as [number, number, number, number];
        const share = HALF_STROKE / Math.hypot(x1 - x0, y1 - y0);
        const [dx, dy] = [(x1 - x0) * share, (y1 - y0) * share];
        // Each stroke runs a little past its ends, to close the joints.
        const [ax, ay, bx, by] = [x0 - dx / 2, y0 - dy / 2, x1 + dx / 2, y1 + dy / 2];
        this.shape.quad(
          corner(ax + dy, ay - dx),
          corner(bx + dy, by - dx),
          corner(bx - dy, by + dx),
          corner(ax - dy, ay + dx),
        );
      }
    }
  }
}
