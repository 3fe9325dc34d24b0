import { cellX, cellY, Pointer, worldX, worldZ, type Grid } from '../../../sdk';
import { CRATE } from '../level';
import { CRATE_BLUES } from '../models';
import { MODES } from '../modes';
import type { State } from '../state';
import type { Kit } from './kit';

const SHOWN_BEYOND = 7;

/** On a level that scrolls, a blue arrow by the hero points to the nearest thing left to do when none is close. */
export class Compass {
  private readonly kit: Kit;
  private readonly pointer = new Pointer(1.35, 0.8);
  private heroCell = -1;
  private cratesLeft = -1;
  /** The square of the distance to the target. */
  private nearest = Infinity;

  constructor(kit: Kit) {
    this.kit = kit;
  }

  draw(state: State, seconds: number): void {
    const { pointer } = this;
    const { stage, chevron } = this.kit;
    if (state.hero.cell !== this.heroCell || state.cratesLeft !== this.cratesLeft) this.aim(state);
    if (!pointer.follow(stage.focus, this.nearest < Infinity && this.nearest > SHOWN_BEYOND ** 2, seconds)) return;
    chevron.tip.copy(pointer.tip);
    chevron.yaw = pointer.heading.value;
    chevron.size = 1.2 * pointer.shown.value;
    chevron.place(CRATE_BLUES.panel);
  }

  private aim({ grid, hero, heroes, enemies, enemiesLeft, exit, cratesLeft, mode }: State): void {
    const { goal } = MODES[mode];
    this.heroCell = hero.cell;
    this.cratesLeft = cratesLeft;
    this.nearest = Infinity;
    if (goal === 'crates') {
      for (let cell = grid.cells.indexOf(CRATE); cell !== -1; cell = grid.cells.indexOf(CRATE, cell + 1))
        this.consider(grid, cell);
    } else if (goal === 'survival') {
      for (const rival of heroes) if (rival.seat > 0 && !rival.isOut) this.consider(grid, rival.cell);
    } else if (enemiesLeft === 0) this.consider(grid, exit);
    else for (const enemy of enemies) if (enemy.mood !== 'gone') this.consider(grid, enemy.cell);
  }

  private consider(grid: Grid, cell: number): void {
    const across = cellX(grid, cell) - cellX(grid, this.heroCell);
    const down = cellY(grid, cell) - cellY(grid, this.heroCell);
    const squared = across * across + down * down;
    if (squared >= this.nearest) return;
    this.nearest = squared;
    this.pointer.target.set(worldX(grid, cell), 0, worldZ(grid, cell));
  }
}
