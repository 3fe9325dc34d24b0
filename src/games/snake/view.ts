import { Vector3 } from 'three';
import { OUTSIDE, STEP_X, STEP_Y, worldX, worldZ } from '../../core/grid';
import { randomBetween } from '../../core/random';
import { TICKS_PER_SECOND } from '../../core/rules';
import { damp, easeInOut, easeOut, easeOutBack } from '../../stage/easing';
import type { Part } from '../../stage/part';
import type { Stage } from '../../stage/stage';
import type { View } from '../contract';
import { FROG_YELLOW, pebbleModel } from './models';
import { currentLayout, FROG_POINTS, PAUSES, type Hazard, type SnakeEvent, type SnakeState } from './rules';
import * as sounds from './sounds';
import { Acting } from './view/acting';
import { Body } from './view/body';
import { CLIPPINGS, CONFETTI, DEBRIS, DUST, RIPPLE, SCALES, TREAT } from './view/bursts';
import { Frog } from './view/frog';
import { buildGarden, drawButterflies } from './view/garden';
import { Head, yawTowards } from './view/head';
import { Obstacles } from './view/obstacles';
import { Spine, type Spot } from './view/spine';
import { paintLeaves } from './view/textures';

const SINK_SECONDS = 0.4;
const VICTORY_VOLLEYS = 10;
/** Successive meals climb a pentatonic scale. */
const MEAL_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];

export class SnakeView implements View<SnakeState, SnakeEvent> {
  private readonly stage: Stage;
  private readonly acting = new Acting();
  private readonly spine: Spine;
  private readonly obstacles: Obstacles;
  private readonly pebbles: Part;
  private readonly body: Body;
  private readonly head: Head;
  private readonly frog: Frog;
  private readonly spot: Spot = { x: 0, z: 0 };
  private readonly onScreen = new Vector3();
  private sinceNewLayout = 1;
  private volleys = 0;
  private wayShown = 0;
  private pointerShown = 0;

  constructor(stage: Stage, state: SnakeState) {
    this.stage = stage;
    const layout = currentLayout(state);
    const leaves = paintLeaves(stage);
    buildGarden(stage, layout, leaves);
    this.obstacles = new Obstacles(stage, state.layouts, leaves);
    this.spine = new Spine(state);
    this.pebbles = stage.add('eyes and limbs', pebbleModel(), { roughness: 0.3, shadow: false });
    this.body = new Body(stage, this.spine, this.acting, layout.cells.length);
    this.head = new Head(stage, this.spine, this.acting, this.pebbles);
    this.frog = new Frog(stage, this.pebbles, state);
  }

  draw(state: SnakeState, alpha: number, seconds: number): boolean {
    const { stage, acting, head, frog } = this;
    const bodyBefore = acting.bodyShown;
    acting.advance(seconds);
    this.spine.follow(state, alpha, seconds);
    this.pebbles.clear();
    this.body.draw();
    frog.draw(state, head.mouth, acting.headSize, seconds);
    head.draw(frog.lure, seconds);
    stage.focus.set(head.mouth.x, 0, head.mouth.z);

    this.sinceNewLayout += seconds;
    const secondsLeft = state.phase === 'cleared' ? (PAUSES.cleared - state.phaseTicks) / TICKS_PER_SECOND : Infinity;
    this.obstacles.draw(
      state.layoutIndex,
      easeOutBack(this.sinceNewLayout / 0.5) * easeInOut(secondsLeft / SINK_SECONDS),
    );
    drawButterflies(this.pebbles, currentLayout(state), stage.time);
    this.drawWayAhead(state, seconds);
    this.drawFrogPointer(state, seconds);
    if (acting.bodyShown < bodyBefore) this.shed(bodyBefore);
    if (state.outcome === 'won') this.celebrate();
    return true;
  }

  react(event: SnakeEvent, state: SnakeState): void {
    const { stage, acting } = this;
    const x = worldX(currentLayout(state), state.snake.body[0]!);
    const z = worldZ(currentLayout(state), state.snake.body[0]!);
    switch (event.type) {
      case 'moved':
        stage.play(event.turned ? sounds.TURN : sounds.SLITHER, x, 0, z, 1 + 0.12 * (state.snake.moves % 2));
        if (event.turned) stage.sparkle(CLIPPINGS, this.head.mouth.x, 0.1, this.head.mouth.z);
        break;
      case 'ate':
        acting.sinceMeal = -0.08;
        this.frog.eaten();
        this.body.swallow();
        stage.sparkle(TREAT, x, 0.4, z);
        stage.sparkle(RIPPLE, x, 0.05, z);
        stage.play(sounds.GULP, x, 0, z, MEAL_PITCHES[(state.score / FROG_POINTS - 1) % MEAL_PITCHES.length]);
        break;
      case 'crashed':
        this.crash(event.into, state, x + STEP_X[state.snake.heading] / 2, z + STEP_Y[state.snake.heading] / 2);
        break;
      case 'cleared':
        acting.sinceCheer = 0;
        if (state.outcome === 'playing') acting.leaveWithin(PAUSES.cleared / TICKS_PER_SECOND);
        stage.sparkle(CONFETTI, x, 0.5, z);
        stage.play(state.outcome === 'won' ? sounds.VICTORY : sounds.CLEARED);
        break;
      case 'ready':
        acting.hatch();
        this.spine.restart(state);
        this.body.restart();
        this.head.restart();
        if (event.newLayout) this.sinceNewLayout = 0;
        stage.sparkle(DUST, x, 0.3, z);
        stage.play(sounds.READY, x, 0, z);
        break;
      case 'go':
        stage.play(sounds.GO, x, 0, z);
    }
  }

  /** After the last life the snake stays where it fell, so that the player can see what happened. */
  private crash(into: Hazard, state: SnakeState, x: number, z: number): void {
    const { stage, acting } = this;
    acting.sinceCrash = 0;
    if (state.outcome === 'playing') acting.leaveWithin(PAUSES.crashed / TICKS_PER_SECOND);
    else stage.play(sounds.GAME_OVER);
    stage.explode(DEBRIS[into], x, 0.4, z);
    stage.sparkle(DUST, x, 0.3, z);
    stage.sparkle(RIPPLE, x, 0.05, z);
    stage.play(into === 'pond' ? sounds.SPLASH : sounds.BONK, x, 0, z);
    stage.shake(0.8);
    stage.slowMotion(0.22);
  }

  /** Scatters scales from the stretch of body that has just unravelled. */
  private shed(shownBefore: number): void {
    const { spine } = this;
    const spacing = Math.max(0.5, spine.length / 60);
    const last = Math.ceil((spine.length * shownBefore) / spacing);
    for (let mark = Math.ceil((spine.length * this.acting.bodyShown) / spacing); mark < last; mark++) {
      const { x, z } = spine.locate(mark * spacing, this.spot);
      this.stage.sparkle(SCALES, x, 0.3, z);
      this.stage.play(sounds.POP, x, 0, z, 2 - shownBefore);
    }
  }

  private celebrate(): void {
    if (this.volleys === VICTORY_VOLLEYS || this.volleys * 0.3 > (this.acting.sinceCheer ?? 0)) return;
    this.volleys++;
    const { random, bounds } = this.stage;
    const x = randomBetween(random, bounds.min.x, bounds.max.x);
    this.stage.sparkle(CONFETTI, x, 0.5, randomBetween(random, bounds.min.z, bounds.max.z));
  }

  /** While the snake waits, chevrons show the way that it will set off. */
  private drawWayAhead(state: SnakeState, seconds: number): void {
    const isWaiting = state.phase === 'ready';
    this.wayShown = damp(this.wayShown, isWaiting ? 1 : 0, isWaiting ? 6 : 25, seconds);
    if (this.wayShown === 0) return;
    const layout = currentLayout(state);
    const { heading } = layout;
    for (let mark = 0; mark < 3; mark++) {
      const x = worldX(layout, layout.body[0]!) + STEP_X[heading] * (1.6 + mark * 0.7);
      const z = worldZ(layout, layout.body[0]!) + STEP_Y[heading] * (1.6 + mark * 0.7);
      const pulse = 0.85 + 0.2 * Math.sin(this.stage.time * 8 - mark * 1.2);
      this.drawChevron(x, 0.06, z, (-heading * Math.PI) / 2, this.wayShown * pulse, 0xffffff);
    }
  }

  /** A camera that follows the snake may lose sight of the frog, so a chevron points the way to it. */
  private drawFrogPointer(state: SnakeState, seconds: number): void {
    const { seat } = this.frog;
    const { mouth } = this.head;
    const { x, y } = this.onScreen.set(seat.x, 0, seat.z).project(this.stage.rig.camera);
    const isLost = state.phase === 'moving' && state.frog !== OUTSIDE && !(Math.abs(x) < 0.97 && Math.abs(y) < 0.95);
    this.pointerShown = damp(this.pointerShown, isLost ? 1 : 0, 8, seconds);
    if (this.pointerShown === 0) return;
    const yaw = yawTowards(mouth, seat);
    const size = 1.25 * easeOut(this.pointerShown);
    this.drawChevron(mouth.x - 1.9 * Math.sin(yaw), 0.9, mouth.z - 1.9 * Math.cos(yaw), yaw, size, FROG_YELLOW);
  }

  private drawChevron(x: number, y: number, z: number, yaw: number, size: number, color: number): void {
    for (let side = -1; side <= 1; side += 2) {
      const arm = yaw + side * 0.8;
      this.pebbles.place(x + 0.2 * size * Math.sin(arm), y, z + 0.2 * size * Math.cos(arm)).turn(arm);
      this.pebbles.scale(0.15 * size, 0.08 * size, 0.56 * size).tint(color);
      this.pebbles.glow(0.2);
    }
  }
}
