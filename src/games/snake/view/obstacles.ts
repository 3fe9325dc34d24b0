import {
  Color,
  CylinderGeometry,
  RingGeometry,
  Shape,
  ShapeGeometry,
  type BufferGeometry,
  type Path,
  type Texture,
} from 'three';
import {
  easeInOut,
  easeOutBack,
  extrude,
  randomBetween,
  randomUnit,
  shared,
  TICKS_PER_SECOND,
  worldX,
  worldZ,
  type Part,
  type Random,
  type Stage,
} from '../../../sdk';
import { HEDGE, LAWN, POND, URN, type Layout } from '../level';
import { PAUSES, type SnakeState } from '../state';
import { outlinesOf } from './outlines';
import { Alternatives, greenery, group, solid, type Piece } from './piece';
import { blossom, lilyPad, STONE, urn } from './plant-models';
import { leafy } from './textures';
import type { Theme } from './themes';

const HEDGE_HEIGHT = 0.56;
/** With more obstacle cells than this, each is a plain bevelled block. */
const MOST_DETAILED = 300;
const RISE_SECONDS = 0.5;
const SINK_SECONDS = 0.4;

const arc = shared((radius: number) => new RingGeometry(radius - 0.025, radius, 8, 1, 0, 3.6));

function ripples(random: Random): Piece {
  const arcs = [0.1, 0.2, 0.3].map((radius) => solid(arc(radius), 0x6cc6e6).rotateZ(randomBetween(random, 0, 6)));
  return group(arcs)
    .rotateX(-Math.PI / 2)
    .translate(0, 0.115, 0);
}

function ornament(ground: number, random: Random): Piece | null {
  if (ground === URN) return urn(random);
  if (ground === LAWN) return null;
  if (randomUnit(random) < 0.5) return ground === POND ? ripples(random) : null;
  const isHedge = ground === HEDGE;
  const isInFlower = randomUnit(random) < 0.5;
  return (isHedge ? blossom(0.09, 0xfff4f0) : lilyPad(isInFlower))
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
function pondPieces(layout: Layout, { stone, water: [deep, shallow] }: Theme): Piece[] {
  const waters = outlinesOf(layout, POND, 0.17, 0.2);
  const depths = outlinesOf(layout, POND, 0.34, 0.15);
  return outlinesOf(layout, POND, 0.01, 0.32).flatMap((bank, index) => {
    const water = waters[index]!;
    const islands = water.holes.map((shore, hole) => band(shore, bank.holes[hole]!));
    return [
      solid(extrude([band(bank, water), ...islands], { height: 0.24, bevel: 0.04, curveSegments: 4 }), stone),
      solid(sheet(water, 0.09), shallow),
      solid(sheet(depths[index]!, 0.1), deep),
    ];
  });
}

/** The lower bevel is sunk into the lawn, or light would show under it. */
function hedge(outline: Shape, color: number): Piece {
  const bevel = 0.18;
  const clipped = extrude(outline, { height: HEDGE_HEIGHT + bevel, bevel, bevelSegments: 3, curveSegments: 3 });
  return greenery(leafy(clipped.translate(0, -bevel, 0)), color);
}

function layoutModel(layout: Layout, random: Random, theme: Theme): Piece {
  const hedges = outlinesOf(layout, HEDGE, 0.06, 0.3).map((outline) => hedge(outline, theme.hedge));
  const ornaments = layout.cells.flatMap(
    (ground, cell) => ornament(ground, random)?.translate(worldX(layout, cell), 0, worldZ(layout, cell)) ?? [],
  );
  return group([...hedges, ...pondPieces(layout, theme), ...ornaments]);
}

/** Hedges, ponds and urns. They sink into the lawn before a new layout, which then rises from it. */
export class Obstacles {
  private readonly part: Part;
  /** Null where the obstacles are plain blocks, which stand still. */
  private readonly layouts: Alternatives | null;
  private sinceRaised = RISE_SECONDS;

  constructor(stage: Stage, layouts: readonly Layout[], leaves: Texture, theme: Theme) {
    const first = layouts[0]!;
    const count = first.cells.filter((ground) => ground !== LAWN).length;
    const isBare = layouts.every(({ cells }) => cells.every((ground) => ground === LAWN));
    const isPlain = isBare || (layouts.length === 1 && count > MOST_DETAILED);
    const block = new CylinderGeometry(0.52, 0.7, 1, 4).rotateY(Math.PI / 4).translate(0, 0.5, 0);
    this.layouts = isPlain ? null : new Alternatives(layouts.map((layout) => layoutModel(layout, stage.random, theme)));
    const model = this.layouts?.model ?? solid(block, 0xffffff).build();
    this.part = stage.add('obstacles', model, { map: leaves, roughness: 0.8 });
    if (isPlain) this.placeBlocks(first, theme);
  }

  raise(): void {
    this.sinceRaised = 0;
  }

  draw({ phase, phaseTicks, match, layouts, layoutIndex, outcome }: SnakeState, seconds: number): void {
    if (!this.layouts) return;
    this.layouts.show(layoutIndex);
    const isEnding = phase === 'cleared' || (phase === 'crashed' && match !== null);
    const isLeaving = isEnding && layouts.length > 1 && outcome === 'playing';
    this.sinceRaised += seconds;
    const left = isLeaving ? easeInOut((PAUSES[phase] - phaseTicks) / TICKS_PER_SECOND / SINK_SECONDS) : 1;
    const height = easeOutBack(this.sinceRaised / RISE_SECONDS) * left;
    this.part.clear().place(0, Math.min(0, height - 1) * 0.3, 0);
    this.part.scale(1, Math.max(height, 0.01), 1);
  }

  private placeBlocks(layout: Layout, theme: Theme): void {
    const shaded = new Color(theme.hedge).multiplyScalar(0.4);
    layout.cells.forEach((ground, cell) => {
      if (ground === LAWN) return;
      this.part.place(worldX(layout, cell), 0, worldZ(layout, cell)).scale(1, ground === POND ? 0.15 : HEDGE_HEIGHT, 1);
      this.part.tint(ground === HEDGE ? shaded : ground === POND ? theme.water[0] : STONE);
    });
  }
}
