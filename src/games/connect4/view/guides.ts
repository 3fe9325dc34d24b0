import { damp, easeOut, mix } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CELLS, columnOf, COLUMNS, isFinished, isFull, landingCell, levelOf, NONE, sideToMove } from '../board';
import { lastColumn } from '../notation';
import { COMPUTER, PERSON, seatToMove, type State } from '../rules';
import { BASE_HEIGHT, columnX, columnZ, HOVER_LEVEL, RING_RADIUS, type Layout } from './layout';
import { haloModel, marbleModel, rodModel } from './models';
import { LATEST, REFUSAL, SIDE_LIGHTS } from './palette';
import type { Tower } from './tower';
import type { WinningLine } from './winning-line';

const RIPPLE_SECONDS = 0.5;
const REFUSAL_SECONDS = 0.6;
const FADE_RATE = 22;

/** The light that says where a marble will go and where the last one went: rings, plumb line, ghost and ripple. */
export class Guides {
  private readonly layout: Layout;
  private readonly tower: Tower;
  private readonly ghosts: Part;
  private readonly halos: Part;
  private readonly beams: Part;
  /** How far each cell's ghost has appeared. */
  private readonly haunted = new Float64Array(CELLS);
  /** How far each column's mark of a waiting move has appeared. */
  private readonly marked = new Float64Array(COLUMNS);
  private rippleCell = NONE;
  private rippleLeft = 0;
  private refusedColumn = NONE;
  private refusalLeft = 0;
  private isChanging = false;

  constructor(stage: Stage, layout: Layout, tower: Tower) {
    this.layout = layout;
    this.tower = tower;
    this.ghosts = stage.add('ghost', marbleModel(), { blend: 'alpha', opacity: 0.36, roughness: 0.2, glow: 0.12 });
    this.halos = stage.add('halos', haloModel(), { blend: 'add', unlit: true, side: 'both' });
    this.beams = stage.add('beams', rodModel(), { blend: 'add', unlit: true });
  }

  ripple(cell: number): void {
    this.rippleCell = cell;
    this.rippleLeft = RIPPLE_SECONDS;
  }

  refuse(column: number): void {
    this.refusedColumn = column;
    this.refusalLeft = REFUSAL_SECONDS;
  }

  /** Returns whether anything is still changing. */
  draw(state: State, line: WinningLine, seconds: number): boolean {
    this.rippleLeft = Math.max(0, this.rippleLeft - seconds);
    this.refusalLeft = Math.max(0, this.refusalLeft - seconds);
    this.isChanging = this.rippleLeft + this.refusalLeft > 0;
    this.ghosts.clear();
    this.halos.clear();
    this.beams.clear();

    // While a marble falls, the eye should follow it and not the next.
    const isAiming = state.falling === NONE && !isFinished(state.board);
    const column = isAiming ? state.cursors[seatToMove(state)].column : NONE;
    this.lightRings(state, line, column, seconds);
    this.drawGhosts(state, column, seconds);
    this.drawWaiting(state, seconds);
    if (column !== NONE) this.drawPlumbLine(state, column);
    if (this.rippleLeft > 0) this.drawRipple();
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
        .place(columnX(cell), layout.marbleY(level), columnZ(cell))
        .scale(layout.size(level) * mix(0.6, 0.96, shown))
        .tint(this.tower.colors[cell]!)
        .alpha(shown);
    }
  }

  /** Marks the moves that wait their turn, and the person's own cursor while the computer has the marble. */
  private drawWaiting(state: State, seconds: number): void {
    const { layout, marked } = this;
    const cursor = state.cursors[PERSON];
    const y = layout.marbleY(HOVER_LEVEL) - 0.75 * (1 - layout.fold);
    const color = state.computerSide === null ? LATEST : SIDE_LIGHTS[state.computerSide === 0 ? 1 : 0];
    for (let column = 0; column < COLUMNS; column++) {
      const shown = (marked[column] = this.approach(marked[column]!, cursor.waiting.includes(column) ? 1 : 0, seconds));
      if (shown === 0) continue;
      this.ghosts
        .place(columnX(column), y, columnZ(column))
        .scale(0.6 * shown)
        .tint(color)
        .alpha(2);
    }
    if (seatToMove(state) === COMPUTER && !isFinished(state.board)) {
      this.halos.place(columnX(cursor.column), y, columnZ(cursor.column)).scale(0.34).tint(color).alpha(0.7);
    }
  }

  private drawPlumbLine({ board }: State, column: number): void {
    const { layout } = this;
    const color = isFull(board, column) ? REFUSAL : SIDE_LIGHTS[sideToMove(board)];
    const strength = Math.min(1, 2 * this.tower.lit[column]!);
    const height = layout.marbleY(HOVER_LEVEL) - BASE_HEIGHT;
    const x = columnX(column);
    const z = columnZ(column);
    const standing = strength * (1 - layout.fold);
    this.beams
      .place(x, BASE_HEIGHT, z)
      .scale(0.02, height, 0.02)
      .tint(color)
      .alpha(0.8 * standing);
    this.beams
      .place(x, BASE_HEIGHT, z)
      .scale(0.3, height, 0.3)
      .tint(color)
      .alpha(0.035 * standing);
    if (layout.fold > 0) {
      this.halos
        .place(x, layout.gridY(0), z)
        .scale(0.8)
        .tint(color)
        .alpha(strength * layout.fold);
    }
  }

  private drawRipple(): void {
    const { layout, rippleCell } = this;
    const level = levelOf(rippleCell);
    const spread = easeOut(1 - this.rippleLeft / RIPPLE_SECONDS);
    this.halos
      .place(columnX(rippleCell), layout.gridY(level) + 0.02, columnZ(rippleCell))
      .scale(RING_RADIUS * layout.size(level) + spread * 0.9)
      .tint(this.tower.colors[rippleCell]!)
      .alpha(1 - spread);
  }
}
