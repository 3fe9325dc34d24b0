import { Euler, Vector3 } from 'three';
import { clamp, damp, lerp, type Part, type Stage } from '../../../sdk';
import { CELLS, columnOf, COLUMNS, isFull, landingCell, NONE, otherSide, sideToMove, SIZE } from '../board';
import { lastColumn } from '../notation';
import { isClosed, PERSON, seatToMove, type Seat, type State } from '../rules';
import { BASE_HEIGHT, COLUMN_X, COLUMN_Z, type Layout } from './layout';
import { marbleModel, placeRod, rodModel } from './models';
import { LATEST, REFUSAL, SIDE_LIGHTS } from './palette';
import type { Tower } from './tower';
import type { WinningLine } from './winning-line';

const REFUSAL_SECONDS = 0.6;
const FADE_RATE = 22;

/** The light that says where a marble will go and where the last one went: rings, plumb line and ghost. */
export class Guides {
  private readonly layout: Layout;
  private readonly line: WinningLine;
  private readonly tower: Tower;
  private readonly ownSeat: number | null;
  private readonly ghosts: Part;
  private readonly beams: Part;
  /** How far each cell's ghost has appeared. */
  private readonly ghostShown = new Float64Array(CELLS);
  /** How far each column's mark of a waiting move has appeared. */
  private readonly marked = new Float64Array(COLUMNS);
  private refusedColumn = NONE;
  private refusalLeft = 0;
  private isFading = false;

  constructor(stage: Stage, layout: Layout, line: WinningLine, tower: Tower, ownSeat: number | null) {
    this.ownSeat = ownSeat;
    this.layout = layout;
    this.line = line;
    this.tower = tower;
    this.ghosts = stage.add('ghost', marbleModel(), { blend: 'alpha', opacity: 0.3, roughness: 0.15, glow: 0.15 });
    this.beams = stage.add('beams', rodModel(), { blend: 'add', unlit: true });
  }

  refuse(column: number): void {
    this.refusedColumn = column;
    this.refusalLeft = REFUSAL_SECONDS;
  }

  /** Returns whether anything is changing. `isAllNew` says that the layout or the winning line has. */
  draw(state: State, isAllNew: boolean, seconds: number): boolean {
    this.refusalLeft = Math.max(0, this.refusalLeft - seconds);
    this.isFading = isAllNew;
    this.ghosts.clear();
    this.beams.clear();

    // While a marble falls, the eye should follow it and not the next.
    const isAiming = state.falling === NONE && !isClosed(state);
    const column = isAiming ? state.cursors[seatToMove(state)].column : NONE;
    this.lightRings(state, column, seconds);
    this.lightTiles(state, seconds);
    if (this.isFading) this.tower.drawCells();
    this.drawGhosts(state, column, seconds);
    this.drawWaiting(state, seconds);
    if (column !== NONE) this.drawPlumbLine(state, column);
    this.line.draw(this.beams);
    return this.isFading || this.refusalLeft > 0;
  }

  /** Online, an arrow points down at the player's own dish, and faces the camera. */
  drawPointer({ yaw, pitch }: { yaw: number; pitch: number }): void {
    if (this.ownSeat === null) return;
    const { dishes, spread } = this.layout;
    // From overhead there is no room above the dish, so it lies on the marbles.
    const [rise, near] = [lerp(2.2, -0.3, spread), lerp(1, 2.5, spread)];
    const dish = dishes[this.ownSeat as Seat];
    const inView = (x: number, y: number): Vector3 =>
      new Vector3(x, rise + y, near).applyEuler(new Euler(-pitch, yaw, 0, 'YXZ')).add(dish);
    for (const side of [-1, 1]) placeRod(this.beams, inView(0, 0), inView(0.55 * side, 0.6), 0.08);
  }

  private fade(value: number, target: number, seconds: number): number {
    if (value === target) return value;
    this.isFading = true;
    return damp(value, target, FADE_RATE, seconds);
  }

  private lightRings(state: State, aimed: number, seconds: number): void {
    const { board, falling } = state;
    const { lit, colors } = this.tower;
    const latestColumn = lastColumn(state.moves);
    const latest = latestColumn === NONE ? NONE : landingCell(board, latestColumn) - COLUMNS;
    for (let cell = 0; cell < CELLS; cell++) {
      const column = columnOf(cell);
      let color = colors[cell]!;
      let target = 0;
      if (column === this.refusedColumn && this.refusalLeft > 0) {
        color = REFUSAL;
        target = 1.5;
      } else if (falling !== NONE && column === latestColumn && cell >= falling) {
        color = SIDE_LIGHTS[board.cells[falling] === 1 ? 1 : 0];
        target = 0.6;
      } else if (this.line.shines[cell]! > 0) {
        color = LATEST;
        target = 0.5;
      } else if (column === aimed) {
        color = isFull(board, column) ? REFUSAL : SIDE_LIGHTS[sideToMove(board)];
        target = cell === landingCell(board, column) ? 1 : 0.5;
      } else if (cell === latest) {
        color = LATEST;
        target = 0.6;
      }
      this.isFading ||= color !== colors[cell];
      colors[cell] = color;
      lit[cell] = this.fade(lit[cell]!, target, seconds);
    }
  }

  /** A marble colours its tile, which tells its cell at a glance. */
  private lightTiles({ board, falling }: State, seconds: number): void {
    const { filled, fillColors } = this.tower;
    board.cells.forEach((side, cell) => {
      const color = side === NONE ? fillColors[cell]! : SIDE_LIGHTS[side];
      this.isFading ||= color !== fillColors[cell];
      fillColors[cell] = color;
      filled[cell] = this.fade(filled[cell]!, Number(side !== NONE && cell !== falling), seconds);
    });
  }

  private drawGhosts({ board }: State, aimed: number, seconds: number): void {
    const { layout, ghostShown } = this;
    const landing = aimed === NONE || isFull(board, aimed) ? NONE : landingCell(board, aimed);
    for (let cell = 0; cell < CELLS; cell++) {
      const shown = (ghostShown[cell] = this.fade(ghostShown[cell]!, cell === landing ? 1 : 0, seconds));
      if (shown === 0) continue;
      this.ghosts
        .place(...layout.marbleCentre(cell).toArray())
        .scale(lerp(0.6, 0.96, shown))
        .tint(this.tower.colors[cell]!)
        .alpha(shown);
    }
  }

  /** Small ghosts mark the moves that wait their turn, and the person's cursor while the other side has the marble. */
  private drawWaiting(state: State, seconds: number): void {
    const { layout, marked } = this;
    const seat = state.versus ? ((this.ownSeat as Seat | null) ?? otherSide(seatToMove(state))) : PERSON;
    const cursor = state.cursors[seat];
    const isWatching = seatToMove(state) !== seat && !isClosed(state);
    const side = state.computerSide === null ? null : otherSide(state.computerSide);
    const color = state.versus ? SIDE_LIGHTS[seat] : side === null ? LATEST : SIDE_LIGHTS[side];
    for (let column = 0; column < COLUMNS; column++) {
      const cursorSize = isWatching && column === cursor.column ? 0.35 : 0;
      const size = this.fade(marked[column]!, cursor.waiting.includes(column) ? 0.7 : cursorSize, seconds);
      marked[column] = size;
      if (size === 0) continue;
      const x = layout.trayX(Math.min(state.board.heights[column]!, SIZE - 1)) + COLUMN_X[column]! * layout.stepX;
      this.ghosts.place(x, layout.hoverY - 0.45, COLUMN_Z[column]! * layout.stepZ);
      this.ghosts.scale(size).tint(color).alpha(3);
    }
  }

  private drawPlumbLine({ board }: State, column: number): void {
    const { layout, beams } = this;
    const color = isFull(board, column) ? REFUSAL : SIDE_LIGHTS[sideToMove(board)];
    const strength = Math.min(1, 2 * this.tower.lit[column]!) * clamp(1 - 10 * layout.spread, 0, 1);
    if (strength === 0) return;
    beams.place(COLUMN_X[column]! * layout.stepX, BASE_HEIGHT, COLUMN_Z[column]! * layout.stepZ);
    beams.scale(0.028, layout.hoverY - BASE_HEIGHT, 0.028);
    beams.tint(color).alpha(0.8 * strength);
  }
}
