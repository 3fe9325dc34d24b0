import { clamp, damp, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CELLS, columnOf, COLUMNS, isFull, landingCell, levelOf, NONE, otherSide, sideToMove, SIZE } from '../board';
import { lastColumn } from '../notation';
import { COMPUTER, isClosed, PERSON, seatToMove, type State } from '../rules';
import { BASE_HEIGHT, columnX, columnZ, type Layout } from './layout';
import { marbleModel, rodModel } from './models';
import { LATEST, REFUSAL, SIDE_LIGHTS } from './palette';
import type { Tower } from './tower';
import type { WinningLine } from './winning-line';

const REFUSAL_SECONDS = 0.6;
const FADE_RATE = 22;

/** The light that says where a marble will go and where the last one went: rings, plumb line and ghost. */
export class Guides {
  private readonly layout: Layout;
  private readonly tower: Tower;
  private readonly ghosts: Part;
  private readonly beams: Part;
  /** How far each cell's ghost has appeared. */
  private readonly haunted = new Float64Array(CELLS);
  /** How far each column's mark of a waiting move has appeared. */
  private readonly marked = new Float64Array(COLUMNS);
  private refusedColumn = NONE;
  private refusalLeft = 0;
  private isChanging = false;

  constructor(stage: Stage, layout: Layout, tower: Tower) {
    this.layout = layout;
    this.tower = tower;
    this.ghosts = stage.add('ghost', marbleModel(), { blend: 'alpha', opacity: 0.24, roughness: 0.15, glow: 0.15 });
    this.beams = stage.add('beams', rodModel(), { blend: 'add', unlit: true });
  }

  refuse(column: number): void {
    this.refusedColumn = column;
    this.refusalLeft = REFUSAL_SECONDS;
  }

  /** Returns whether anything is still changing. */
  draw(state: State, line: WinningLine, seconds: number): boolean {
    this.refusalLeft = Math.max(0, this.refusalLeft - seconds);
    this.isChanging = this.refusalLeft > 0;
    this.ghosts.clear();
    this.beams.clear();

    // While a marble falls, the eye should follow it and not the next.
    const isAiming = state.falling === NONE && !isClosed(state);
    const column = isAiming ? state.cursors[seatToMove(state)].column : NONE;
    this.lightRings(state, line, column, seconds);
    this.drawGhosts(state, column, seconds);
    this.drawWaiting(state, seconds);
    if (column !== NONE) this.drawPlumbLine(state, column);
    line.draw(this.beams);
    return this.isChanging;
  }

  private approach(value: number, target: number, seconds: number): number {
    const next = damp(value, target, FADE_RATE, seconds);
    this.isChanging ||= next !== target;
    return next;
  }

  private lightRings(state: State, line: WinningLine, aimed: number, seconds: number): void {
    const { board, falling } = state;
    const { lit, colors } = this.tower;
    const latestColumn = lastColumn(state.moves);
    const latest = latestColumn === NONE ? NONE : landingCell(board, latestColumn) - COLUMNS;
    for (let cell = 0; cell < CELLS; cell++) {
      const column = columnOf(cell);
      const color = colors[cell]!;
      let target = 0;
      if (column === this.refusedColumn && this.refusalLeft > 0) {
        color.copy(REFUSAL);
        target = 1.5;
      } else if (falling !== NONE && column === latestColumn && cell >= falling) {
        color.copy(SIDE_LIGHTS[board.cells[falling] === 1 ? 1 : 0]);
        target = 0.6;
      } else if (line.shine(cell) > 0) {
        color.copy(LATEST);
        target = 0.5;
      } else if (column === aimed) {
        color.copy(isFull(board, column) ? REFUSAL : SIDE_LIGHTS[sideToMove(board)]);
        target = cell === landingCell(board, column) ? 1 : 0.5;
      } else if (cell === latest) {
        color.copy(LATEST);
        target = 0.6;
      }
      lit[cell] = this.approach(lit[cell]!, target, seconds);
    }
    this.tower.drawRings(mix(line.restBrightness, 1, 0.25));
  }

  private drawGhosts({ board }: State, aimed: number, seconds: number): void {
    const { layout, haunted } = this;
    const landing = aimed === NONE || isFull(board, aimed) ? NONE : landingCell(board, aimed);
    for (let cell = 0; cell < CELLS; cell++) {
      const shown = (haunted[cell] = this.approach(haunted[cell]!, cell === landing ? 1 : 0, seconds));
      if (shown === 0) continue;
      const level = levelOf(cell);
      this.ghosts
        .place(layout.cellX(cell), layout.marbleY(level), columnZ(cell))
        .scale(mix(0.6, 0.96, shown))
        .tint(this.tower.colors[cell]!)
        .alpha(shown);
    }
  }

  /** Small ghosts mark the moves that wait their turn, and the person's cursor while the computer has the marble. */
  private drawWaiting(state: State, seconds: number): void {
    const { layout, marked } = this;
    const cursor = state.cursors[PERSON];
    const isWatching = seatToMove(state) === COMPUTER && !isClosed(state);
    const color = state.computerSide === null ? LATEST : SIDE_LIGHTS[otherSide(state.computerSide)];
    for (let column = 0; column < COLUMNS; column++) {
      const cursorSize = isWatching && column === cursor.column ? 0.35 : 0;
      const size = this.approach(marked[column]!, cursor.waiting.includes(column) ? 0.7 : cursorSize, seconds);
      marked[column] = size;
      if (size === 0) continue;
      const x = layout.gridX(Math.min(state.board.heights[column]!, SIZE - 1)) + columnX(column);
      this.ghosts.place(x, layout.hoverY - 0.65, columnZ(column));
      this.ghosts.scale(size).tint(color).alpha(3);
    }
  }

  private drawPlumbLine({ board }: State, column: number): void {
    const { layout, beams } = this;
    const color = isFull(board, column) ? REFUSAL : SIDE_LIGHTS[sideToMove(board)];
    const strength = Math.min(1, 2 * this.tower.lit[column]!) * clamp(1 - 10 * layout.spread);
    if (strength === 0) return;
    beams.place(columnX(column), BASE_HEIGHT, columnZ(column));
    beams.scale(0.018, layout.hoverY - BASE_HEIGHT, 0.018);
    beams.tint(color).alpha(0.8 * strength);
  }
}
