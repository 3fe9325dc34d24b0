import { Color, type Texture } from 'three';
import { cellX, cellY, randomBetween, worldX, worldZ, type Direction, type Stage } from '../../../sdk';
import { isOpenEdge, type Board } from '../board';
import { dressingModel, stretchOf, turfModel, WALL_THICKNESS, wallModel, weedsModel } from './garden-models';
import { KERB_WIDTH, MOAT_WIDTH, moatModel } from './moat-model';
import { group } from './piece';
import { paintGrass } from './textures';
import type { Theme } from './themes';

/** A gap inside the wall, so that the near side does not hide the last row. */
const VERGE = 0.14;

/** Places all that stands still. Every layout of a run has the same size. */
export function buildGarden(stage: Stage, board: Board, leaves: Texture, theme: Theme): void {
  const { width, height: depth } = board;
  const { random } = stage;
  const stretch = stretchOf(board);
  const fade = 40 * stretch;
  const margin = board.wrap ? MOAT_WIDTH + KERB_WIDTH : VERGE + WALL_THICKNESS;
  stage.bounds.min.set(-width / 2 - margin, 0, -depth / 2 - margin);
  stage.bounds.max.set(width / 2 + margin, 0.6, depth / 2 + margin);

  const turf = { map: paintGrass(stage, theme.grain), roughness: 0.95, shadow: false, scenery: true };
  stage.add('meadow', turfModel(2 * fade, 50), { ...turf, color: theme.meadow, fade }).place(0, -0.03 * stretch, 0);
  const lawn = stage.add('lawn', turfModel(1, 1), turf);
  const chequer = theme.chequer.map((hex) => new Color(hex));
  const shade = new Color();
  for (let cell = 0; cell < width * depth; cell++) {
    shade.copy(chequer[(cellX(board, cell) + cellY(board, cell)) % 2]!);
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
  const grounds = group([wall, ...moatModel(board, theme), dressing, ...weeds]).build();
  stage.add('wall and grounds', grounds, { map: leaves, roughness: 0.85, scenery: true, fade }).place();
}
