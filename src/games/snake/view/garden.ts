import { Color, type Texture } from 'three';
import { cellX, cellY, worldX, worldZ, type GridSize } from '../../../core/grid';
import { randomBetween } from '../../../core/random';
import type { Part } from '../../../stage/part';
import { merge } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { dressingModel, turfModel, WALL_THICKNESS, wallModel, weedsModel } from './garden-models';
import { paintGrass } from './textures';

const CHEQUER = [0x6cb04c, 0x559c42] as const;
/** Round a longer lawn than this, the scenery grows in size instead of in number. */
const USUAL_SIDE = 22;
/** A gap inside the wall, so that the near side does not hide the last row. */
const VERGE = 0.14;
const BUTTERFLIES = [0xffffff, 0x9fd0ff, 0xffc2e2, 0xffffff] as const;

/** Places all that stands still. Every layout of a run has the same size. */
export function buildGarden(stage: Stage, size: GridSize, leaves: Texture): void {
  const { width, height: depth } = size;
  const { random } = stage;
  const stretch = Math.max(1, width / USUAL_SIDE, depth / USUAL_SIDE);
  const fade = 40 * stretch;
  const margin = VERGE + WALL_THICKNESS;
  stage.bounds.min.set(-width / 2 - margin, 0, -depth / 2 - margin);
  stage.bounds.max.set(width / 2 + margin, 0.6, depth / 2 + margin);

  const turf = { map: paintGrass(stage), roughness: 0.95, shadow: false, scenery: true };
  stage.add('meadow', turfModel(2 * fade, 50), { ...turf, color: 0x2f5f3a, fade }).place(0, -0.03 * stretch, 0);
  const lawn = stage.add('lawn', turfModel(1, 1), turf);
  const shade = new Color();
  for (let cell = 0; cell < width * depth; cell++) {
    shade.set(CHEQUER[(cellX(size, cell) + cellY(size, cell)) % 2]!).multiplyScalar(randomBetween(random, 0.97, 1.03));
    lawn.place(worldX(size, cell), 0, worldZ(size, cell)).tint(shade);
  }

  stage
    .add('wall', wallModel(width + 2 * VERGE, depth + 2 * VERGE, stretch, random), { roughness: 0.85, scenery: true })
    .place();
  const dressing = dressingModel((width + 2 * margin) / stretch, (depth + 2 * margin) / stretch, random);
  // Stretched daisies would look like obstacles.
  const weeds = stretch === 1 ? [weedsModel(width + 2 * VERGE, depth + 2 * VERGE, random)] : [];
  const grounds = stage.add('grounds', merge([dressing, ...weeds]), {
    map: leaves,
    roughness: 0.85,
    scenery: true,
    fade,
  });
  grounds.place().scale(stretch, Math.sqrt(stretch), stretch);
}

/** They keep to the flower beds, where they cannot be taken for food. */
export function drawButterflies(pebbles: Part, { width, height }: GridSize, time: number): void {
  for (let index = 0; index < BUTTERFLIES.length; index++) {
    const side = index % 2 === 0 ? -1 : 1;
    const drift = time * 0.23 + index * 2.1;
    const x = side * (width / 2 + 1.8 + 0.5 * Math.sin(drift * 5));
    const z = (height / 2) * Math.sin(drift);
    const y = 1.2 + 0.15 * Math.sin(time * 5 + index);
    const flap = 0.5 + 0.6 * Math.sin(time * 17 + index * 2);
    for (let wing = -1; wing <= 1; wing += 2) {
      pebbles.place(x + wing * 0.09 * Math.cos(flap), y + 0.09 * Math.sin(flap), z).tint(BUTTERFLIES[index]!);
      pebbles.turn(-wing * 0.5, 0, wing * flap).scale(0.14, 0.02, 0.26);
    }
  }
}
