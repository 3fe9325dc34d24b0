import { Color } from 'three';
import {
  createRandom,
  mottle,
  randomBetween,
  worldX,
  worldZ,
  type GridSize,
  type Part,
  type Stage,
} from '../../../sdk';
import { tileModel } from '../models';
import { grain, wallYaw } from './layout';

const SIDE = 128;
const DAMP = new Color(0.8, 0.9, 0.72);

/** A worn slab in greys: blotches, pits, a crack, and a bright edge that falls away into the joint. */
function paintFlagstone(brush: CanvasRenderingContext2D): void {
  const random = createRandom(3);
  const anywhere = (): number => randomBetween(random, 0, SIDE);
  brush.fillStyle = '#e4e4e4';
  brush.fillRect(0, 0, SIDE, SIDE);
  for (let spot = 0; spot < 220; spot++) {
    const radius = spot < 60 ? 24 - spot / 3 : 1.4;
    brush.fillStyle = spot % 2 === 0 ? '#ffffff22' : spot < 60 ? '#0000000a' : '#00000024';
    brush.beginPath();
    brush.ellipse(anywhere(), anywhere(), radius * 1.4, radius, spot, 0, 7);
    brush.fill();
  }
  for (const [color, width, path] of [
    ['#00000038', 2, 'M88 0l-5 14 9 10-3 12M92 24l14 5M0 98l12 4 6 11'],
    ['#ffffff90', 5, 'M14 7H116L121 12V108L110 121H12L7 116V14Z'],
    ['#000000a0', 6, 'M0 0H128V128H0ZM9 0 0 9M128 116 118 128'],
  ] as const) {
    brush.strokeStyle = color;
    brush.lineWidth = width;
    brush.stroke(new Path2D(path));
  }
}

export function addFlagstones(stage: Stage): Part {
  const map = stage.paintTexture(SIDE, SIDE, paintFlagstone, 'bomberman flagstone');
  map.anisotropy = 1;
  // The opacity shows in the wireframe alone, where the grid must be plainer than scenery but fainter than pieces.
  return stage.add('floor', tileModel(), { map, roughness: 0.8, shadow: false, opacity: 0.2 });
}

/** No two are quite alike, and the light is pooled on the middle of the arena. It changes `color`. */
export function placeFlagstone(tiles: Part, size: GridSize, cell: number, color: Color): Part {
  const [x, z] = [worldX(size, cell), worldZ(size, cell)];
  const out = (x / size.width) ** 2 + (z / size.height) ** 2;
  color.lerp(color.clone().multiply(DAMP), mottle(x / 2.3, z / 2.3) ** 2);
  color.multiplyScalar((1.3 + 0.3 * grain(cell * cell)) * (1 - 0.55 * out));
  return tiles.place(x, 0, z).turn(wallYaw(cell)).tint(color);
}
