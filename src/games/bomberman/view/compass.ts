import { cellsWhere, cellX, cellY, cheapest, OffScreenArrow, placeChevron, worldX, worldZ } from '../../../sdk';
import { CRATE_BLUES } from '../colors';
import { CRATE } from '../level';
import { MODES } from '../modes';
import type { State } from '../state';
import type { DrawContext } from './context';

const SHOWN_BEYOND = 7;

/** The cells of what is left to do. */
function goalsOf({ grid, heroes, enemies, enemiesLeft, exit, mode }: State, own: number): number[] {
  const { goal } = MODES[mode];
  if (goal === 'crates') return cellsWhere(grid, (cell) => grid.cells[cell] === CRATE);
  if (goal === 'survival') return heroes.filter(({ seat, isOut }) => seat !== own && !isOut).map(({ cell }) => cell);
  return enemiesLeft === 0 ? [exit] : enemies.filter(({ mood }) => mood !== 'gone').map(({ cell }) => cell);
}

/** On a level that scrolls, a blue arrow by the hero points to the nearest thing left to do when none is close. */
export class Compass {
  private readonly context: DrawContext;
  private readonly arrow = new OffScreenArrow();
  private target = { x: 0, z: 0 };
  private heroCell = -1;
  private cratesLeft = -1;
  private isFar = false;

  constructor(context: DrawContext) {
    this.context = context;
  }

  draw(state: State, seconds: number): void {
    const { arrow } = this;
    const { stage, beads, followedSeat } = this.context;
    if (state.heroes[followedSeat]!.cell !== this.heroCell || state.cratesLeft !== this.cratesLeft) this.aim(state);
    if (!arrow.follow(stage.focus, this.target, this.isFar, seconds)) return;
    placeChevron(beads, arrow.tip(stage.focus, 1.35, 0.8), arrow.yaw, 1.2 * arrow.shown, CRATE_BLUES.panel);
  }

  private aim(state: State): void {
    const { grid } = state;
    const { followedSeat } = this.context;
    const from = (this.heroCell = state.heroes[followedSeat]!.cell);
    this.cratesLeft = state.cratesLeft;
    const squaredTo = (cell: number): number =>
      (cellX(grid, cell) - cellX(grid, from)) ** 2 + (cellY(grid, cell) - cellY(grid, from)) ** 2;
    const goals = goalsOf(state, followedSeat);
    this.isFar = false;
    if (goals.length === 0) return;
    const nearest = cheapest(goals, squaredTo);
    this.isFar = squaredTo(nearest) > SHOWN_BEYOND ** 2;
    this.target = { x: worldX(grid, nearest), z: worldZ(grid, nearest) };
  }
}
