import { Color, Vector3 } from 'three';
import { randomBetween } from '../../../core/random';
import { clamp, damp, easeInOut, easeOut, mix, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import type { Stage } from '../../../stage/stage';
import { CELLS, columnOf, createBoard, landingCell, levelOf, NONE, place, COLUMNS, isFull, type Side } from '../board';
import { FALL_TICKS, isClosed, seatToMove, type State } from '../rules';
import { columnX, columnZ, MARBLE_RADIUS, type Layout } from './layout';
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
const DISH_BRIGHTNESS = 0.52;

interface Marble {
  readonly side: Side;
  /** From `IN_DISH` through `IN_HAND` to `SEATED`. */
  journey: number;
  /** The cell that it fills, or last filled. */
  cell: number;
  /** Its place across the board, which trails the cursor. */
  x: number;
  z: number;
  /** The grid that it hangs over when the grids are spread. */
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
function aimedCell(state: State): number {
  const { column } = state.cursors[seatToMove(state)];
  return landingCell(state.board, column) - (isFull(state.board, column) ? COLUMNS : 0);
}

/** All 64 marbles, numbered by the move that plays them. Each travels from its dish to the cursor and into a cell. */
export class Marbles {
  private readonly layout: Layout;
  private readonly parts: readonly Part[];
  private readonly marbles: Marble[];
  private readonly tint = new Color();

  constructor(stage: Stage, layout: Layout, state: State) {
    this.layout = layout;
    const model = marbleModel();
    // Some metalness takes away the flat, lit side that would make them look like plastic.
    const glass = { roughness: 0.07, metalness: 0.45, glass: 1, ballRadius: MARBLE_RADIUS };
    this.parts = [
      stage.add('amber marbles', model, { ...glass, map: amberGlass(stage) }),
      stage.add('teal marbles', model, { ...glass, map: tealGlass(stage) }),
    ];

    const board = createBoard();
    const cells = Array.from(state.moves, (digit) => place(board, Number.parseInt(digit, 16)));
    const slots = dishSlots();
    this.marbles = Array.from({ length: CELLS }, (_, number) => {
      const cell = cells[number] ?? NONE;
      const over = cell === NONE ? aimedCell(state) : cell;
      return {
        journey: this.destination(number, state),
        cell,
        x: columnX(over),
        z: columnZ(over),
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

  drop(number: number, cell: number): void {
    const marble = this.marbles[number]!;
    Object.assign(marble, {
      cell,
      journey: IN_HAND,
      x: columnX(cell),
      z: columnZ(cell),
      level: levelOf(cell),
      rattleLeft: 0,
    });
    marble.lag.copy(marble.position);
    this.locate(marble);
    marble.lag.sub(marble.position);
  }

  /** Found by cell, since the next marble may have been dropped on the same tick. */
  land(cell: number): void {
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

  /** Returns whether any marble is still moving. */
  draw(state: State, line: WinningLine, alpha: number, seconds: number): boolean {
    let isMoving = false;
    for (const part of this.parts) part.clear();
    for (let number = 0; number < CELLS; number++) {
      isMoving = this.move(number, state, alpha, seconds) || isMoving;
      this.show(number, line);
    }
    return isMoving;
  }

  private destination(number: number, state: State): number {
    const { board } = state;
    if (number < board.marbles) return SEATED;
    return number === board.marbles && !isClosed(state) ? IN_HAND : IN_DISH;
  }

  private move(number: number, state: State, alpha: number, seconds: number): boolean {
    const marble = this.marbles[number]!;
    const destination = this.destination(number, state);
    if (destination === SEATED && marble.cell === state.falling) {
      marble.journey = clamp((state.fallTicks + alpha) / FALL_TICKS[levelOf(marble.cell)]!, 0, 0.999);
    } else {
      // A review puts marbles back without dropping them.
      if (destination === SEATED) {
        marble.x = columnX(marble.cell);
        marble.z = columnZ(marble.cell);
        marble.level = levelOf(marble.cell);
      }
      const reach = seconds / (marble.journey > IN_HAND ? LIFT_SECONDS : FLIGHT_SECONDS);
      marble.journey = clamp(destination, marble.journey - reach, marble.journey + reach);
    }

    let isSliding = false;
    if (destination === IN_HAND && marble.journey <= IN_HAND) {
      const cell = aimedCell(state);
      marble.x = damp(marble.x, columnX(cell), STEER_RATE, seconds);
      marble.z = damp(marble.z, columnZ(cell), STEER_RATE, seconds);
      marble.level = damp(marble.level, levelOf(cell), STEER_RATE, seconds);
      isSliding = marble.x !== columnX(cell) || marble.z !== columnZ(cell) || marble.level !== levelOf(cell);
    }
    const { lag } = marble;
    lag.set(damp(lag.x, 0, 30, seconds), damp(lag.y, 0, 30, seconds), damp(lag.z, 0, 30, seconds));
    marble.settleLeft = Math.max(0, marble.settleLeft - seconds);
    marble.rattleLeft = Math.max(0, marble.rattleLeft - seconds);
    return isSliding || marble.journey !== destination || marble.settleLeft + marble.rattleLeft + lag.lengthSq() > 0;
  }

  private locate({ side, journey, cell, x, z, level, slot, position }: Marble): void {
    const { layout } = this;
    const aside = layout.cursorAside * (1 - clamp(journey) ** 2);
    const overX = layout.gridX(level) + x + aside;
    if (journey > IN_HAND) {
      position.set(overX, mix(layout.hoverY, layout.marbleY(levelOf(cell)), journey * journey), z - aside);
      return;
    }
    // It climbs before it crosses, and so clears the tower.
    const flown = journey - IN_DISH;
    const crossed = easeInOut(flown * flown);
    layout.dishCentre(side, position).add(slot);
    position.x = mix(position.x, overX, crossed);
    position.y = mix(position.y, layout.hoverY, easeOut(easeInOut(flown)));
    position.z = mix(position.z, z - aside, crossed);
  }

  private show(number: number, line: WinningLine): void {
    const marble = this.marbles[number]!;
    const { position, journey } = marble;
    const shine = journey === SEATED ? line.shine(marble.cell) : 0;
    // From overhead only its size can say that a marble is in the air.
    const size = 1 + 0.14 * shine + 0.25 * this.layout.spread * (1 - journey * journey);
    this.locate(marble);

    const settled = 1 - marble.settleLeft / SETTLE_SECONDS;
    const bounce = Math.abs(Math.sin(settled ** 1.5 * 3 * Math.PI)) * (1 - settled) ** 2;
    const squash = 0.16 * Math.max(0, 1 - settled * 7);
    const stretch = journey > IN_HAND && journey < SEATED ? 0.12 * journey : -squash;
    const rattle = wobble(1 - marble.rattleLeft / RATTLE_SECONDS, 3);
    position.add(marble.lag);
    position.x += rattle * (journey === SEATED ? 0.07 : 0.3);
    position.y += 0.42 * bounce - squash * MARBLE_RADIUS;

    const inPlay = mix(DISH_BRIGHTNESS, 1, clamp(journey - IN_DISH));
    const width = size * (1 - stretch / 2);
    this.parts[marble.side]!.place(position.x, position.y, position.z)
      .turn(marble.yaw + 2 * (position.x + position.z) + journey * 3, marble.tilt)
      .scale(width, size * (1 + stretch), width)
      .tint(this.tint.setScalar(inPlay * mix(line.restBrightness, 1, clamp(shine))))
      .glow(0.03 * inPlay + 0.17 * shine + 0.2 * (1 - settled) ** 2);
  }
}
