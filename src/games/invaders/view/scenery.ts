import {
  BufferGeometry,
  Color,
  Euler,
  IcosahedronGeometry,
  Matrix4,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  Vector3,
  type Texture,
} from 'three';
import {
  bothSides,
  clamp,
  createRandom,
  easeInOut,
  merge,
  paint,
  randomBetween,
  randomItem,
  randomUnit,
  remembered,
  type Random,
  type Stage,
} from '../../../sdk';
import { DECK } from '../colors';
import { BOTTOM_Z, FAR_Z, HALF_WIDTH, NEAR_Z } from '../field';
import { starsModel } from './stars';
import { DECK_Y, stationPieces } from './station';

const SKY_RADIUS = 700;

/** Colours each corner once, before the triangles that share it are parted. */
function shade(geometry: BufferGeometry, colorAt: (point: Vector3, color: Color) => Color): BufferGeometry {
  const position = geometry.getAttribute('position');
  const colors = position.clone();
  const [point, color] = [new Vector3(), new Color()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    colorAt(point.fromBufferAttribute(position, vertex), color).toArray(colors.array, 3 * vertex);
  }
  return geometry.setAttribute('color', colors);
}

/** A banded giant of radius 1. Its night side is painted on, since the lamps that light the ships would fill it in. */
function planetModel(light: number, dark: number, towardsSun: Vector3): BufferGeometry {
  const [pale, deep] = [new Color(light), new Color(dark)];
  return shade(new SphereGeometry(1, 40, 40), (point, color) => {
    const latitude = point.y + 0.025 * Math.sin(point.x * 6 + point.z * 4);
    const band = 0.5 + 0.3 * Math.sin(latitude * 11) + 0.2 * Math.sin(latitude * 25 + 1);
    const daylight = 0.015 + easeInOut(point.dot(towardsSun) + 0.15);
    return color.copy(deep).lerp(pale, band).multiplyScalar(daylight);
  });
}

function ringModels(towardsSun: Vector3): BufferGeometry[] {
  const bands = [
    [1.3, 1.42, 0x4a3f58],
    [1.44, 1.7, 0xa8917f],
    [1.75, 1.9, 0x7c6b70],
    [1.93, 1.97, 0x4a3f58],
  ] as const;
  return bands.flatMap(([inner, outer, color]) =>
    bothSides((side) =>
      shade(new RingGeometry(inner, outer, 72).rotateX((side * Math.PI) / 2), (point, shaded) => {
        const along = point.dot(towardsSun);
        const offAxis = along > 0 ? 2 : Math.sqrt(point.lengthSq() - along * along);
        return shaded.set(color).multiplyScalar(0.06 + clamp((offAxis - 0.9) * 6, 0, 1));
      }),
    ),
  );
}

function planetPieces(): BufferGeometry[] {
  const towardsSun = new Vector3(-0.85, 0.35, 0.4).normalize();
  const hung = (model: BufferGeometry, glow: number, at: Matrix4): BufferGeometry => {
    const triangles = model.applyMatrix4(at).toNonIndexed();
    const colors = triangles.getAttribute('color');
    return paint(triangles, { color: 0xffffff, glow }).setAttribute('color', colors);
  };
  const orbit = (size: number, pitch: number, roll: number): Matrix4 =>
    new Matrix4().makeRotationFromEuler(new Euler(pitch, 0, roll)).scale(new Vector3().setScalar(size));
  const giant = orbit(25, -0.25, 0.5).setPosition(185, -215, -322);
  const ice = orbit(70, 0, 0.3).setPosition(-300, -200, 160);
  return [
    hung(planetModel(0xd9b48c, 0x8a4a44, towardsSun), 0.1, giant),
    ...ringModels(towardsSun).map((ring) => hung(ring, 0, giant)),
    hung(planetModel(0x9fdcf0, 0x2458b0, new Vector3(0.5, 0.7, -0.5).normalize()), 0.1, ice),
  ];
}

function rockModel(ball: BufferGeometry, random: Random): BufferGeometry {
  const position = ball.getAttribute('position').clone();
  const phase = randomBetween(random, 0, 100);
  const point = new Vector3();
  for (let vertex = 0; vertex < position.count; vertex++) {
    const { x, y, z } = point.fromBufferAttribute(position, vertex);
    point.multiplyScalar(
      1 + 0.2 * Math.sin(x * 3.1 + phase) * Math.cos(z * 2.7 + phase) + 0.1 * Math.sin(y * 9 + x * 7),
    );
    position.setXYZ(vertex, point.x, point.y * 0.75, point.z);
  }
  const rock = new BufferGeometry().setAttribute('position', position).rotateX(phase);
  return paint(rock, randomItem(random, [0x4c4760, 0x574c5c, 0x3f4258]));
}

/** A belt below the field and clear of it, which gives the view depth as it turns. */
function beltPieces(random: Random): BufferGeometry[] {
  const ball = new IcosahedronGeometry(1, 1);
  return Array.from({ length: 64 }, (_, index) => {
    const size = 0.25 + 1.5 * randomUnit(random) ** 3;
    const x = (index % 2 ? 1 : -1) * randomBetween(random, HALF_WIDTH + 9, HALF_WIDTH + 34);
    const rock = rockModel(ball, random).scale(size, size, size);
    // On the right it stops short of the planet.
    return rock.translate(x, randomBetween(random, -18, -5), randomBetween(random, x > 0 ? -8 : -50, 30));
  });
}

const surroundingsModel = remembered(() => {
  const random = createRandom(1);
  return merge([...stationPieces(), ...beltPieces(random), ...planetPieces(), starsModel(random, SKY_RADIUS * 0.9)]);
});

const DECK_WIDTH = 2 * HALF_WIDTH + 0.8;
const DECK_LENGTH = NEAR_Z - FAR_Z;

/** Smoked glass ruled into lanes, which keeps the sky from competing with the ships and shows what lines up. */
function paintDeck(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  context.setTransform(width / DECK_WIDTH, 0, 0, height / DECK_LENGTH, width / 2, (-FAR_Z * height) / DECK_LENGTH);
  const fading = (far: string, near: string): CanvasGradient => {
    const gradient = context.createLinearGradient(0, FAR_Z, 0, NEAR_Z);
    gradient.addColorStop(0, 'transparent');
    gradient.addColorStop(0.08, far);
    gradient.addColorStop(1, near);
    return gradient;
  };
  context.fillStyle = fading('rgb(12 14 42 / 0.55)', `${DECK}d6`);
  context.fillRect(-DECK_WIDTH / 2, FAR_Z, DECK_WIDTH, DECK_LENGTH);
  context.fillStyle = fading('rgb(110 110 255 / 0.1)', 'rgb(70 170 255 / 0.3)');
  for (let x = -12; x <= 12; x += 2) context.fillRect(x - 0.02, FAR_Z, 0.04, DECK_LENGTH);
  for (let z = BOTTOM_Z - 2; z > FAR_Z; z -= 2) {
    context.fillRect(-DECK_WIDTH / 2, z - 0.02, DECK_WIDTH, 0.04);
    for (let x = -12; x <= 12; x += 2) context.fillRect(x - 0.07, z - 0.07, 0.14, 0.14);
  }
}

/** A band of haze behind the stars. It changes with latitude alone, so it has no seam and no pinched pole. */
function paintPlainSky(context: CanvasRenderingContext2D): void {
  const { width, height } = context.canvas;
  const haze = context.createLinearGradient(0, 0, 0, height);
  ['#05060f', '#0b0d24', '#191640', '#241a4a', '#0a0c20'].forEach((color, at) => haze.addColorStop(at / 4, color));
  context.fillStyle = haze;
  context.fillRect(0, 0, width, height);
}

export function addScenery(stage: Stage, nebulae: Texture | null): void {
  const sky = nebulae ?? stage.paintTexture(4, 256, paintPlainSky);
  const sphere = new SphereGeometry(SKY_RADIUS, 64, 32);
  stage.add('sky', sphere, { map: sky, color: 0xd4d4dc, unlit: true, side: 'back', scenery: true }).place();

  stage.add('surroundings', surroundingsModel(), { roughness: 1, shadow: false, scenery: true }).place();

  const deck = new PlaneGeometry(DECK_WIDTH, DECK_LENGTH).rotateX(-Math.PI / 2);
  const map = stage.paintTexture(1024, 1024, paintDeck);
  stage
    .add('deck', deck, { map, blend: 'alpha', unlit: true, side: 'both', scenery: true })
    .place(0, DECK_Y, (FAR_Z + NEAR_Z) / 2);
}
