import { Color } from 'three';
import { clamp, easeInOut, easeOut, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { fallsAt, WARNING_TICKS } from '../closing';
import { MARK_COLORS } from '../colors';
import type { Forecast } from '../forecast';
import { BOMB, CRATE } from '../level';
import { markModel } from '../models';
import { FUSE_TICKS, type State } from '../state';
import type { DrawContext } from './context';
import { throb } from './layout';

const WARNING = new Color(MARK_COLORS.blast);
const EMBER = new Color(0xff6400);
const DOOM = new Color(MARK_COLORS.wall);

/** Hazard stripes on every cell that a blast will reach or a wall will fall on. */
export class Marks {
  private readonly context: DrawContext;
  private readonly part: Part;

  constructor(context: DrawContext) {
    this.context = context;
    this.part = context.stage.add('marks', markModel(), { blend: 'alpha', unlit: true });
  }

  draw(state: State, forecast: Forecast): void {
    const { grid, closing } = state;
    this.part.clear();
    const { lead } = this.context;
    for (const { cell, ticks, bomb } of forecast.burns) {
      if (!bomb || ticks !== forecast.firstAt[cell] || (cell === bomb.cell && grid.cells[cell] === BOMB)) continue;
      const urgency = clamp((FUSE_TICKS - ticks + lead) / FUSE_TICKS, 0, 1);
      const grown = easeOut(bomb.laid ? ((FUSE_TICKS - bomb.fuse + lead) / FUSE_TICKS) * 12 : 1);
      this.place(grid, cell, urgency, grown, WARNING.clone().lerp(EMBER, easeInOut(urgency * 2 - 1) * 0.85));
    }
    for (let index = state.closed; index < closing.length; index++) {
      const urgency = 1 - (fallsAt(state, index) - state.clock - lead) / WARNING_TICKS;
      if (urgency <= 0) break;
      this.place(grid, closing[index]!, urgency, easeOut(urgency * 8), DOOM);
    }
  }

  private place(grid: Grid, cell: number, urgency: number, grown: number, color: Color): void {
    const { stage, presence } = this.context;
    const size = grown * presence;
    const strength = size * (stage.mayFlash ? 0.8 + 0.2 * throb(urgency) : 0.9);
    // On a crate the mark leaves the frame bare, or the cell would look open.
    const onCrate = grid.cells[cell] === CRATE;
    this.part
      .place(worldX(grid, cell), onCrate ? 0.6 : 0.02, worldZ(grid, cell))
      .scale(size * (onCrate ? 0.6 : 1))
      .tint(color)
      .alpha(strength * (onCrate ? 0.9 : 1));
  }
}
