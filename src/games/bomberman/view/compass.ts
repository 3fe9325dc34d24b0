import { worldX, worldZ, type Grid } from '../../../core/grid';
import { damp, nearestAngle } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CRATE } from '../level';
import { CRATE_BLUES } from '../models';
import { MODES } from '../modes';
import type { State } from '../state';

const SIDES = [-1, 1] as const;
const SHOWN_BEYOND = 7;

/** On a level that scrolls, a blue arrow by the hero points to the nearest thing left to do when none is close. */
export class Compass {
  private readonly stage: Stage;
  private readonly beads: Part;
  private heroCell = -1;
  private cratesLeft = -1;
  private distance = 0;
  private bearing = 0;
  private yaw = 0;
  private size = 0;

  constructor(stage: Stage, beads: Part) {
    this.stage = stage;
    this.beads = beads;
  }

  draw(state: State, seconds: number): void {
    if (state.hero.cell !== this.heroCell || state.cratesLeft !== this.cratesLeft) this.aim(state);
    this.size = damp(this.size, this.distance < Infinity && this.distance > SHOWN_BEYOND ? 1 : 0, 8, seconds);
    this.yaw = damp(this.yaw, nearestAngle(this.bearing, this.yaw), 10, seconds);
    if (this.size === 0) return;
    const { focus } = this.stage;
    for (const side of SIDES) {
      const angle = this.yaw + side * 0.14 * this.size;
      this.beads
        .place(focus.x + Math.sin(angle) * 1.2, 0.8, focus.z + Math.cos(angle) * 1.2)
        .turn(this.yaw - side * 0.7)
        .scale(0.2 * this.size, 0.14, 0.62 * this.size)
        .tint(CRATE_BLUES.panel)
        .glow(0.2);
    }
  }

  private aim({ grid, hero, heroes, enemies, enemiesLeft, exit, cratesLeft, mode }: State): void {
    const { goal } = MODES[mode];
    this.heroCell = hero.cell;
    this.cratesLeft = cratesLeft;
    this.distance = Infinity;
    if (goal === 'crates') {
      for (let cell = grid.cells.indexOf(CRATE); cell !== -1; cell = grid.cells.indexOf(CRATE, cell + 1))
        this.consider(grid, cell);
    } else if (goal === 'survival') {
      for (const rival of heroes) if (rival.seat > 0 && !rival.isOut) this.consider(grid, rival.cell);
    } else if (enemiesLeft === 0) this.consider(grid, exit);
    else for (const enemy of enemies) if (enemy.mood !== 'gone') this.consider(grid, enemy.cell);
  }

  private consider(grid: Grid, cell: number): void {
    const x = worldX(grid, cell) - worldX(grid, this.heroCell);
    const z = worldZ(grid, cell) - worldZ(grid, this.heroCell);
    const distance = Math.sqrt(x * x + z * z);
    if (distance >= this.distance) return;
    this.distance = distance;
    this.bearing = Math.atan2(x, z);
  }
}
