import { Color } from 'three';
import { worldX, worldZ, type Grid } from '../../../core/grid';
import { clamp, easeInOut, easeOut } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { fallsAt, WARNING_TICKS } from '../closing';
import type { Forecast } from '../forecast';
import { BOMB, CRATE } from '../level';
import { markModel } from '../models';
import { FUSE_TICKS, type State } from '../state';
import { throb } from './layout';

const WARNING = new Color(0xffd21e);
const EMBER = new Color(0xff6400);
const DOOM = new Color(0xff2050);

/** Hazard stripes on every cell that a blast will reach or a wall will fall on. */
export class Marks {
  private readonly stage: Stage;
  private readonly part: Part;
  private readonly color = new Color();

  constructor(stage: Stage) {
    this.stage = stage;
    this.part = stage.add('marks', markModel(), { blend: 'alpha', unlit: true });
  }

  /** `lead` is how far the picture is ahead of the state, in ticks, and `left` shrinks the marks as a level ends. */
  draw(state: State, forecast: Forecast, lead: number, left: number): void {
    const { grid, closing, clock } = state;
    this.part.clear();
    for (let index = 0; index < forecast.count; index++) {
      const cell = forecast.cells[index]!;
      const ticks = forecast.ticks[index]!;
      const bomb = forecast.bombs[forecast.causes[index]!]!;
      if (ticks !== forecast.firstAt[cell] || (cell === bomb.cell && grid.cells[cell] === BOMB)) continue;
      const burnt = clamp((FUSE_TICKS - ticks + lead) / FUSE_TICKS);
      const grown = bomb.laid ? easeOut(((FUSE_TICKS - bomb.fuse + lead) / FUSE_TICKS) * 12) : 1;
      this.color.lerpColors(WARNING, EMBER, easeInOut(burnt * 2 - 1) * 0.85);
      this.place(grid, cell, grown * left, burnt);
    }
    this.color.copy(DOOM);
    for (let index = state.closed; index < closing.length; index++) {
      const near = 1 - (fallsAt(state, index) - clock - lead) / WARNING_TICKS;
      if (near <= 0) break;
      this.place(grid, closing[index]!, easeOut(near * 8) * left, near);
    }
  }

  private place(grid: Grid, cell: number, size: number, urgency: number): void {
    const strength = size * (this.stage.calm ? 0.9 : 0.8 + 0.2 * throb(urgency));
    // On a crate the mark leaves the frame bare, or the cell would look open.
    const onCrate = grid.cells[cell] === CRATE;
    this.part
      .place(worldX(grid, cell), onCrate ? 0.6 : 0.02, worldZ(grid, cell))
      .scale(size * (onCrate ? 0.6 : 1))
      .tint(this.color)
      .alpha(strength * (onCrate ? 0.9 : 1));
  }
}
