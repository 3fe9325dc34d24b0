import { Color } from 'three';
import type { Floor } from '../../../navigation';
import { clamp, damp, dampAngle, Tween, type Part } from '../../../sdk';
import { distance } from '../geometry';
import { GUARD_RANGE, HABITS, REST_TICKS, type Enemy, type Habit, type State } from '../state';
import { BALL_SIZE, type DrawContext } from './context';
import { enemyModels } from './models';
import { HABIT_COLORS, WHITE } from './palette';
import { orbit, TURN } from './pen';
import { Trail } from './trail';

/** The distance from which an enemy lights up and a warning shows on its side of the player. */
const THREAT_RANGE = 2.6;
const RANGE_DASHES = 56;
const ASLEEP = new Color(0x828282);

class EnemyAnimation {
  readonly trail = new Trail();
  yaw = 0;
  awake = 1;
  readonly arrival = new Tween(0.45);
  readonly startle = new Tween(0.45);
}

export class Enemies {
  private readonly context: DrawContext;
  private readonly parts = {} as Record<Habit, Part>;
  private readonly animations: EnemyAnimation[] = [];

  constructor(context: DrawContext) {
    this.context = context;
    const models = enemyModels();
    for (const habit of HABITS)
      this.parts[habit] = context.stage.add(habit, models[habit], { roughness: 0.25, shadow: false });
  }

  reset(): void {
    this.animations.length = 0;
  }

  sendBack(index: number): void {
    this.animationOf(index).arrival.start();
    this.animationOf(index).trail.cut();
  }

  startle(index: number): void {
    this.animationOf(index).startle.start();
  }

  draw(state: State, alpha: number, seconds: number): void {
    for (const habit of HABITS) this.parts[habit].clear();
    state.enemies.forEach((enemy, index) => {
      if (this.context.isInSight(enemy)) this.drawOne(enemy, this.animationOf(index), state, alpha, seconds);
    });
  }

  private animationOf(index: number): EnemyAnimation {
    return (this.animations[index] ??= new EnemyAnimation());
  }

  private drawOne(
    enemy: Enemy,
    animation: EnemyAnimation,
    { phase, level }: State,
    alpha: number,
    seconds: number,
  ): void {
    const { ink, glow, presence, focus } = this.context;
    const { trail } = animation;
    const color = HABIT_COLORS[enemy.habit];
    const isResting = enemy.restTicks > 0 && phase === 'running';
    animation.arrival.advance(seconds);
    animation.startle.advance(seconds);
    animation.awake = damp(
      animation.awake,
      Number(!isResting && phase !== 'finished' && phase !== 'victory'),
      8,
      seconds,
    );
    const step = trail.follow(enemy, alpha, seconds);
    if (step.x !== 0 || step.y !== 0) animation.yaw = dampAngle(animation.yaw, Math.atan2(step.x, step.y), 12, seconds);

    const nearness = clamp(1.4 - (1.4 * distance(trail.at, focus)) / THREAT_RANGE, 0, 1);
    const threat = phase === 'running' && enemy.hunting ? animation.awake * nearness : 0;
    const shown = presence * animation.arrival.growth;
    this.placeBody(enemy, animation, shown).glow(0.12 * threat);
    glow.pool(trail.at, color, 1.3 + 0.4 * threat, shown * (0.06 + 0.2 * animation.awake + 0.15 * threat));
    trail.draw(ink, color, 0.46 * shown);
    ink.dashes({ color, strength: 0.3 * presence, width: 0.04 }, enemy.start, 0.55, 4, 0.3);
    if (enemy.habit === 'guard') this.drawRange(enemy, level);
    if (isResting) {
      const rested = clamp(1 - enemy.restTicks / REST_TICKS, 0.01, 1);
      ink.arc({ color, strength: 1, width: 0.09 }, trail.at, 0.68, -TURN / 4, TURN * rested);
    }
    if (threat === 0) return;
    const bearing = Math.atan2(trail.at.y - focus.y, trail.at.x - focus.x);
    ink.arc({ color, strength: 2.5 * threat, width: 0.08, height: 0.3 }, focus, 0.7, bearing - 0.6, 1.2);
  }

  private placeBody({ habit, start }: Enemy, { trail, awake, yaw, startle }: EnemyAnimation, shown: number): Part {
    const size = BALL_SIZE * Math.max(shown, 1e-3) * (0.8 + 0.2 * awake);
    const squash = 1 + 0.3 * startle.wobble + 0.05 * Math.sin(this.context.stage.time * 9 + start.x);
    const at = this.context.clearOfWalls(trail.at, BALL_SIZE);
    this.context.glow.shadow(at, 1.15 * size);
    return this.parts[habit]
      .place(at.x, size + 1.6 * startle.progress * (1 - startle.progress), at.y)
      .turn(yaw, 0.5 * (1 - awake), 0.14 * awake * Math.sin(3 * (trail.at.x + trail.at.y)))
      .scale(size, size * squash, size)
      .tint(ASLEEP.clone().lerp(WHITE, awake));
  }

  private drawRange({ start, hunting }: Enemy, { width, height }: Floor): void {
    const { stage, ink, presence } = this.context;
    const stroke = { color: HABIT_COLORS.guard, strength: (hunting ? 0.5 : 0.16) * presence, width: 0.05 };
    for (let dash = 0; dash < RANGE_DASHES; dash++) {
      const angle = (dash * TURN) / RANGE_DASHES + stage.time / 20;
      const { x, y } = orbit(start, GUARD_RANGE, angle);
      if (x > 0 && x < width && y > 0 && y < height) ink.arc(stroke, start, GUARD_RANGE, angle - 0.025, 0.05);
    }
  }
}
