import { Color, type Texture } from 'three';
import { cellX, cellY, worldX, worldZ, type Direction, type GridSize } from '../../../core/grid';
import { randomBetween } from '../../../core/random';
import type { Part } from '../../../stage/part';
import { merge } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { isOpenEdge, type Board } from '../board';
import { dressingModel, turfModel, WALL_THICKNESS, wallModel, weedsModel } from './garden-models';
import { KERB_WIDTH, MOAT_WIDTH, moatModel } from './moat-model';
import { paintGrass } from './textures';
import type { Theme } from './themes';

/** Round a longer lawn than this, the scenery grows in size instead of in number. */
const USUAL_SIDE = 22;
/** A gap inside the wall, so that the near side does not hide the last row. */
const VERGE = 0.14;
const BUTTERFLIES = [0xffffff, 0x9fd0ff, 0xffc2e2, 0xffffff] as const;
const FIREFLIES = 22;
const SNOWFLAKES = 70;

/** Places all that stands still. Every layout of a run has the same size. */
export function buildGarden(stage: Stage, board: Board, leaves: Texture, theme: Theme): void {
  const { width, height: depth } = board;
  const { random } = stage;
  const stretch = Math.max(1, width / USUAL_SIDE, depth / USUAL_SIDE);
  const fade = 40 * stretch;
  const margin = board.wrap ? MOAT_WIDTH + KERB_WIDTH : VERGE + WALL_THICKNESS;
  stage.bounds.min.set(-width / 2 - margin, 0, -depth / 2 - margin);
  stage.bounds.max.set(width / 2 + margin, 0.6, depth / 2 + margin);

  const turf = { map: paintGrass(stage, theme.grain), roughness: 0.95, shadow: false, scenery: true };
  stage.add('meadow', turfModel(2 * fade, 50), { ...turf, color: theme.meadow, fade }).place(0, -0.03 * stretch, 0);
  const lawn = stage.add('lawn', turfModel(1, 1), turf);
  const shade = new Color();
  for (let cell = 0; cell < width * depth; cell++) {
    shade.set(theme.chequer[(cellX(board, cell) + cellY(board, cell)) % 2]!);
    lawn
      .place(worldX(board, cell), 0, worldZ(board, cell))
      .tint(shade.multiplyScalar(randomBetween(random, 0.97, 1.03)));
  }

  const inside = 2 * (margin - WALL_THICKNESS);
  const isWalled = (side: number): boolean => !isOpenEdge(board, side as Direction);
  const wall = wallModel(width + inside, depth + inside, stretch, random, theme, isWalled);
  const dressing = dressingModel((width + 2 * margin) / stretch, (depth + 2 * margin) / stretch, random, theme);
  dressing.scale(stretch, Math.sqrt(stretch), stretch);
  // Stretched daisies would look like obstacles.
  const weeds = stretch === 1 ? [weedsModel(width + 2 * VERGE, depth + 2 * VERGE, random, theme, isWalled)] : [];
  const grounds = merge([wall, ...moatModel(board, theme), dressing, ...weeds]);
  stage.add('wall and grounds', grounds, { map: leaves, roughness: 0.85, scenery: true, fade }).place();
}

/** They keep to the flower beds, where they cannot be taken for food. */
function drawButterflies(pebbles: Part, { width, height }: GridSize, time: number): void {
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

function drawFireflies(pebbles: Part, { width, height }: GridSize, time: number): void {
  for (let index = 0; index < FIREFLIES; index++) {
    const angle = index * 2.4 + time * 0.04 * (index % 2 === 0 ? 1 : -1);
    const reach = 1 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
    const beyond = 1.9 + 0.6 * Math.sin(time * 0.9 + index);
    const x = (width / 2 + beyond) * reach * Math.cos(angle);
    pebbles.place(x, 1 + 0.3 * Math.sin(time * 1.7 + index * 3), (height / 2 + beyond) * reach * Math.sin(angle));
    pebbles
      .scale(0.07 + 0.04 * Math.sin(time * 3 + index * 5))
      .tint(0xd8ff7a)
      .glow(1.6);
  }
}

function drawSnow(pebbles: Part, { width, height }: GridSize, time: number): void {
  for (let index = 0; index < SNOWFLAKES; index++) {
    const fallen = (time * 0.16 + index * 0.377) % 1;
    const x = (((index * 0.7549) % 1) - 0.5) * (width + 10) + 0.4 * Math.sin(time + index);
    pebbles.place(x, 5 * (1 - fallen), (((index * 0.5698) % 1) - 0.5) * (height + 8));
    pebbles.scale(0.09 * Math.min(1, 5 * Math.sin(Math.PI * fallen))).glow(0.2);
  }
}

export const DRAW_AIR = { butterflies: drawButterflies, fireflies: drawFireflies, snow: drawSnow } as const;
