import {
  CircleGeometry,
  Color,
  CylinderGeometry,
  RingGeometry,
  Shape,
  ShapeGeometry,
  type Path,
  type BufferGeometry,
  type Texture,
} from 'three';
import { worldX, worldZ } from '../../../core/grid';
import { randomBetween, randomUnit, type Random } from '../../../core/random';
import type { Part } from '../../../stage/part';
import { extrude, merge, paint } from '../../../stage/shapes';
import type { Stage } from '../../../stage/stage';
import { HEDGE, LAWN, POND, URN, type Layout } from '../level';
import { outlinesOf } from './outlines';
import { blossom, solid, STONE, urn } from './plant-models';
import { leafy } from './textures';
import type { Theme } from './themes';

const HEDGE_HEIGHT = 0.56;
/** With more obstacle cells than this, each is a plain bevelled block. */
const MOST_DETAILED = 300;

function ripples(random: Random): BufferGeometry {
  const arcs = [0.1, 0.2, 0.3].map((radius) =>
    solid(new RingGeometry(radius - 0.025, radius, 8, 1, randomBetween(random, 0, 6), 3.6), 0x6cc6e6),
  );
  return merge(arcs)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.115, 0);
}

function ornament(ground: number, random: Random): BufferGeometry | null {
  if (ground === URN) return urn(random);
  if (ground === LAWN) return null;
  if (randomUnit(random) < 0.5) return ground === POND ? ripples(random) : null;
  const isHedge = ground === HEDGE;
  const pad = solid(new CircleGeometry(0.24, 10, 0, 5.6).rotateX(-Math.PI / 2), 0x4fae55);
  const lily = randomUnit(random) < 0.5 ? [blossom(0.15, 0xffb3d6).translate(0, 0.03, 0)] : [];
  return (isHedge ? blossom(0.09, 0xfff4f0) : merge([pad, ...lily]))
    .translate(0.09, isHedge ? HEDGE_HEIGHT + 0.01 : 0.13, 0)
    .rotateY(randomBetween(random, 0, 6));
}

function sheet(outline: Shape, y: number): BufferGeometry {
  return new ShapeGeometry(outline, 4).rotateX(-Math.PI / 2).translate(0, y, 0);
}

function band(outer: Path, inner: Path): Shape {
  const shape = new Shape(outer.getPoints(4));
  shape.holes.push(inner);
  return shape;
}

/** The bank is the pond's outline with the water's cut out of it; an island has a bank of its own. */
function pondPieces(layout: Layout, { stone, water: [deep, shallow] }: Theme): BufferGeometry[] {
  const waters = outlinesOf(layout, POND, 0.17, 0.2);
  const depths = outlinesOf(layout, POND, 0.34, 0.15);
  return outlinesOf(layout, POND, 0.01, 0.32).flatMap((bank, index) => {
    const water = waters[index]!;
    const islands = water.holes.map((shore, hole) => band(shore, bank.holes[hole]!));
    return [
      solid(extrude([band(bank, water), ...islands], { height: 0.24, bevel: 0.04, curveSegments: 4 }), stone),
      solid(sheet(water, 0.09), { color: shallow, polish: 0.8 }),
      solid(sheet(depths[index]!, 0.1), { color: deep, polish: 0.8 }),
    ];
  });
}

/** The lower bevel is sunk into the lawn, or light would show under it. */
function hedge(outline: Shape, color: number): BufferGeometry {
  const bevel = 0.18;
  const clipped = extrude(outline, { height: HEDGE_HEIGHT + bevel, bevel, bevelSegments: 3, curveSegments: 3 });
  return leafy(paint(clipped.translate(0, -bevel, 0), color));
}

function piecesOf(layout: Layout, random: Random, theme: Theme): BufferGeometry[] {
  const hedges = outlinesOf(layout, HEDGE, 0.06, 0.3).map((outline) => hedge(outline, theme.hedge));
  const ornaments = layout.cells.flatMap(
    (ground, cell) => ornament(ground, random)?.translate(worldX(layout, cell), 0, worldZ(layout, cell)) ?? [],
  );
  return [...hedges, ...pondPieces(layout, theme), ...ornaments];
}

/** Hedges, ponds and urns. All layouts lie in one model, of which a range is drawn, so a change builds nothing. */
export class Obstacles {
  private readonly part: Part;
  private readonly model: BufferGeometry;
  /** Where each layout's vertices start and the last one's end; empty where the obstacles stand still. */
  private readonly starts: number[] = [];

  constructor(stage: Stage, layouts: readonly Layout[], leaves: Texture, theme: Theme) {
    const first = layouts[0]!;
    const count = first.cells.filter((ground) => ground !== LAWN).length;
    const isBare = layouts.every(({ cells }) => cells.every((ground) => ground === LAWN));
    const isPlain = isBare || (layouts.length === 1 && count > MOST_DETAILED);
    const pieces = isPlain ? [] : layouts.map((layout) => piecesOf(layout, stage.random, theme));
    const block = new CylinderGeometry(0.52, 0.7, 1, 4).rotateY(Math.PI / 4).translate(0, 0.5, 0);
    this.model = isPlain ? solid(block, 0xffffff) : merge(pieces.flat());
    this.part = stage.add('obstacles', this.model, { map: leaves, roughness: 0.8 });
    if (isPlain) this.placeBlocks(first, theme);
    else this.starts.push(0);
    for (const ofLayout of pieces) {
      this.starts.push(
        ofLayout.reduce((end, piece) => end + piece.getAttribute('position').count, this.starts.at(-1)!),
      );
    }
  }

  /** `height` runs from 0, sunk into the lawn, to 1. */
  draw(layoutIndex: number, height: number): void {
    if (this.starts.length === 0) return;
    const start = this.starts[layoutIndex]!;
    this.model.setDrawRange(start, this.starts[layoutIndex + 1]! - start);
    this.part.clear().place(0, Math.min(0, height - 1) * 0.3, 0);
    this.part.scale(1, Math.max(height, 0.01), 1);
  }

  private placeBlocks(layout: Layout, theme: Theme): void {
    layout.cells.forEach((ground, cell) => {
      if (ground === LAWN) return;
      this.part.place(worldX(layout, cell), 0, worldZ(layout, cell)).scale(1, ground === POND ? 0.15 : HEDGE_HEIGHT, 1);
      this.part.tint(
        ground === HEDGE ? new Color(theme.hedge).multiplyScalar(0.4) : ground === POND ? theme.water[0] : STONE,
      );
    });
  }
}
