import {
  ChaseMount,
  Chevron,
  DIRECTIONS,
  easeOut,
  Fader,
  Glide,
  OUTSIDE,
  Pointer,
  STEP_X,
  STEP_Y,
  worldX,
  worldZ,
  type Direction,
  type Stage,
} from '../../../sdk';
import { nextCell } from '../board';
import { isLawn } from '../level';
import { COATS, FROG_YELLOW, ROYAL_FROG } from '../models';
import { currentLayout, facingOf, type SnakeState } from '../state';
import { POWER_COLORS } from './gift-models';
import type { Props } from './props';
import type { Spot } from './spine';

const SWING_RATE = 7;
const FOLLOW_RATE = 12;
/** The chase camera looks this many cells ahead of the snake. */
const LOOK_AHEAD = 1.2;

const yawOf = (direction: Direction): number => (-direction * Math.PI) / 2;

/** What helps the player to find the way: chevrons on the lawn and in the air, and the chase camera's mount. */
export class Guides {
  private readonly stage: Stage;
  private readonly chevron: Chevron;
  private readonly chaseMount: ChaseMount;
  /** For the frog, the bonus frog and the gift. */
  private readonly pointers = [1.9, 2.35, 2.8].map((radius) => new Pointer(radius, 0.9));
  private readonly wayShown: Fader;
  private readonly glide = new Glide();
  private isMounted = false;

  constructor(stage: Stage, props: Props, state: SnakeState) {
    this.stage = stage;
    this.chevron = new Chevron(props.pebbles);
    this.chaseMount = new ChaseMount(stage.rig.mount);
    this.chaseMount.behind = -LOOK_AHEAD;
    this.wayShown = new Fader(state.phase === 'ready');
  }

  draw(state: SnakeState, mouth: Spot, seconds: number): void {
    const isWaiting = state.phase === 'ready';
    this.wayShown.toward(isWaiting, isWaiting ? 6 : 25, seconds);
    for (let seat = 0; this.wayShown.value > 0 && seat < state.snakes.length; seat++) this.drawWaysAhead(state, seat);
    const { frog, bonus, gift } = state;
    this.drawPointer(state, 0, frog, FROG_YELLOW, mouth, seconds);
    this.drawPointer(state, 1, bonus?.cell ?? OUTSIDE, ROYAL_FROG.skin, mouth, seconds);
    this.drawPointer(state, 2, gift?.cell ?? OUTSIDE, gift ? POWER_COLORS[gift.power] : 0, mouth, seconds);
    this.moveMount(state, mouth, seconds);
  }

  /** Shows the way that a waiting snake will set off or, if a helmet has stopped it, the ways that are open. */
  private drawWaysAhead(state: SnakeState, seat: number): void {
    const layout = currentLayout(state);
    const snake = state.snakes[seat]!;
    const isStopped = state.phase === 'ready' && snake.timer > 0;
    for (let index = 0; index < DIRECTIONS.length; index++) {
      const way = DIRECTIONS[index]!;
      const next = nextCell(layout, snake.body[0]!, way);
      if (isStopped ? !isLawn(layout, next) || snake.body.includes(next) : way !== facingOf(snake)) continue;
      for (let mark = 0; mark < (isStopped ? 1 : 3); mark++) this.drawMark(state, seat, way, mark, isStopped);
    }
  }

  private drawMark(state: SnakeState, seat: number, way: Direction, mark: number, isStopped: boolean): void {
    const { chevron } = this;
    const layout = currentLayout(state);
    const head = state.snakes[seat]!.body[0]!;
    const away = (isStopped ? 1.2 : 1.6) + mark * 0.7;
    chevron.tip.set(worldX(layout, head) + STEP_X[way] * away, 0.06, worldZ(layout, head) + STEP_Y[way] * away);
    chevron.yaw = yawOf(way);
    chevron.size = this.wayShown.value * (0.85 + 0.2 * Math.sin(this.stage.time * 8 - mark * 1.2));
    chevron.place(state.match ? COATS[seat]!.ground : 0xffffff);
  }

  /** A camera that follows the snake may lose sight of a frog or a gift, so a chevron points the way to it. */
  private drawPointer(
    state: SnakeState,
    index: number,
    cell: number,
    color: number,
    mouth: Spot,
    seconds: number,
  ): void {
    const { chevron } = this;
    const { rig } = this.stage;
    const pointer = this.pointers[index]!;
    if (cell === OUTSIDE) {
      pointer.shown.value = 0;
      return;
    }
    pointer.target.set(worldX(currentLayout(state), cell), 0, worldZ(currentLayout(state), cell));
    if (!pointer.follow(mouth, state.phase === 'moving' && pointer.isOffScreen(rig.camera), seconds)) return;
    chevron.tip.copy(pointer.tip);
    chevron.yaw = pointer.heading.value;
    chevron.size = (1.25 - 0.35 * rig.riding) * easeOut(pointer.shown.value);
    chevron.place(color);
  }

  private moveMount(state: SnakeState, mouth: Spot, seconds: number): void {
    const { anchor, heading } = this.chaseMount;
    const { width, height, wrap } = currentLayout(state);
    if (!this.isMounted) anchor.set(mouth.x, 0, mouth.z);
    this.isMounted = true;
    if (wrap && state.phase === 'moving') {
      // Gliding back over the whole lawn would leave the player blind, so the camera crosses the edge with the snake.
      anchor.x += width * Math.round((mouth.x - anchor.x) / width);
      anchor.z += height * Math.round((mouth.z - anchor.z) / height);
    }
    this.glide.kept = Math.exp(-FOLLOW_RATE * seconds);
    anchor.x = this.glide.step(anchor.x, mouth.x);
    anchor.z = this.glide.step(anchor.z, mouth.z);
    heading.goal = yawOf(facingOf(state.snake));
    this.chaseMount.carry(SWING_RATE, seconds);
  }
}
