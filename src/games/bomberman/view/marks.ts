import { Color } from 'three';
import { clamp, easeInOut, easeOut, worldX, worldZ, type Grid, type Part } from '../../../sdk';
import { fallsAt, WARNING_TICKS } from '../closing';
import type { Forecast } from '../forecast';
import { BOMB, CRATE } from '../level';
import { markModel } from '../models';
import { FUSE_TICKS, type Bomb, type State } from '../state';
import type { Kit } from './kit';
import { throb } from './layout';

const WARNING = new Color(0xffd21e);
const EMBER = new Color(0xff6400);
const DOOM = new Color(0xff2050);

/** Hazard stripes on every cell that a blast will reach or a wall will fall on. */
export class Marks {
  private readonly kit: Kit;
  private readonly part: Part;

  // Of the mark being placed.
  private readonly color = new Color();
  private grown = 0;
  private urgency = 0;

  constructor(kit: Kit) {
    this.kit = kit;
    this.part = kit.stage.add('marks', markModel(), { blend: 'alpha', unlit: true });
  }

  draw(state: State, forecast: Forecast): void {
    const { grid, closing } = state;
    this.part.clear();
    for (let index = 0; index < forecast.count; index++) {
      const cell = forecast.cells[index]!;
      const ticks = forecast.ticks[index]!;
      const bomb = forecast.bombs[forecast.causes[index]!]!;
      if (ticks !== forecast.firstAt[cell] || (cell === bomb.cell && grid.cells[cell] === BOMB)) continue;
      this.warnOfBlast(bomb, ticks);
      this.place(grid, cell);
    }
    for (let index = state.closed; index < closing.length && this.warnOfWall(state, index); index++) {
      this.place(grid, closing[index]!);
    }
  }

  private warnOfBlast({ laid, fuse }: Bomb, ticks: number): void {
    const { lead } = this.kit;
    this.urgency = clamp((FUSE_TICKS - ticks + lead) / FUSE_TICKS, 0, 1);
    this.grown = easeOut(laid ? ((FUSE_TICKS - fuse + lead) / FUSE_TICKS) * 12 : 1);
    this.color.lerpColors(WARNING, EMBER, easeInOut(this.urgency * 2 - 1) * 0.85);
  }

  /** Returns whether it is time to. */
  private warnOfWall(state: State, index: number): boolean {
    this.urgency = 1 - (fallsAt(state, index) - state.clock - this.kit.lead) / WARNING_TICKS;
    this.grown = easeOut(this.urgency * 8);
    this.color.copy(DOOM);
    return this.urgency > 0;
  }

  private place(grid: Grid, cell: number): void {
    const { stage, presence } = this.kit;
    const size = this.grown * presence;
    const strength = size * (stage.calm ? 0.9 : 0.8 + 0.2 * throb(this.urgency));
    // On a crate the mark leaves the frame bare, or the cell would look open.
    const onCrate = grid.cells[cell] === CRATE;
    this.part
      .place(worldX(grid, cell), onCrate ? 0.6 : 0.02, worldZ(grid, cell))
      .scale(size * (onCrate ? 0.6 : 1))
      .tint(this.color)
      .alpha(strength * (onCrate ? 0.9 : 1));
  }
}
