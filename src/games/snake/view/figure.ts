import { easeOut, STEP_X, STEP_Y, TICKS_PER_SECOND, worldX, worldZ, type Stage } from '../../../sdk';
import { COATS, POWER_COLORS } from '../colors';
import { MAGNET_REACH, POWER_TICKS } from '../prizes';
import * as sounds from '../sounds';
import { PAUSES, type SnakeState } from '../state';
import { Timers } from './timers';
import { Body, type BodyMesh } from './body';
import { DEBRIS, DUST, RIPPLE, scalesOf, SPRAY } from './bursts';
import { Head } from './head';
import { depthAt } from './moat-model';
import type { SharedParts } from './shared-parts';
import { Spine, type Spot, type Stretch } from './spine';

const SCALES = COATS.map(scalesOf);
const LUCKY_STARS = 5;
/** The contact shadow is a row of patches, which stops this many cells behind the head to spare pixels. */
const SHADED_LENGTH = 60;

/** How the life, garden or round has ended, or null while it goes on. */
function endingOf({ phase, match }: SnakeState): string | null {
  return phase === 'crashed' || phase === 'cleared' ? `${phase} ${match?.roundWinner}` : null;
}

/** One snake as it is seen: its line, body and head, and what shows on it. */
export class SnakeFigure {
  readonly timers = new Timers();
  readonly spine: Spine;
  readonly body: Body;
  readonly head: Head;
  private readonly stage: Stage;
  private readonly parts: SharedParts;
  private readonly seat: number;
  /** The round and its ending that the figure shows. */
  private round: number | undefined;
  private ending: string | null = null;

  constructor(stage: Stage, parts: SharedParts, mesh: BodyMesh, state: SnakeState, seat: number) {
    this.stage = stage;
    this.parts = parts;
    this.seat = seat;
    this.spine = new Spine(state, seat);
    this.body = new Body(stage, this.spine, this.timers, mesh, seat);
    this.head = new Head(stage, this.spine, this.timers, parts, COATS[seat]!);
    this.round = state.match?.round;
    this.catchUp(state);
  }

  /** Makes up for the events that a view misses when it starts in mid-game, or when a prediction is corrected. */
  private catchUp(state: SnakeState): void {
    if (state.match?.round !== this.round) this.restart(state);
    if (endingOf(state) === this.ending) return;
    this.stop(state);
    if (this.ending) this.timers.advance(state.outcome === 'playing' ? state.phaseTicks / TICKS_PER_SECOND : 1);
  }

  restart(state: SnakeState): void {
    this.round = state.match?.round;
    this.ending = null;
    this.timers.spawn();
    this.spine.restart(state);
    this.body.restart();
    this.head.restart();
    const { x, z } = this.spine.stretches()[0]!.locate(-0.5);
    this.stage.sparkle(DUST, x, 0.3, z);
  }

  /** Reels or cheers as a life, garden or round ends. After the last, it stays, so that the player sees what happened. */
  stop(state: SnakeState): void {
    const { match, phase, outcome, snakes } = state;
    const { timers } = this;
    this.ending = endingOf(state);
    timers.carryOn();
    if (!this.ending) return;
    if (snakes[this.seat]!.crashedInto) timers.sinceCrash = 0;
    else if (!match || match.roundWinner === this.seat) timers.sinceCheer = 0;
    if (outcome === 'playing' && phase !== 'moving') timers.leaveWithin(PAUSES[phase] / TICKS_PER_SECOND);
  }

  throwDebris(): void {
    const { stage } = this;
    const { layout, snake } = this.spine;
    if (!snake.crashedInto) return;
    const x = worldX(layout, snake.body[0]!) + STEP_X[snake.heading] / 2;
    const z = worldZ(layout, snake.body[0]!) + STEP_Y[snake.heading] / 2;
    stage.explode(DEBRIS[snake.crashedInto], x, 0.4, z);
    stage.sparkle(DUST, x, 0.3, z);
    stage.sparkle(RIPPLE, x, 0.05, z);
    stage.play(snake.crashedInto === 'pond' ? sounds.SPLASH : sounds.BONK, x, 0, z);
  }

  /** If its last move crossed the edge, splashes on both sides. */
  splash(): void {
    const { layout, snake } = this.spine;
    const x = worldX(layout, snake.body[0]!);
    const z = worldZ(layout, snake.body[0]!);
    const fromX = worldX(layout, snake.body[1]!);
    const fromZ = worldZ(layout, snake.body[1]!);
    if (Math.abs(x - fromX + z - fromZ) < 2) return;
    this.stage.sparkle(SPRAY, x - STEP_X[snake.heading], 0.1, z - STEP_Y[snake.heading]);
    this.stage.sparkle(SPRAY, fromX + STEP_X[snake.heading], 0.1, fromZ + STEP_Y[snake.heading]);
    this.stage.play(sounds.DIVE, x, 0, z);
  }

  draw(state: SnakeState, prey: Spot, alpha: number, seconds: number): void {
    const { timers, spine } = this;
    this.catchUp(state);
    const lengthBefore = spine.length * timers.bodyShown;
    timers.advance(seconds);
    spine.follow(state, alpha, seconds);
    const stretches = spine.stretches();
    this.body.draw(stretches, seconds);
    this.head.draw(stretches, prey, seconds);
    if (spine.snake.powers.magnet > 0) this.drawMagnet();
    if (spine.snake.powers.double > 0) this.drawLuck();
    const length = spine.length * timers.bodyShown;
    if (length < lengthBefore) this.shed(length, lengthBefore);
    for (const stretch of stretches) this.drawShade(stretch, Math.min(length, SHADED_LENGTH));
  }

  private drawShade(stretch: Stretch, length: number): void {
    for (let behind = -0.5; behind < Math.min(length, stretch.to); behind += 0.65) {
      if (behind < stretch.from) continue;
      const { x, z } = stretch.locate(behind);
      const size = 1.55 * easeOut((length - behind) / 3) * this.timers.headSize;
      if (depthAt(this.spine.layout, x, z) === 0) this.parts.shade(x, z, size);
    }
  }

  private shown(ticksLeft: number): number {
    return easeOut((POWER_TICKS - ticksLeft) / 15) * easeOut(ticksLeft / 30) * this.timers.headSize;
  }

  private drawMagnet(): void {
    const { x, z } = this.head.mouth;
    const shown = this.shown(this.spine.snake.powers.magnet);
    for (let wave = 0; wave < 2; wave++) {
      const drawnIn = (this.stage.time * 0.9 + wave / 2) % 1;
      this.parts.halos
        .place(x, 0.03, z)
        .scale((MAGNET_REACH / 0.6) * (1 - 0.75 * drawnIn))
        .tint(POWER_COLORS.magnet)
        .alpha(0.55 * Math.sin(Math.PI * drawnIn) * shown);
    }
  }

  private drawLuck(): void {
    const { x, z } = this.head.mouth;
    const size = 0.32 * this.shown(this.spine.snake.powers.double);
    for (let star = 0; star < LUCKY_STARS; star++) {
      const angle = this.stage.time * 3 + (star * 2 * Math.PI) / LUCKY_STARS;
      this.parts.stars
        .place(x + 0.9 * Math.cos(angle), 0.6, z + 0.9 * Math.sin(angle))
        .turn(angle)
        .scale(size);
    }
  }

  /** Scatters scales from the part of the body that has just unravelled or been trimmed. */
  private shed(from: number, to: number): void {
    const { spine } = this;
    const spacing = Math.max(0.5, spine.length / 60);
    const stretches = spine.stretches();
    for (let mark = Math.ceil(from / spacing); mark < Math.ceil(to / spacing); mark++) {
      const behind = mark * spacing;
      const { x, z } = stretches.find((stretch) => behind <= stretch.to - 1)!.locate(behind);
      this.stage.sparkle(SCALES[this.seat]!, x, 0.3, z);
      this.stage.play(sounds.POP, x, 0, z, 2 - this.timers.bodyShown);
    }
  }
}
