import { RepeatWrapping, type BufferGeometry, type Texture } from 'three';
import { createRandom, randomBetween, type Random, type Stage } from '../../../sdk';
import { COATS, type Coat } from '../colors';

const SIDE = 256;
const LEAF_TILE = 1.7;
/** The turf repeats after this many cells, each of so many texels. */
export const TURF_CELLS = 8;
const CELL = 64;

export type Turf = 'grass' | 'sand' | 'snow';

type Brush = CanvasRenderingContext2D;

function grey(random: Random, low: number, high: number): string {
  const level = Math.round(randomBetween(random, low, high));
  return `rgb(${level} ${level} ${level})`;
}

/** Draws an ellipse, and again across each edge that it touches, so that the texture tiles. */
function dab(brush: Brush, x: number, y: number, length: number, width: number, angle: number): void {
  const side = brush.canvas.width;
  for (const shiftX of [0, x < side / 2 ? side : -side]) {
    for (const shiftY of [0, y < side / 2 ? side : -side]) {
      if (Math.max(Math.abs(x + shiftX - side / 2), Math.abs(y + shiftY - side / 2)) > side / 2 + length + 1) continue;
      brush.beginPath();
      brush.ellipse(x + shiftX, y + shiftY, length, width, angle, 0, 2 * Math.PI);
      brush.fill();
    }
  }
}

function paintTile(
  stage: Stage,
  name: string,
  side: number,
  ground: string,
  draw: (brush: Brush, random: Random) => void,
): Texture {
  const paint = (brush: Brush): void => {
    brush.fillStyle = ground;
    brush.fillRect(0, 0, side, side);
    draw(brush, createRandom(1));
  };
  const texture = stage.paintTexture(side, side, paint, `snake ${name}`);
  texture.wrapT = RepeatWrapping;
  texture.anisotropy = 1;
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

/** Blades, which the mower has laid one way and the other from cell to cell, and patches of clover. */
function paintGrass(brush: Brush, random: Random, anywhere: () => number): void {
  for (let blade = 0; blade < 5000; blade++) {
    const [x, y] = [anywhere(), anywhere()];
    const lie = (Math.floor(x / CELL) + Math.floor(y / CELL)) % 2 === 0 ? 1.1 : 2;
    brush.fillStyle = grey(random, 188, 255);
    dab(brush, x, y, 7, 1.4, lie + randomBetween(random, -0.35, 0.35));
  }
  for (let patch = 0; patch < 7; patch++) {
    const [x, y] = [anywhere(), anywhere()];
    for (let sprig = 0; sprig < 13; sprig++) {
      const out = 8 * Math.sqrt(sprig);
      brush.fillStyle = sprig % 3 === 0 ? '#c8ecff' : '#90bcc8';
      for (const leaf of [sprig, sprig + 2.1, sprig + 4.2]) {
        dab(
          brush,
          x + out * Math.cos(sprig * 2.4) + 3 * Math.cos(leaf),
          y + out * Math.sin(sprig * 2.4) + 3 * Math.sin(leaf),
          2.6,
          2.4,
          0,
        );
      }
    }
  }
}

/** Ripples that the wind has left, each with a lit side, and grains that glint. */
function paintDrifts(brush: Brush, random: Random, anywhere: () => number, isSand: boolean): void {
  for (let ripple = 0; ripple < (isSand ? 520 : 260); ripple++) {
    const [x, y] = [anywhere(), anywhere()];
    const angle = 0.4 + 0.3 * Math.sin((x * Math.PI) / CELL / 2);
    for (const lit of [0, 1]) {
      brush.fillStyle = lit ? '#ffffff58' : isSand ? '#70402020' : '#4070b014';
      dab(brush, x, y + lit * 4, isSand ? 30 : 24, isSand ? 2.4 : 7, angle);
    }
  }
  for (let grain = 0; grain < 900; grain++) {
    brush.fillStyle = grey(random, isSand ? 170 : 240, 255);
    dab(brush, anywhere(), anywhere(), 1.3, 1, 0);
  }
}

/** Nearly grey, for the lawn's colours to multiply. */
export function paintTurf(stage: Stage, turf: Turf): Texture {
  return paintTile(stage, turf, TURF_CELLS * CELL, '#dedede', (brush, random) => {
    const anywhere = (): number => randomBetween(random, 0, TURF_CELLS * CELL);
    if (turf === 'grass') paintGrass(brush, random, anywhere);
    else paintDrifts(brush, random, anywhere, turf === 'sand');
  });
}

/** Leaves in shades of grey, with a white one in the corner for `solid` pieces to take their colour from. */
export function paintLeaves(stage: Stage): Texture {
  return paintTile(stage, 'leaves', SIDE, '#808080', (brush, random) => {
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
