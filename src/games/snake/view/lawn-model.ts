import { Color, PlaneGeometry, type BufferGeometry } from 'three';
import { clamp, easeInOut, mottle, paint, type Direction } from '../../../sdk';
import { isOpenEdge, type Board } from '../board';
import { LAWN } from '../level';
import { TURF_CELLS } from './textures';
import type { Theme } from './themes';

/** Up to this many cells, the light is worked out for every half cell. */
const MOST_FINE_CELLS = 1000;
/** The lawn runs on this far, under a wall. */
const UNDER_WALL = 0.25;
const SHADE = new Color(0.17, 0.26, 0.36);
const LAMPLIGHT = new Color(1, 0.28, 0.05);

/** The share of the ground round a point on which something stands. */
function coverAt({ width, height, cells }: Board, x: number, z: number): number {
  let cover = 0;
  for (const right of [-0.3, 0.3]) {
    for (const down of [-0.3, 0.3]) {
      const column = clamp(Math.floor(x + right + width / 2), 0, width - 1);
      const row = clamp(Math.floor(z + down + height / 2), 0, height - 1);
      if (cells[column + row * width] !== LAWN) cover += 0.25;
    }
  }
  return cover;
}

/** What multiplies the chequer at a point: wear, the shade of walls, trees and obstacles, and the lanterns. */
function lightAt(board: Board, { look, wear, lanterns }: Theme, x: number, z: number): Color {
  const [inX, inZ] = [board.width / 2 - Math.abs(x), board.height / 2 - Math.abs(z)];
  const [sunX, , sunZ] = look.key.from;
  const fromSun = Math.min(board.width / 2 - x * Math.sign(sunX), 2 * (board.height / 2 - z * Math.sign(sunZ)));
  const boughs = mottle(x / 2.6 + 9, z / 2.6) + 0.6 * mottle(x * 1.3, z * 1.3);
  const dapple = easeInOut((boughs - 0.3 - fromSun / 9) / 0.45);
  const shades = [
    0.55 * Math.exp(-inX / 0.4),
    0.55 * Math.exp(-inZ / 0.4),
    0.62 * Math.exp(-Math.hypot(inX, inZ) / 4),
    0.25 * Math.exp(-Math.min(inX, inZ) / 2),
    0.65 * dapple,
    Math.min(0.85, 1.5 * coverAt(board, x, z)),
  ];
  const worn = easeInOut((mottle(x / 2.2, z / 1.7 + 5) + 0.3 * mottle(x * 1.7, z * 1.7) - 0.85) / 0.35);
  const light = new Color().lerp(new Color(...wear), worn).multiplyScalar(0.9 + 0.24 * mottle(x / 3.5 - 7, z / 3.5));
  light.lerp(SHADE, 1 - shades.reduce((left, shade) => left * (1 - shade), 1));
  return light.add(LAMPLIGHT.clone().multiplyScalar(lanterns * Math.exp(-Math.hypot(inX, inZ) / 1.7)));
}

/** The chequered lawn of a layout, with its still light and shade in the paint. */
export function lawnModel(board: Board, theme: Theme): BufferGeometry {
  const { width, height } = board;
  const steps = width * height > MOST_FINE_CELLS ? 1 : 2;
  const sheet = new PlaneGeometry(width, height, width * steps, height * steps).rotateX(-Math.PI / 2);
  const { position, uv } = sheet.attributes;
  const spread = (at: number, half: number, side: Direction): number =>
    Math.abs(at) < half - 0.1 || isOpenEdge(board, side) ? at : at + Math.sign(at) * UNDER_WALL;
  const lights = Array.from({ length: position!.count }, (_, vertex) => {
    const [x, z] = [position!.getX(vertex), position!.getZ(vertex)];
    const [farX, farZ] = [spread(x, width / 2, 1), spread(z, height / 2, 0)];
    position!.setXYZ(vertex, farX, 0, farZ);
    uv!.setXY(vertex, (farX + width / 2) / TURF_CELLS, (farZ + height / 2) / TURF_CELLS);
    return lightAt(board, theme, x, z);
  });
  const lawn = paint(sheet, 0xffffff);
  const { array } = lawn.getAttribute('color');
  const chequer = theme.chequer.map((hex) => new Color(hex));
  const color = new Color();
  sheet.index!.array.forEach((corner, vertex) => {
    const column = Math.floor(vertex / 6 / steps) % width;
    const row = Math.floor(vertex / 6 / steps / steps / width);
    color
      .copy(chequer[(column + row) % 2]!)
      .multiply(lights[corner]!)
      .toArray(array, 3 * vertex);
  });
  return lawn;
}
