import { BoxGeometry, ShapeGeometry, type BufferGeometry } from 'three';
import {
  Arrivals,
  cellX,
  cellY,
  createRandom,
  extrude,
  isSameSize,
  neighbour,
  paint,
  printGrid,
  remodel,
  roundedRectangle,
  worldX,
  worldZ,
  type Grid,
  type GridSize,
  type Part,
  type Picture,
  type Stage,
} from '../../../sdk';
import { HEDGE, LAWN, levelFormat, POND, URN } from '../level';
import { Garden } from '../view/garden';
import { group, solid } from '../view/piece';
import { lilyPad, STONE, urn } from '../view/plant-models';
import { leafy, paintLeaves } from '../view/textures';
import { GARDEN } from '../view/themes';
import { SnakeFigure } from './figure';

export const START = 2;

const [WATER] = GARDEN.water;
/** Beyond this many cells, obstacles are plain blocks. */
const MOST_DETAILED_CELLS = 1600;
/** From the middle of a cell: the cell itself, then the joints to the right, below, and at the corner between. */
const JOINTS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** From 0 to 1, the same for a number each time. */
function scatter(seed: number): number {
  return Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
}

function block(side: number, height: number): BufferGeometry {
  return new BoxGeometry(side, height, side).translate(0, height / 2, 0);
}

function slab(side: number, height: number, bevel: number): BufferGeometry {
  const extrusion = { height: height + bevel, bevel, curveSegments: 3 };
  return extrude(roundedRectangle(side, side, 0.2), extrusion).translate(0, -bevel, 0);
}

/** The garden, with hedges and ponds made of overlapping copies, so that a stroke builds no geometry. */
export class GardenPicture implements Picture<Grid> {
  private readonly parts: Record<'hedges' | 'ponds' | 'lilies' | 'urns', Part>;
  private readonly garden: Garden;
  private readonly snake: SnakeFigure;
  private readonly arrivals: Arrivals;
  private grid!: Grid;

  constructor(stage: Stage) {
    const leaves = { map: paintLeaves(stage), roughness: 0.8 };
    const later = (): BufferGeometry => block(1, 1);
    this.garden = new Garden(stage, leaves.map, 'garden');
    this.parts = {
      hedges: stage.add('hedges', later(), leaves),
      ponds: stage.add('ponds', later(), { ...leaves, shadow: false }),
      lilies: stage.add('lilies', later(), { ...leaves, shadow: false }),
      urns: stage.add('urns', later(), leaves),
    };
    this.snake = new SnakeFigure(stage);
    this.arrivals = new Arrivals(stage);
  }

  show(grid: Grid): void {
    if (!isSameSize(this.grid, grid)) this.layOut(grid);
    this.grid = grid;
    this.arrivals.note(grid.cells);
    // The game's own parser says where the snake lies, once it is spared what else is wrong.
    const start = grid.cells.indexOf(START);
    const cells = grid.cells.map((code, cell) =>
      code === HEDGE || code === POND || code === URN || cell === start ? code : LAWN,
    );
    const parsed = levelFormat.parse(printGrid({ ...grid, cells }));
    if (parsed.ok) this.snake.show(grid, parsed.level.body, parsed.level.heading);
    else this.snake.show(grid, start === -1 ? [] : [start], 2);
  }

  draw(seconds: number): boolean {
    if (!this.arrivals.advance(seconds)) return false;
    const { grid, parts } = this;
    for (const part of [parts.hedges, parts.ponds, parts.lilies, parts.urns]) part.clear();
    for (let cell = 0; cell < grid.cells.length; cell++) {
      const code = grid.cells[cell];
      if (code === HEDGE || code === POND) this.placePatch(code === HEDGE ? parts.hedges : parts.ponds, cell);
      const hasLily = code === POND && scatter(cell) < 0.25 && grid.cells.length <= MOST_DETAILED_CELLS;
      const ornament = code === URN ? parts.urns : hasLily ? parts.lilies : null;
      ornament?.place(worldX(grid, cell), 0, worldZ(grid, cell)).turn(cell).scale(this.arrivals.size(cell));
    }
    return true;
  }

  private placePatch(part: Part, cell: number): void {
    const { grid } = this;
    const code = grid.cells[cell];
    const joinsRight = grid.cells[neighbour(grid, cell, 1)] === code;
    const joinsDown = grid.cells[cell + grid.width] === code;
    const count = grid.cells.length > MOST_DETAILED_CELLS ? 1 : JOINTS.length;
    for (let joint = 0; joint < count; joint++) {
      const [right, down] = JOINTS[joint]!;
      const far = cell + right + down * grid.width;
      if ((right && !joinsRight) || (down && !joinsDown) || grid.cells[far] !== code) continue;
      const size = Math.min(this.arrivals.size(cell), this.arrivals.size(far));
      // Copies that overlap differ a little in height, or their tops would flicker through each other.
      const lift = 0.001 * (joint + 4 * ((cellX(grid, cell) + cellY(grid, cell)) % 2));
      part.place(worldX(grid, cell) + right / 2, lift, worldZ(grid, cell) + down / 2).scale(size);
      // Turned, the same leaves do not show as a pattern.
      part.turn((Math.floor(4 * scatter(4 * cell + joint)) * Math.PI) / 2);
    }
  }

  private layOut(size: GridSize): void {
    const { hedges, ponds, lilies, urns } = this.parts;
    const { width, height } = size;
    const random = createRandom(1);
    this.garden.show({ width, height, cells: Array.from({ length: width * height }, () => LAWN) });

    const isPlain = width * height > MOST_DETAILED_CELLS;
    const water = new ShapeGeometry(roundedRectangle(0.74, 0.74, 0.1), 3).rotateX(-Math.PI / 2);
    remodel(lilies, lilyPad(true).translate(0.09, 0.14, 0).build());
    const pond = [solid(slab(0.98, 0.1, 0.03), STONE), solid(water.translate(0, 0.125, 0), WATER)];
    remodel(hedges, leafy(paint(isPlain ? block(1, 0.56) : slab(0.88, 0.56, 0.16), GARDEN.hedge)));
    remodel(ponds, (isPlain ? solid(block(1, 0.1), WATER) : group(pond)).build());
    remodel(urns, (isPlain ? solid(block(0.7, 0.6), STONE) : urn(random)).build());
  }
}
