// Paints sky.avif, the nebulae inside the universe: `npm run make:sky`. The game adds the stars as
// geometry, since they would blur here and take much of the file.
// Each pixel is a function of its direction in space alone, so the picture has no seam and no pinched pole.
import { writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { MathUtils } from 'three';
import { skyDirection } from '../games/invaders/view/sky-map';

type Triple = [number, number, number];

const { lerp, smoothstep } = MathUtils;
const WIDTH = 2048;
const HEIGHT = WIDTH / 2;
const QUALITY = 50;
const MAX_BYTES = 80_000;

const dot = (a: Triple, b: Triple): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a: Triple, b: Triple): Triple => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];
const unit = (vector: Triple): Triple => vector.map((value) => value / Math.hypot(...vector)) as Triple;
const fade = (t: number): number => t * t * t * (t * (t * 6 - 15) + 10);

function hash(x: number, y: number, z: number): number {
  let bits = Math.imul(x, 0x8da6b343) ^ Math.imul(y, 0xd8163841) ^ Math.imul(z, 0xcb1ab31f);
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return bits ^ (bits >>> 15);
}

function slope(cellX: number, cellY: number, cellZ: number, x: number, y: number, z: number): number {
  const bits = hash(cellX, cellY, cellZ);
  return (((bits & 255) - 127.5) * x + (((bits >> 8) & 255) - 127.5) * y + (((bits >> 16) & 255) - 127.5) * z) / 80;
}

/** Gradient noise, roughly from -1 to 1. */
function noise(px: number, py: number, pz: number): number {
  const i = Math.floor(px);
  const j = Math.floor(py);
  const k = Math.floor(pz);
  const x = px - i;
  const y = py - j;
  const z = pz - k;
  const u = fade(x);
  const v = fade(y);
  const a = lerp(slope(i, j, k, x, y, z), slope(i + 1, j, k, x - 1, y, z), u);
  const b = lerp(slope(i, j + 1, k, x, y - 1, z), slope(i + 1, j + 1, k, x - 1, y - 1, z), u);
  const c = lerp(slope(i, j, k + 1, x, y, z - 1), slope(i + 1, j, k + 1, x - 1, y, z - 1), u);
  const d = lerp(slope(i, j + 1, k + 1, x, y - 1, z - 1), slope(i + 1, j + 1, k + 1, x - 1, y - 1, z - 1), u);
  return lerp(lerp(a, b, v), lerp(c, d, v), fade(z));
}

function clouds(point: Triple, frequency: number, octaves: number, offset: number): number {
  let sum = 0;
  for (let octave = 0, scale = frequency, weight = 0.55; octave < octaves; octave++, scale *= 2.07, weight *= 0.57) {
    const shift = offset + octave * 17.3;
    sum += weight * noise(point[0] * scale + shift, point[1] * scale - shift, point[2] * scale + shift / 2);
  }
  return sum;
}

/** 1 at `centre`, falling away over about `width` radians. */
const spot = (direction: Triple, centre: Triple, width: number): number =>
  Math.exp((2 * (dot(direction, centre) - 1)) / (width * width));

function shine(light: Triple, colour: Triple, amount: number): void {
  for (let channel = 0; channel < 3; channel++) light[channel]! += colour[channel]! * amount;
}

// The cameras look down towards -z. Nebulae flank that line of sight, and leave it dark for the ships.
const NEBULAE: { centre: Triple; width: number; gas: Triple; core: Triple }[] = [
  { centre: unit([-0.4, -0.58, -0.72]), width: 0.24, gas: [0.3, 0.025, 0.3], core: [0.55, 0.16, 0.16] },
  { centre: unit([0.38, -0.66, -0.65]), width: 0.22, gas: [0.02, 0.17, 0.55], core: [0.15, 0.85, 0.85] },
  { centre: unit([0.1, 0.12, -1]), width: 0.3, gas: [0.16, 0.06, 0.55], core: [0.75, 0.35, 0.9] },
  { centre: unit([-0.55, -0.85, 0.1]), width: 0.26, gas: [0.1, 0.04, 0.36], core: [0.3, 0.1, 0.3] },
  { centre: unit([0.9, -0.3, 0.45]), width: 0.4, gas: [0.02, 0.3, 0.32], core: [0.6, 0.95, 0.6] },
  { centre: unit([-0.3, -0.35, 0.9]), width: 0.42, gas: [0.6, 0.1, 0.05], core: [1.3, 0.8, 0.3] },
  { centre: unit([-0.9, 0.35, 0]), width: 0.42, gas: [0.05, 0.14, 0.6], core: [0.5, 0.7, 1.1] },
  { centre: unit([0.3, 0.9, 0.1]), width: 0.42, gas: [0.45, 0.05, 0.3], core: [1, 0.55, 0.6] },
];

const AHEAD = skyDirection(0.5, 0.5).toArray();
const BAND_POLE = unit([0.35, 0.9, -0.12]);
const GALAXY = unit([0.42, -0.55, 0.72]);
const GALAXY_ACROSS = unit(cross(GALAXY, [0.5, 1, 0]));
const GALAXY_UP = cross(GALAXY, GALAXY_ACROSS);

function addGalaxy(light: Triple, direction: Triple): void {
  if (dot(direction, GALAXY) < 0.9) return;
  const x = dot(direction, GALAXY_ACROSS) / 0.13;
  const y = dot(direction, GALAXY_UP) / 0.065;
  const radius = Math.hypot(x, y);
  const arms = (0.5 + 0.5 * Math.cos(2 * Math.atan2(y, x) - 6.5 * Math.log(radius + 0.1))) ** 2;
  const knots = Math.max(0, 1 + 1.6 * clouds(direction, 70, 3, 5));
  shine(light, [0.45, 0.6, 1], (0.15 + arms * knots) * Math.exp(-2.2 * radius * radius));
  shine(light, [1, 0.8, 0.55], 3.5 * Math.exp(-8 * radius));
}

function paint(direction: Triple): Triple {
  const warped = direction.map((value, axis) => value + 0.13 * clouds(direction, 3, 4, 40 * axis + 7)) as Triple;
  const billows = clouds(warped, 6.5, 7, 3);
  const filaments = Math.max(0, 1 - 2.4 * Math.abs(clouds(warped, 5, 6, 61))) ** 4;
  const dust = clouds(warped, 5.6, 7, 113);
  const clearness = 1 - 0.93 * smoothstep(dust, 0, 0.36);
  // Starlight catches the edges of the dust, which is what makes it read as solid.
  const rim = Math.exp(-(((dust - 0.04) / 0.07) ** 2));
  const density = 2.8 / (1 + 2 * Math.exp(-4 * billows));

  const light: Triple = [0, 0, 0];
  shine(light, [0.008, 0.011, 0.04], density * (0.7 + filaments));
  for (const { centre, width, gas, core } of NEBULAE) {
    // A warped direction can be longer than 1, which would burn the core out to white.
    const nearness = 1.2 * Math.tanh(spot(warped, centre, width));
    shine(light, gas, nearness * density * (0.3 + 0.22 * filaments));
    shine(light, core, nearness ** 2.5 * density * (0.16 * density + 0.2 * rim + 0.15 * filaments));
  }
  const band = Math.exp(-((dot(warped, BAND_POLE) / 0.14) ** 2));
  shine(light, [0.085, 0.075, 0.11], band * density);
  // The gas thins where the picture's edges meet, since compression would leave a line through bright detail.
  const fromSeam = Math.hypot(direction[0], Math.max(0, dot(direction, AHEAD)));
  const thickness = 0.12 + 0.88 * smoothstep(fromSeam, 0, 0.4);
  for (let channel = 0; channel < 3; channel++) light[channel]! *= clearness * thickness;
  shine(light, [0.002, 0.0025, 0.008], 1);
  addGalaxy(light, direction);
  return light;
}

const data = Buffer.alloc(WIDTH * HEIGHT * 3);
for (let row = 0; row < HEIGHT; row++) {
  for (let column = 0; column < WIDTH; column++) {
    const light = paint(skyDirection((column + 0.5) / WIDTH, (row + 0.5) / HEIGHT).toArray());
    for (let channel = 0; channel < 3; channel++) {
      data[(row * WIDTH + column) * 3 + channel] = Math.round(255 * (1 - Math.exp(-light[channel]!)) ** (1 / 2.2));
    }
  }
}

const picture = sharp(data, { raw: { width: WIDTH, height: HEIGHT, channels: 3 } });
const file = await picture.avif({ quality: QUALITY, effort: 3 }).toBuffer();
if (file.length > MAX_BYTES) throw new Error(`The sky takes ${file.length} bytes, over its budget of ${MAX_BYTES}.`);
writeFileSync('assets/invaders/sky.avif', file);
console.log(`sky.avif: ${WIDTH} × ${HEIGHT}, ${file.length} bytes`);
