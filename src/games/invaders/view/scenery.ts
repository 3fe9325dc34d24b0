import {
  BufferGeometry,
  Color,
  Euler,
  DodecahedronGeometry,
  LinearFilter,
  Matrix4,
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
import { HALF_WIDTH } from '../field';
import { deckModel } from './deck';
import { bakeLight, shade } from './shading';
import { cutBehindDeck } from './sky-hole';
import { skyDirection } from './sky-map';
import { starsModel } from './stars';
import { stationModel } from './station';

const SKY_RADIUS = 700;

/** A banded giant of radius 1, with its night side painted on. */
function planetModel(light: number, dark: number, towardsSun: Vector3, sides: number): BufferGeometry {
  const pale = new Color(light);
  return shade(paint(new SphereGeometry(1, sides, sides), { color: dark, glow: 0.1 }), (color, point) => {
    const latitude = point.y + 0.025 * Math.sin(point.x * 6 + point.z * 4);
    const band = 0.5 + 0.3 * Math.sin(latitude * 9) + 0.2 * Math.sin(latitude * 19 + 1);
    color.lerp(pale, band).multiplyScalar(0.015 + easeInOut(point.dot(towardsSun) + 0.15));
  });
}

function ringModels(towardsSun: Vector3): BufferGeometry[] {
  const bands = [
    [1.3, 1.42, 0x4a3f58],
    [1.44, 1.7, 0xa8917f],
    [1.75, 1.9, 0x7c6b70],
  ] as const;
  return bands.flatMap(([inner, outer, color]) =>
    bothSides((side) =>
      shade(paint(new RingGeometry(inner, outer, 40).rotateX((side * Math.PI) / 2), color), (shaded, point) => {
        const along = point.dot(towardsSun);
        const offAxis = along > 0 ? 2 : Math.sqrt(point.lengthSq() - along * along);
        shaded.multiplyScalar(0.06 + clamp((offAxis - 0.9) * 6, 0, 1));
      }),
    ),
  );
}

function planetPieces(): BufferGeometry[] {
  const towardsSun = new Vector3(-0.85, 0.35, 0.4).normalize();
  const orbit = (size: number, pitch: number, roll: number): Matrix4 =>
    new Matrix4().makeRotationFromEuler(new Euler(pitch, 0, roll)).scale(new Vector3().setScalar(size));
  const giant = orbit(14, -0.25, 0.5).setPosition(121, -200, -285);
  const ice = orbit(70, 0, 0.3).setPosition(-300, -200, 160);
  return [
    planetModel(0xd9b48c, 0x8a4a44, towardsSun, 26).applyMatrix4(giant),
    ...ringModels(towardsSun).map((ring) => ring.applyMatrix4(giant)),
    planetModel(0x9fdcf0, 0x2458b0, new Vector3(0.5, 0.7, -0.5).normalize(), 20).applyMatrix4(ice),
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
  const ball = new DodecahedronGeometry();
  return Array.from({ length: 32 }, (_, index) => {
    const size = 0.25 + 1.5 * randomUnit(random) ** 3;
    const x = (index % 2 ? 1 : -1) * randomBetween(random, HALF_WIDTH + 5, HALF_WIDTH + 20);
    const rock = rockModel(ball, random).scale(size, size, size);
    // On the right it stops short of the planet.
    return rock.translate(x, randomBetween(random, -18, -5), randomBetween(random, x > 0 ? -12 : -40, 14));
  });
}

/** All that stands still, in one draw call. */
const surroundingsModel = remembered(() => {
  const random = createRandom(1);
  return merge([
    bakeLight(stationModel()),
    deckModel(),
    bakeLight(merge(beltPieces(random))),
    ...planetPieces(),
    starsModel(random, SKY_RADIUS * 0.9),
  ]);
});

const skyModel = remembered(() => {
  const sphere = new SphereGeometry(1, 64, 30);
  const { position, normal, uv } = sphere.attributes;
  for (let at = 0; at < uv!.count; at++) {
    // From inside, the picture runs the other way round.
    uv!.setX(at, 1 - uv!.getX(at));
    const { x, y, z } = skyDirection(uv!.getX(at), 1 - uv!.getY(at));
    normal!.setXYZ(at, x, y, z);
    position!.setXYZ(at, x * SKY_RADIUS, y * SKY_RADIUS, z * SKY_RADIUS);
  }
  return paint(sphere, 0xffffff);
});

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
  // The clouds are soft and seldom shrunk, so four texels a pixel are enough.
  Object.assign(sky, { generateMipmaps: false, minFilter: LinearFilter, anisotropy: 1 });
  const sphere = stage.add('sky', skyModel(), { map: sky, unlit: true, side: 'back', scenery: true }).place();
  const surroundings = stage.add('surroundings', surroundingsModel(), { unlit: true, scenery: true }).place();
  cutBehindDeck(stage, sphere, surroundings);
}
