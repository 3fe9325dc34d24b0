import type { BufferGeometry } from 'three';
import { merge, paint, worldX, worldZ, type Arrivals, type Part, type Stage } from '../../../sdk';
import { EXIT_GREEN, HERO_COLORS } from '../colors';
import { BOMB, CRATE, ENEMY_KINDS, startOf, type EnemyKind, type Power } from '../level';
import { beadModel, BOMB_RADIUS, bombModel } from '../models';
import { BREEDS, HERO_SIZE, heroModel, INK } from '../view/figure-models';
import { addMedals, isOnBack } from '../view/medals';
import { hatchModel } from '../view/token-models';
import type { ArenaSketch, Item } from './sketch';

const SIZE = 1.15;
/** What a crate hides is shown on its lid, smaller. */
const HIDDEN = { lift: 0.56, size: 0.74 };

/** Adds eyes or limbs, which the game moves apart from the body: each bead and its mirror image. */
function withPair(
  model: BufferGeometry,
  ...beads: (readonly [color: number, size: number, ...at: number[]])[]
): BufferGeometry {
  const pieces = beads.flatMap(([color, size, x = 0, y = 0, z = 0]) =>
    [-x, x].map((side) => paint(beadModel(), color).scale(size, size, size).translate(side, y, z)),
  );
  return merge([model, ...pieces]);
}

/** The hero, the enemies, the lit bombs, the power-ups and the exit, all standing still. */
export class Figures {
  private readonly stage: Stage;
  private readonly arrivals: Arrivals;
  private readonly hero: Part;
  private readonly bombs: Part;
  private readonly hatch: Part;
  private readonly enemies: Part[];
  private readonly medals: Record<Power, Part>;
  private readonly parts: Part[];
  private facing = NaN;

  constructor(stage: Stage, arrivals: Arrivals) {
    this.stage = stage;
    this.arrivals = arrivals;
    const first = stage.parts.length;
    const add = (name: string, model: BufferGeometry, shadow = false): Part =>
      stage.add(name, model, { roughness: 0.45, shadow });
    const limbs = [
      [INK, 0.2, 0.12, 0.08, 0.07],
      [HERO_COLORS[0], 0.17, 0.23, 0.36],
      [0xffffff, 0.16, 0.3, 0.28, 0.03],
    ] as const;
    this.hero = add('hero', withPair(heroModel(0), ...limbs), true);
    const spark = paint(beadModel(), { color: 0xffb030, glow: 0.9, tinted: 0 }).scale(0.16, 0.16, 0.16);
    this.bombs = add('bombs', merge([bombModel(false), spark.translate(0, BOMB_RADIUS + 0.14, 0)]));
    this.hatch = add('exit', hatchModel());
    this.enemies = BREEDS.map(({ name, color, model, eye: [x, y, z] }) =>
      add(name, withPair(model(color), [0xffffff, 0.27, x, y, z], [INK, 0.14, x, y + 0.05, z + 0.075])),
    );
    this.medals = addMedals(stage);
    this.parts = stage.parts.slice(first);
  }

  /** They face the camera, so they are also placed again when it has turned. */
  draw(sketch: ArenaSketch, hasChanged: boolean): void {
    const { yaw, pitch } = this.stage.rig.pose;
    if (!hasChanged && this.facing === yaw + 7 * pitch) return;
    this.facing = yaw + 7 * pitch;
    for (const part of this.parts) part.clear();
    const start = startOf(sketch);
    this.hero.place(worldX(sketch, start), 0, worldZ(sketch, start)).turn(yaw).scale(HERO_SIZE);
    for (let cell = 0; cell < sketch.cells.length; cell++) {
      if (sketch.cells[cell] !== BOMB) continue;
      this.bombs.place(worldX(sketch, cell), BOMB_RADIUS, worldZ(sketch, cell)).turn(yaw, 0, -0.5).tint(INK);
      this.bombs.scale(this.arrivals.size(cell));
    }
    for (const item of sketch.items) this.placeItem(sketch, item);
  }

  private placeItem(sketch: ArenaSketch, { tag, kind, cell }: Item): void {
    const { yaw, pitch } = this.stage.rig.pose;
    const isHidden = sketch.cells[cell] === CRATE;
    const [x, y, z] = [worldX(sketch, cell), isHidden ? HIDDEN.lift : 0, worldZ(sketch, cell)];
    const size = this.arrivals.size(cell) * (isHidden ? HIDDEN.size : 1);
    if (tag === 'exit') this.hatch.place(x, y, z).scale(size).tint(EXIT_GREEN).glow(0.3);
    else if (tag === 'enemy') {
      this.enemies[ENEMY_KINDS.indexOf(kind as EnemyKind)]!.place(x, y, z)
        .turn(yaw)
        .scale(SIZE * size);
    } else {
      const isBack = isOnBack(kind as Power);
      const medal = this.medals[kind as Power].place(x, y + 0.3 * size, z).scale(size);
      medal.turn(yaw + (isBack ? Math.PI : 0), isBack ? pitch : -pitch);
    }
  }
}
