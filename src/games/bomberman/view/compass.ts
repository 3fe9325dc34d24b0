import { cellX, cellY, OffScreenArrow, placeChevron, worldX, worldZ, type Grid } from '../../../sdk';
import { CRATE } from '../level';
import { CRATE_BLUES } from '../models';
import { MODES } from '../modes';
import type { State } from '../state';
import type { Kit } from './kit';

const SHOWN_BEYOND = 7;

/** On a level that scrolls, a blue arrow by the hero points to the nearest thing left to do when none is close. */
export class Compass {
  private readonly kit: Kit;
  private readonly arrow = new OffScreenArrow();
  private target = { x: 0, z: 0 };
  private heroCell = -1;
  private cratesLeft = -1;
  /** The square of the distance to the target. */
  private nearest = Infinity;

  constructor(kit: Kit) {
    this.kit = kit;
  }

  draw(state: State, seconds: number): void {
    const { arrow } = this;
    const { stage, beads } = this.kit;
    if (state.heroes[0]!.cell !== this.heroCell || state.cratesLeft !== this.cratesLeft) this.aim(state);
    const isWanted = this.nearest < Infinity && this.nearest > SHOWN_BEYOND ** 2;
    if (!arrow.follow(stage.focus, this.target, isWanted, seconds)) return;
    placeChevron(beads, arrow.tip(stage.focus, 1.35, 0.8), arrow.yaw, 1.2 * arrow.shown, CRATE_BLUES.panel);
  }

  private aim({ grid, heroes, enemies, enemiesLeft, exit, cratesLeft, mode }: State): void {
    const { goal } = MODES[mode];
    this.heroCell = heroes[0]!.cell;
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
    this.target = { x: worldX(grid, cell), z: worldZ(grid, cell) };
  }
}
