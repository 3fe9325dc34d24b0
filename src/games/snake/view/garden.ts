import type { BufferGeometry, Texture, Vector3 } from 'three';
import {
  createRandom,
  easeInOut,
  groundModel,
  mottle,
  prelit,
  remembered,
  remodel,
  type Direction,
  type Part,
  type Stage,
} from '../../../sdk';
import { isOpenEdge, type Board } from '../board';
import { BED_WIDTH, dressingModel, stretchOf, WALL_THICKNESS, wallModel, weedsModel } from './garden-models';
import { lawnModel } from './lawn-model';
import { KERB_WIDTH, MOAT_WIDTH, moatModel } from './moat-model';
import { group } from './piece';
import { paintTurf } from './textures';
import { THEMES, type Theme } from './themes';

/** A gap inside the wall, so that the near side does not hide the last row. */
const VERGE = 0.14;
const FADE = 40;

/** A board without its cells: all that the scenery depends on. */
type Plot = Omit<Board, 'cells'>;

export function marginOf({ wrap }: Plot): number {
  return wrap ? MOAT_WIDTH + KERB_WIDTH : VERGE + WALL_THICKNESS;
}

/** The light falls off away from the lawn, comes through trees, and hardly reaches the foot of things. */
function reachOfLight(plot: Plot, { x, y, z }: Vector3): number {
  const stretch = stretchOf(plot);
  const beyond = Math.hypot(Math.max(0, Math.abs(x) - plot.width / 2), Math.max(0, Math.abs(z) - plot.height / 2));
  const out = beyond / stretch;
  const dapple = 1 - 0.6 * easeInOut(out / 3) * mottle(x / 2 / stretch, z / 2 / stretch);
  // The moat and the daisies lie low, but in the open.
  const foot = y < 0.03 && beyond < 1.4 ? 0.9 : 0.6 + 0.4 * easeInOut(y / 0.5);
  return (0.4 + 0.65 / (1 + (out / 5) ** 2)) * dapple * foot;
}

const groundsModel = remembered((plot: Plot, name: string): BufferGeometry => {
  const board = { ...plot, cells: [] };
  const { width, height: depth } = plot;
  const theme = THEMES[name]!;
  const random = createRandom(1);
  const [stretch, margin] = [stretchOf(plot), marginOf(plot)];
  const inside = 2 * (margin - WALL_THICKNESS);
  const isWalled = (side: number): boolean => !isOpenEdge(board, side as Direction);
  const wall = wallModel(width + inside, depth + inside, stretch, random, theme, isWalled);
  const dressing = dressingModel((width + 2 * margin) / stretch, (depth + 2 * margin) / stretch, random, theme);
  dressing.scale(stretch, Math.sqrt(stretch), stretch);
  // Stretched daisies would look like obstacles.
  const weeds = stretch === 1 ? [weedsModel(width + 2 * VERGE, depth + 2 * VERGE, random, theme, isWalled)] : [];
  const grounds = group([wall, ...moatModel(board, theme), dressing, ...weeds]).build();
  return prelit(grounds, theme.look, (place) => reachOfLight(plot, place));
}, 2);

/** All that stands still: the meadow, the wall and its grounds with their light painted on, and the lawn. */
export class Garden {
  private readonly name: string;
  private readonly meadow: Part;
  private readonly grounds: Part;
  private readonly lawn: Part;
  private board: Board | undefined;

  /** `name` is one of `THEMES`. */
  constructor(stage: Stage, leaves: Texture, name: string) {
    const later = groundModel(1, 0, 0, 0, 1);
    const still = { unlit: true, scenery: true };
    const turf = { map: paintTurf(stage, THEMES[name]!.turf), roughness: 0.95, shadow: false, scenery: true };
    this.name = name;
    this.meadow = stage.add('meadow', later, still);
    this.lawn = stage.add('lawn', later, turf).place();
    this.grounds = stage.add('wall and grounds', later, { ...still, map: leaves }).place();
  }

  show(board: Board): void {
    const { board: last, name } = this;
    if (board === last) return;
    this.board = board;
    remodel(this.lawn, lawnModel(board, THEMES[name]!));
    const { width, height, wrap } = board;
    if (last?.width !== width || last.height !== height) this.layOut({ width, height, wrap }, THEMES[name]!);
  }

  private layOut(plot: Plot, { meadow: color, look }: Theme): void {
    const { meadow, grounds } = this;
    const stretch = stretchOf(plot);
    const covered = plot.wrap ? 0 : 2 * (marginOf(plot) + BED_WIDTH);
    const ground = groundModel(FADE * stretch, color, plot.width + covered, plot.height + covered, 32);
    meadow.uniforms.surfaceFade.value = grounds.uniforms.surfaceFade.value = FADE * stretch;
    remodel(
      meadow,
      prelit(ground, look, (place) => reachOfLight(plot, place)),
    );
    meadow.clear().place(0, -0.03 * stretch, 0);
    remodel(grounds, groundsModel(plot, this.name));
  }
}
