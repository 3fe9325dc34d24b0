import { Matrix4, Vector3 } from 'three';
import {
  ChaseMount,
  damp,
  DIRECTIONS,
  easeOut,
  isOffScreen,
  OffScreenArrow,
  OUTSIDE,
  placeChevron,
  STEP_X,
  STEP_Y,
  worldX,
  worldZ,
  type Direction,
  type Part,
  type Stage,
} from '../../../sdk';
import { nextCell } from '../board';
import { COATS, FROG_YELLOW, POWER_COLORS, ROYAL_FROG } from '../colors';
import { isLawn } from '../level';
import { currentLayout, facingOf, type SnakeState } from '../state';
import type { SharedParts } from './shared-parts';
import type { Spot } from './spine';

const SWING_RATE = 7;
const FOLLOW_RATE = 12;
/** The chase camera looks this many cells ahead of the snake. */
const LOOK_AHEAD = 1.2;

/** The arrow over a player's own snake: large before a round, and then small. */
const POINTER = { first: 2, later: 1.1 };

const yawOf = (direction: Direction): number => (-direction * Math.PI) / 2;

/** What helps the player to find the way: chevrons on the lawn and in the air, and the chase camera's mount. */
export class Guides {
  private readonly stage: Stage;
  private readonly pebbles: Part;
  private readonly chaseMount: ChaseMount;
  /** For the frog, the bonus frog and the gift. */
  private readonly arrows = [1.9, 2.35, 2.8].map((radius) => ({ radius, arrow: new OffScreenArrow() }));
  private readonly ownSeat: number | null;
  private wayShown: number;
  private pointer: number;
  private anchor: Vector3 | undefined;

  constructor(stage: Stage, parts: SharedParts, state: SnakeState, ownSeat: number | null) {
    this.stage = stage;
    this.ownSeat = ownSeat;
    this.pointer = state.phase === 'ready' ? POINTER.first : POINTER.later;
    this.pebbles = parts.pebbles;
    this.chaseMount = new ChaseMount(stage.rig.mount);
    this.wayShown = Number(state.phase === 'ready');
  }

  draw(state: SnakeState, mouth: Spot, seconds: number): void {
    const isWaiting = state.phase === 'ready';
    this.wayShown = damp(this.wayShown, Number(isWaiting), isWaiting ? 6 : 25, seconds);
    for (let seat = 0; this.wayShown > 0 && seat < state.snakes.length; seat++) this.drawWaysAhead(state, seat);
    const { frog, bonus, gift } = state;
    this.drawArrow(state, 0, frog, FROG_YELLOW, mouth, seconds);
    this.drawArrow(state, 1, bonus?.cell ?? OUTSIDE, ROYAL_FROG.skin, mouth, seconds);
    this.drawArrow(state, 2, gift?.cell ?? OUTSIDE, gift ? POWER_COLORS[gift.power] : 0, mouth, seconds);
    this.moveMount(state, mouth, seconds);
  }

  /** Points down at the player's own snake, and faces the camera. Riding behind it, there is no doubt. */
  drawPointer({ phase }: SnakeState, { x, z }: Spot, presence: number, seconds: number): void {
    const { rig, time } = this.stage;
    this.pointer = damp(this.pointer, phase === 'ready' ? POINTER.first : POINTER.later, 4, seconds);
    const size = this.pointer * presence * (1 - rig.riding);
    if (size <= 0) return;
    const pose = new Matrix4().makeRotationFromQuaternion(rig.camera.quaternion).setPosition(x, 0.8, z);
    const rise = 0.8 + size * (0.25 + 0.12 * Math.abs(Math.sin(time * 4)));
    for (const side of [-1, 1]) {
      const stroke = (near: number, rim: number): Part =>
        this.pebbles
          .place(side * 0.14 * size, rise, near)
          .turn(0, 0, -side * 0.7)
          .scale((0.17 + rim) * size, (0.55 + rim) * size, 0.17 * size)
          .within(pose);
      stroke(0.5, 0).glow(0.45);
      // A dark rim shows it on snow, and on a snake's white bands.
      stroke(0.3, 0.13).tint(0x14202c);
    }
  }

  /** Shows the way that a waiting snake will set off or, if a helmet has stopped it, the ways that are open. */
  private drawWaysAhead(state: SnakeState, seat: number): void {
    const layout = currentLayout(state);
    const snake = state.snakes[seat]!;
    const isStopped = state.phase === 'ready' && snake.timer > 0;
    for (const way of DIRECTIONS) {
      const next = nextCell(layout, snake.body[0]!, way);
      if (isStopped ? !isLawn(layout, next) || snake.body.includes(next) : way !== facingOf(snake)) continue;
      for (let mark = 0; mark < (isStopped ? 1 : 3); mark++) this.drawMark(state, seat, way, mark, isStopped);
    }
  }

  private drawMark(state: SnakeState, seat: number, way: Direction, mark: number, isStopped: boolean): void {
    const layout = currentLayout(state);
    const head = state.snakes[seat]!.body[0]!;
    const away = (isStopped ? 1.2 : 1.6) + mark * 0.7;
    const tip = { x: worldX(layout, head) + STEP_X[way] * away, y: 0.06, z: worldZ(layout, head) + STEP_Y[way] * away };
    const size = this.wayShown * (0.85 + 0.2 * Math.sin(this.stage.time * 8 - mark * 1.2));
    placeChevron(this.pebbles, tip, yawOf(way), size, state.match ? COATS[seat]!.ground : 0xffffff);
  }

  /** A camera that follows the snake may lose sight of a frog or a gift, so a chevron points the way to it. */
  private drawArrow(state: SnakeState, index: number, cell: number, color: number, mouth: Spot, seconds: number): void {
    const { rig } = this.stage;
    const { arrow, radius } = this.arrows[index]!;
    if (cell === OUTSIDE) {
      arrow.shown = 0;
      return;
    }
    const target = { x: worldX(currentLayout(state), cell), y: 0, z: worldZ(currentLayout(state), cell) };
    if (!arrow.follow(mouth, target, state.phase === 'moving' && isOffScreen(target, rig.camera), seconds)) return;
    const size = (1.25 - 0.35 * rig.riding) * easeOut(arrow.shown);
    placeChevron(this.pebbles, arrow.tip(mouth, radius, 0.9), arrow.yaw, size, color);
  }

  private moveMount(state: SnakeState, mouth: Spot, seconds: number): void {
    const anchor = (this.anchor ??= new Vector3(mouth.x, 0, mouth.z));
    const { width, height, wrap } = currentLayout(state);
    if (wrap && state.phase === 'moving') {
      // Gliding back over the whole lawn would leave the player blind, so the camera crosses the edge with the snake.
      anchor.x += width * Math.round((mouth.x - anchor.x) / width);
      anchor.z += height * Math.round((mouth.z - anchor.z) / height);
    }
    anchor.x = damp(anchor.x, mouth.x, FOLLOW_RATE, seconds);
    anchor.z = damp(anchor.z, mouth.z, FOLLOW_RATE, seconds);
    this.chaseMount.carry(anchor, yawOf(facingOf(state.snakes[this.ownSeat ?? 0]!)), -LOOK_AHEAD, SWING_RATE, seconds);
  }
}
