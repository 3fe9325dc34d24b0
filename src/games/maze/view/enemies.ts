import { clamp, damp, easeOutBack, mix, nearestAngle, wobble } from '../../../stage/easing';
import type { Part } from '../../../stage/part';
import { GUARD_RANGE, HABITS, REST_TICKS, type Enemy, type Habit, type State } from '../state';
import { BALL_SIZE, type Kit } from './kit';
import { enemyModels } from './models';
import { HABIT_COLORS } from './palette';
import { TURN } from './pen';
import { isInSight } from './sight';
import { Trail } from './trail';

/** The distance from which an enemy lights up and a warning shows on its side of the player. */
const THREAT_RANGE = 2.6;
const RANGE_DASHES = 56;

class Figure {
  readonly trail = new Trail();
  yaw = 0;
  awake = 1;
  arrivedAt = -1;
  startledAt = -1;
}

export class Enemies {
  private readonly kit: Kit;
  private readonly parts = {} as Record<Habit, Part>;
  private readonly figures: Figure[] = [];

  constructor(kit: Kit) {
    this.kit = kit;
    const models = enemyModels();
    for (const habit of HABITS) this.parts[habit] = kit.stage.add(habit, models[habit], { roughness: 0.3 });
  }

  reset(): void {
    this.figures.length = 0;
  }

  sendBack(index: number): void {
    this.figure(index).arrivedAt = this.kit.stage.time;
    this.figure(index).trail.cut();
  }

  startle(index: number): void {
    this.figure(index).startledAt = this.kit.stage.time;
  }

  draw(state: State, alpha: number, seconds: number): void {
    const { stage } = this.kit;
    for (const habit of HABITS) this.parts[habit].clear();
    for (let index = 0; index < state.enemies.length; index++) {
      const enemy = state.enemies[index]!;
      if (isInSight(stage, enemy)) this.drawOne(enemy, this.figure(index), state, alpha, seconds);
    }
  }

  private figure(index: number): Figure {
    return (this.figures[index] ??= new Figure());
  }

  private drawOne(enemy: Enemy, figure: Figure, { phase, level }: State, alpha: number, seconds: number): void {
    const { stage, ink, glow, presence } = this.kit;
    const { time, focus } = stage;
    const { trail } = figure;
    const color = HABIT_COLORS[enemy.habit];
    const x = mix(enemy.lastX, enemy.x, alpha);
    const z = mix(enemy.lastY, enemy.y, alpha);
    trail.follow(x, z, seconds);
    if (trail.stepX !== 0 || trail.stepZ !== 0) {
      figure.yaw = damp(figure.yaw, nearestAngle(Math.atan2(trail.stepX, trail.stepZ), figure.yaw), 12, seconds);
    }
    const isResting = enemy.restTicks > 0 && phase === 'running';
    const isBeaten = phase === 'finished' || phase === 'victory';
    figure.awake = damp(figure.awake, isResting || isBeaten ? 0 : 1, 8, seconds);
    const { awake } = figure;
    const distance = Math.sqrt((x - focus.x) ** 2 + (z - focus.z) ** 2);
    const threat = phase === 'running' && enemy.hunting ? awake * clamp(1.4 - (1.4 * distance) / THREAT_RANGE) : 0;

    const shown = presence * easeOutBack((time - figure.arrivedAt) / 0.45);
    const size = BALL_SIZE * Math.max(shown, 1e-3) * mix(0.8, 1, awake);
    const startle = clamp((time - figure.startledAt) / 0.45);
    const squash = 1 + 0.3 * wobble(startle) + 0.05 * Math.sin(time * 9 + enemy.start.x);
    this.parts[enemy.habit]
      .place(x, size + 1.6 * startle * (1 - startle), z)
      .turn(figure.yaw, 0.5 * (1 - awake), 0.14 * awake * Math.sin(3 * (x + z)))
      .scale(size, size * squash, size)
      .tint(0x010101 * Math.round(mix(130, 255, awake)))
      .glow(0.12 * threat);
    trail.draw(ink, color, 0.46 * shown);
    glow.pool(x, z, 1.3 + 0.4 * threat, color, shown * (0.06 + 0.2 * awake + 0.15 * threat));

    const { start } = enemy;
    ink.dip(color, 0.3 * presence).dashes(start.x, start.y, 0.55, 0.04, 4, 0.3);
    if (enemy.habit === 'guard') {
      ink.dip(color, (enemy.hunting ? 0.5 : 0.16) * presence);
      for (let dash = 0; dash < RANGE_DASHES; dash++) {
        const angle = (dash * TURN) / RANGE_DASHES + time / 20;
        const dashX = start.x + Math.cos(angle) * GUARD_RANGE;
        const dashZ = start.y + Math.sin(angle) * GUARD_RANGE;
        const isOnFloor = dashX > 0 && dashX < level.width && dashZ > 0 && dashZ < level.height;
        if (isOnFloor) ink.arc(start.x, start.y, GUARD_RANGE, 0.05, angle - 0.025, 0.05);
      }
    }
    if (isResting)
      ink.dip(color).arc(x, z, 0.55, 0.09, -TURN / 4, TURN * clamp(1 - enemy.restTicks / REST_TICKS, 0.01));
    if (threat > 0) {
      const bearing = Math.atan2(z - focus.z, x - focus.x);
      ink.dip(color, 2.5 * threat, 0.3).arc(focus.x, focus.z, 0.56, 0.08, bearing - 0.6, 1.2);
    }
  }
}
