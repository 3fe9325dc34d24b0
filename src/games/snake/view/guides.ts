import { Vector3 } from 'three';
import { DIRECTIONS, OUTSIDE, STEP_X, STEP_Y, worldX, worldZ, type Direction } from '../../../core/grid';
import { damp, easeOut, nearestAngle } from '../../../stage/easing';
import type { Stage } from '../../../stage/stage';
import { nextCell } from '../board';
import { isLawn } from '../level';
import { COATS, FROG_YELLOW, ROYAL_FROG } from '../models';
import { currentLayout, facingOf, type SnakeState } from '../state';
import { POWER_COLORS } from './gift-models';
import { yawTowards } from './head';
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
  private readonly props: Props;
  private readonly onScreen = new Vector3();
  private readonly target: Spot = { x: 0, z: 0 };
  private readonly followed: Spot = { x: 0, z: 0 };
  /** For the frog, the bonus frog and the gift. */
  private readonly pointersShown = [0, 0, 0];
  private wayShown: number;
  private isMounted = false;

  constructor(stage: Stage, props: Props, state: SnakeState) {
    this.stage = stage;
    this.props = props;
    this.wayShown = Number(state.phase === 'ready');
  }

  draw(state: SnakeState, mouth: Spot, seconds: number): void {
    const isWaiting = state.phase === 'ready';
    this.wayShown = damp(this.wayShown, Number(isWaiting), isWaiting ? 6 : 25, seconds);
    for (let seat = 0; this.wayShown > 0 && seat < state.snakes.length; seat++) this.drawWayAhead(state, seat);
    const { frog, bonus, gift } = state;
    this.drawPointer(state, 0, frog, FROG_YELLOW, mouth, seconds);
    this.drawPointer(state, 1, bonus?.cell ?? OUTSIDE, ROYAL_FROG.skin, mouth, seconds);
    this.drawPointer(state, 2, gift?.cell ?? OUTSIDE, gift ? POWER_COLORS[gift.power] : 0, mouth, seconds);
    this.moveMount(state, mouth, this.isMounted ? seconds : Infinity);
    this.isMounted = true;
  }

  /** Shows the way that a waiting snake will set off or, if a helmet has stopped it, the ways that are open. */
  private drawWayAhead(state: SnakeState, seat: number): void {
    const layout = currentLayout(state);
    const snake = state.snakes[seat]!;
    const head = snake.body[0]!;
    const isStopped = state.phase === 'ready' && snake.timer > 0;
    for (let index = 0; index < DIRECTIONS.length; index++) {
      const way = DIRECTIONS[index]!;
      const next = nextCell(layout, head, way);
      if (isStopped ? !isLawn(layout, next) || snake.body.includes(next) : way !== facingOf(snake)) continue;
      for (let mark = 0; mark < (isStopped ? 1 : 3); mark++) {
        const away = (isStopped ? 1.2 : 1.6) + mark * 0.7;
        const size = this.wayShown * (0.85 + 0.2 * Math.sin(this.stage.time * 8 - mark * 1.2));
        const x = worldX(layout, head) + STEP_X[way] * away;
        this.props.chevron(
          x,
          0.06,
          worldZ(layout, head) + STEP_Y[way] * away,
          yawOf(way),
          size,
          state.match ? COATS[seat]!.ground : 0xffffff,
        );
      }
    }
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
    const { target, pointersShown } = this;
    if (cell === OUTSIDE) {
      pointersShown[index] = 0;
      return;
    }
    target.x = worldX(currentLayout(state), cell);
    target.z = worldZ(currentLayout(state), cell);
    const { x, y, z } = this.onScreen.set(target.x, 0, target.z).project(this.stage.rig.camera);
    const isLost = state.phase === 'moving' && !(Math.abs(x) < 0.97 && Math.abs(y) < 0.95 && z < 1);
    const shown = (pointersShown[index] = damp(pointersShown[index]!, Number(isLost), 8, seconds));
    if (shown === 0) return;
    const yaw = yawTowards(mouth, target);
    const away = 1.9 + 0.45 * index;
    const size = (1.25 - 0.35 * this.stage.rig.riding) * easeOut(shown);
    this.props.chevron(mouth.x - away * Math.sin(yaw), 0.9, mouth.z - away * Math.cos(yaw), yaw, size, color);
  }

  private moveMount(state: SnakeState, mouth: Spot, seconds: number): void {
    const { followed } = this;
    const { mount } = this.stage.rig;
    const { width, height, wrap } = currentLayout(state);
    if (wrap && state.phase === 'moving') {
      // Gliding back over the whole lawn would leave the player blind, so the camera crosses the edge with the snake.
      followed.x += width * Math.round((mouth.x - followed.x) / width);
      followed.z += height * Math.round((mouth.z - followed.z) / height);
    }
    followed.x = damp(followed.x, mouth.x, FOLLOW_RATE, seconds);
    followed.z = damp(followed.z, mouth.z, FOLLOW_RATE, seconds);
    mount.yaw = damp(mount.yaw, nearestAngle(yawOf(facingOf(state.snake)), mount.yaw), SWING_RATE, seconds);
    mount.position.set(followed.x - LOOK_AHEAD * Math.sin(mount.yaw), 0, followed.z - LOOK_AHEAD * Math.cos(mount.yaw));
  }
}
