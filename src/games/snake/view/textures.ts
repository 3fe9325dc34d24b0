import { RepeatWrapping, type BufferGeometry, type Texture } from 'three';
import { randomBetween, type Random, type Stage } from '../../../sdk';
import { COATS, type Coat } from '../colors';

const SIDE = 256;
const LEAF_TILE = 1.7;

type Brush = CanvasRenderingContext2D;

function grey(random: Random, low: number, high: number): string {
  const level = Math.round(randomBetween(random, low, high));
  return `rgb(${level} ${level} ${level})`;
}

/** Draws an ellipse, and again across each edge that it touches, so that the texture tiles. */
function dab(brush: Brush, x: number, y: number, length: number, width: number, angle: number): void {
  for (const shiftX of [0, x < SIDE / 2 ? SIDE : -SIDE]) {
    for (const shiftY of [0, y < SIDE / 2 ? SIDE : -SIDE]) {
      if (Math.max(Math.abs(x + shiftX - SIDE / 2), Math.abs(y + shiftY - SIDE / 2)) > SIDE / 2 + length + 1) continue;
      brush.beginPath();
      brush.ellipse(x + shiftX, y + shiftY, length, width, angle, 0, 2 * Math.PI);
      brush.fill();
    }
  }
}

function paintTile(stage: Stage, ground: string, draw: (brush: Brush) => void): Texture {
  const texture = stage.paintTexture(SIDE, SIDE, (brush) => {
    brush.fillStyle = ground;
    brush.fillRect(0, 0, SIDE, SIDE);
    draw(brush);
  });
  texture.wrapT = RepeatWrapping;
  return texture;
}

const css = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** One repeat of the pattern; x runs down the body and y across it, from belly to belly. */
function paintCoat(brush: Brush, { ground, light, dark, accent, isHorned }: Coat): void {
  const middle = SIDE / 2;
  const fill = (color: number, ...corners: readonly (readonly [number, number])[]): void => {
    brush.fillStyle = css(color);
    brush.beginPath();
    for (const [x, y] of corners) brush.lineTo(x, y);
    brush.fill();
  };
  const diamond = (color: number, x: number, y: number, length: number, width: number): void =>
    fill(color, [x - length, y], [x, y - width], [x + length, y], [x, y + width]);
  const band = (color: number, half: number): void =>
    fill(
      color,
      [160 - half, 0],
      [160 + half, 0],
      [90 + half, middle],
      [160 + half, SIDE],
      [160 - half, SIDE],
      [90 - half, middle],
    );
  brush.fillStyle = css(ground);
  brush.fillRect(0, 0, SIDE, SIDE);
  if (isHorned) {
    band(dark, 56);
    band(light, 26);
  } else {
    diamond(light, middle, middle, 140, 62);
    diamond(dark, middle, middle, 108, 47);
    diamond(accent, middle, middle, 44, 19);
    for (const x of [0, SIDE]) for (const y of [62, SIDE - 62]) diamond(dark, x, y, 34, 17);
  }
  brush.fillStyle = css(light);
  for (const y of [0, SIDE - 24]) brush.fillRect(0, y, SIDE, 24);
  brush.strokeStyle = 'rgb(90 20 20 / 0.14)';
  brush.lineWidth = 2;
  for (let column = -1; column <= 8; column++) {
    for (let row = 0; row <= 12; row++) {
      brush.beginPath();
      brush.ellipse(column * 32, ((row + (column & 1) / 2) * SIDE) / 12, 28, SIDE / 24, 0, -1.5, 1.5);
      brush.stroke();
    }
  }
}

/** The coats of so many snakes, the first at the bottom. */
export function paintSkin(stage: Stage, snakes: number): Texture {
  return stage.paintTexture(SIDE, SIDE * snakes, (brush) => {
    for (const coat of COATS.slice(0, snakes).toReversed()) {
      paintCoat(brush, coat);
      brush.translate(0, SIDE);
    }
  });
}

/** Blades, or grains, in shades of grey, for a colour to multiply. */
export function paintGrass(stage: Stage, [length, width]: readonly [number, number]): Texture {
  const { random } = stage;
  return paintTile(stage, '#dedede', (brush) => {
    for (let blade = 0; blade < 700; blade++) {
      brush.fillStyle = grey(random, 200, 250);
      const x = randomBetween(random, 0, SIDE);
      dab(brush, x, randomBetween(random, 0, SIDE), length, width, randomBetween(random, 1, 2.1));
    }
  });
}

/** Leaves in shades of grey, with a white one in the corner for `solid` pieces to take their colour from. */
export function paintLeaves(stage: Stage): Texture {
  const { random } = stage;
  return paintTile(stage, '#808080', (brush) => {
    for (let leaf = 0; leaf < 620; leaf++) {
      brush.fillStyle = grey(random, 130 + leaf / 9, 185 + leaf / 9);
      const x = randomBetween(random, 0, SIDE);
      dab(brush, x, randomBetween(random, 0, SIDE), 12, 6.5, randomBetween(random, 0, Math.PI));
    }
    brush.fillStyle = '#fff';
    dab(brush, 0, 0, 10, 6, 0.6);
  });
}

/** Covers a piece in leaves of one size, projecting them from the side that each triangle faces most. */
export function leafy(source: BufferGeometry): BufferGeometry {
  const geometry = source.index ? source.toNonIndexed() : source;
  const position = geometry.getAttribute('position');
  const normal = geometry.getAttribute('normal');
  const uv = geometry.getAttribute('uv');
  for (let vertex = 0; vertex < position.count; vertex++) {
    const first = vertex - (vertex % 3);
    const x = Math.abs(normal.getX(first));
    const y = Math.abs(normal.getY(first));
    const z = Math.abs(normal.getZ(first));
    const isTop = y >= x && y >= z;
    const u = isTop || z >= x ? position.getX(vertex) : position.getZ(vertex);
    uv.setXY(vertex, u / LEAF_TILE, (isTop ? position.getZ(vertex) : position.getY(vertex)) / LEAF_TILE);
  }
  return geometry;
}
