import { Color, Vector3 } from 'three';
import { clamp, damp, easeInOut, easeOut, lerp, randomBetween, wobble, type Part, type Stage } from '../../../sdk';
import { CELLS, columnOf, createBoard, landingCell, levelOf, NONE, place, COLUMNS, isFull, type Side } from '../board';
import { FALL_TICKS, isClosed, seatToMove, type State } from '../rules';
import { COLUMN_X, COLUMN_Z, MARBLE_RADIUS, SPARE_SIZE, type Layout } from './layout';
import { dishSlots, marbleModel } from './models';
import { amberGlass, tealGlass } from './textures';
import type { WinningLine } from './winning-line';

/** The stops on a marble's journey. */
const IN_DISH = -1;
const IN_HAND = 0;
const SEATED = 1;

const FLIGHT_SECONDS = 0.42;
const LIFT_SECONDS = 0.3;
const SETTLE_SECONDS = 0.42;
const RATTLE_SECONDS = 0.45;
const STEER_RATE = 24;
const CATCH_UP_RATE = 30;
const DISH_BRIGHTNESS = 0.52;
const NUMBERS = Array.from({ length: CELLS }, (_, number) => number);

interface Marble {
  readonly side: Side;
  /** From `IN_DISH` through `IN_HAND` to `SEATED`. */
  journey: number;
  /** The cell that it fills, or last filled. */
  cell: number;
  /** Its place across the board in cells, which trails the cursor. */
  x: number;
  z: number;
  /** The tray that it hangs over when the trays are spread. */
  level: number;
  /** Its place in its dish. */
  readonly slot: Vector3;
  readonly position: Vector3;
  /** What is left of the jump that it would make when dropped before it has reached the cursor. */
  readonly lag: Vector3;
  readonly yaw: number;
  readonly tilt: number;
  settleLeft: number;
  rattleLeft: number;
}

/** The cell that the cursor marble would fill, or the top one of a full column. */
export function aimedCell(state: State): number {
  const { column } = state.cursors[seatToMove(state)];
  return landingCell(state.board, column) - (isFull(state.board, column) ? COLUMNS : 0);
}

function cellsOf(moves: string): number[] {
  const board = createBoard();
  return Array.from(moves, (digit) => place(board, Number.parseInt(digit, 16)));
}

/** All 64 marbles, numbered by the move that plays them. Each travels from its dish to the cursor and into a cell. */
export class Marbles {
  private readonly layout: Layout;
  private readonly line: WinningLine;
  private readonly parts: readonly Part[];
  private readonly marbles: Marble[];
  /** The marbles that moved in the last frame. Those at rest are placed before them, and kept from frame to frame. */
  private moving: number[] | null = null;
  private keptBySide = [0, 0];
  private moves: string;

  constructor(stage: Stage, layout: Layout, line: WinningLine, state: State) {
    this.layout = layout;
    this.line = line;
    const model = marbleModel();
    // Some metalness takes away the flat, lit side that would make them look like plastic.
    const glass = { roughness: 0.07, metalness: 0.55, glass: 1, shadow: false, ballRadius: MARBLE_RADIUS };
    this.parts = [
      stage.add('amber marbles', model, { ...glass, map: amberGlass(stage) }),
      stage.add('teal marbles', model, { ...glass, map: tealGlass(stage) }),
    ];

    this.moves = state.moves;
    const cells = cellsOf(state.moves);
    const slots = dishSlots();
    this.marbles = NUMBERS.map((number) => {
      const cell = cells[number] ?? NONE;
      const over = cell === NONE ? aimedCell(state) : cell;
      return {
        journey: this.destination(number, state),
        cell,
        x: COLUMN_X[over]!,
        z: COLUMN_Z[over]!,
        level: levelOf(over),
        side: number % 2 === 0 ? 0 : 1,
        slot: slots[number >> 1]!,
        position: new Vector3(),
        lag: new Vector3(),
        yaw: randomBetween(stage.random, 0, 6),
        tilt: randomBetween(stage.random, -0.6, 0.6),
        settleLeft: 0,
        rattleLeft: 0,
      };
    });
  }

  /** Where the marble of a move was last drawn. */
  positionOf(number: number): Vector3 {
    return this.marbles[number]!.position;
  }

  /** Whether the marble of a move is still on its way from the dish. */
  isArriving(number: number): boolean {
    return this.marbles[number]!.journey < IN_HAND;
  }

  /** Sends each marble to the cell that the state gives it, since a predicted move may turn out to be another. */
  private follow({ moves, falling }: State): void {
    if (moves === this.moves) return;
    for (const [number, cell] of cellsOf(moves).entries()) {
      const isNewlyFalling = cell === falling && number >= this.moves.length;
      if (isNewlyFalling || cell !== this.marbles[number]!.cell) this.drop(number, cell);
    }
    this.moves = moves;
  }

  private drop(number: number, cell: number): void {
    const marble = this.marbles[number]!;
    Object.assign(marble, {
      cell,
      journey: IN_HAND,
      x: COLUMN_X[cell]!,
      z: COLUMN_Z[cell]!,
      level: levelOf(cell),
      rattleLeft: 0,
    });
    marble.lag.copy(marble.position);
    this.locate(marble);
    marble.lag.sub(marble.position);
  }

  /** Found by cell, since the next marble may have been dropped on the same tick. */
  land(cell: number, state: State): void {
    this.follow(state);
    const marble = this.marbles.find((candidate) => candidate.cell === cell && candidate.journey >= IN_HAND);
    if (marble) Object.assign(marble, { journey: SEATED, settleLeft: SETTLE_SECONDS });
  }

  /** Shakes the cursor marble, and the marbles of a column if one is given. */
  rattle(state: State, column = NONE): void {
    this.marbles.forEach((marble, number) => {
      const isInColumn = number < state.board.marbles && columnOf(marble.cell) === column;
      if (isInColumn || number === state.board.marbles) marble.rattleLeft = RATTLE_SECONDS;
    });
  }

  /** Returns whether any marble moved. `isAllNew` says that the layout or the winning line has changed. */
  draw(state: State, isAllNew: boolean, alpha: number, seconds: number): boolean {
    const { marbles, parts } = this;
    this.follow(state);
    const moving = NUMBERS.filter((number) => !this.isAtRest(number, state));
    if (isAllNew || moving.join() !== this.moving?.join()) {
      for (const part of parts) part.clear();
      for (const number of NUMBERS) if (!moving.includes(number)) this.show(marbles[number]!);
      this.keptBySide = parts.map(({ count }) => count);
    } else parts.forEach((part, side) => part.clear(this.keptBySide[side]));
    this.moving = moving;
    for (const number of moving) {
      this.move(number, state, alpha, seconds);
      this.show(marbles[number]!);
    }
    return moving.length > 0;
  }

  private isAtRest(number: number, state: State): boolean {
    const { journey, cell, x, z, level, lag, settleLeft, rattleLeft } = this.marbles[number]!;
    if (journey !== this.destination(number, state) || settleLeft + rattleLeft > 0) return false;
    if (lag.x !== 0 || lag.y !== 0 || lag.z !== 0) return false;
    if (journey !== IN_HAND) return journey === IN_DISH || cell !== state.falling;
    const aimed = aimedCell(state);
    return x === COLUMN_X[aimed]! && z === COLUMN_Z[aimed]! && level === levelOf(aimed);
  }

  private destination(number: number, state: State): number {
    const { board } = state;
    if (number < board.marbles) return SEATED;
    return number === board.marbles && !isClosed(state) ? IN_HAND : IN_DISH;
  }

  private move(number: number, state: State, alpha: number, seconds: number): void {
    const marble = this.marbles[number]!;
    const destination = this.destination(number, state);
    if (destination === SEATED && marble.cell === state.falling) {
      marble.journey = clamp((state.fallTicks + alpha) / FALL_TICKS[levelOf(marble.cell)]!, 0, 0.999);
    } else {
      // A review puts marbles back without dropping them.
      if (destination === SEATED) {
        marble.x = COLUMN_X[marble.cell]!;
        marble.z = COLUMN_Z[marble.cell]!;
        marble.level = levelOf(marble.cell);
      }
      const reach = seconds / (marble.journey > IN_HAND ? LIFT_SECONDS : FLIGHT_SECONDS);
      marble.journey = clamp(destination, marble.journey - reach, marble.journey + reach);
    }

    if (destination === IN_HAND && marble.journey <= IN_HAND) this.steer(marble, aimedCell(state), seconds);
    for (const axis of ['x', 'y', 'z'] as const) marble.lag[axis] = damp(marble.lag[axis], 0, CATCH_UP_RATE, seconds);
    marble.settleLeft = Math.max(0, marble.settleLeft - seconds);
    marble.rattleLeft = Math.max(0, marble.rattleLeft - seconds);
  }

  private steer(marble: Marble, cell: number, seconds: number): void {
    marble.x = damp(marble.x, COLUMN_X[cell]!, STEER_RATE, seconds);
    marble.z = damp(marble.z, COLUMN_Z[cell]!, STEER_RATE, seconds);
    marble.level = damp(marble.level, levelOf(cell), STEER_RATE, seconds);
  }

  private locate({ side, journey, cell, x, z, level, slot, position }: Marble): void {
    const { layout } = this;
    const aside = layout.cursorAside * (1 - clamp(journey, 0, 1) ** 2);
    const overX = layout.trayX(level) + x * layout.stepX + aside;
    const overZ = z * layout.stepZ - aside;
    if (journey > IN_HAND) {
      position.set(overX, lerp(layout.hoverY, layout.marbleY[levelOf(cell)]!, journey * journey), overZ);
      return;
    }
    // It climbs before it crosses, and so clears the tower.
    const flown = journey - IN_DISH;
    position.addVectors(layout.dishes[side], slot);
    if (flown === 0) return;
    const crossed = easeInOut(flown * flown);
    position.x = lerp(position.x, overX, crossed);
    position.y = lerp(position.y, layout.hoverY, easeOut(easeInOut(flown)));
    position.z = lerp(position.z, overZ, crossed);
  }

  private show(marble: Marble): void {
    const { position, journey, settleLeft, rattleLeft } = marble;
    this.locate(marble);
    position.add(marble.lag);
    position.x += wobble(1 - rattleLeft / RATTLE_SECONDS, 3) * (journey === SEATED ? 0.07 : 0.3);
    const settled = 1 - settleLeft / SETTLE_SECONDS;
    const bounce = Math.abs(Math.sin(settled ** 1.5 * 3 * Math.PI)) * (1 - settled) ** 2;
    const squash = 0.16 * Math.max(0, 1 - settled * 7);
    position.y += 0.42 * bounce - squash * MARBLE_RADIUS;
    this.place(marble, journey > IN_HAND && journey < SEATED ? 0.12 * journey : -squash);
  }

  /** A `stretch` below 0 squashes it. */
  private place({ side, cell, position, journey, yaw, tilt, settleLeft }: Marble, stretch: number): void {
    const { line } = this;
    const shine = journey === SEATED ? line.shines[cell]! : 0;
    // From overhead only its size can say that a marble is in the air.
    const lifted = 0.25 * this.layout.spread * (1 - journey * journey);
    const taken = clamp(journey - IN_DISH, 0, 1);
    const size = lerp(SPARE_SIZE, 1, taken) + 0.14 * shine + lifted;
    const inPlay = lerp(DISH_BRIGHTNESS, 1, taken);
    const width = size * (1 - stretch / 2);
    this.parts[side]!.place(position.x, position.y, position.z)
      .turn(yaw + 2 * (position.x + position.z) + journey * 3, tilt)
      .scale(width, size * (1 + stretch), width)
      .glow(0.035 * inPlay + 0.17 * shine + 0.2 * (settleLeft / SETTLE_SECONDS) ** 2)
      .tint(new Color().setScalar(inPlay * lerp(line.restBrightness, 1, clamp(shine, 0, 1))));
  }
}
