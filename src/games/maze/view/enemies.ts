import { Color } from 'three';
import type { Floor } from '../../../navigation';
import { clamp, Fader, Heading, Tween, type Part } from '../../../sdk';
import { GUARD_RANGE, HABITS, REST_TICKS, type Enemy, type Habit, type State } from '../state';
import { BALL_SIZE, type Kit } from './kit';
import { enemyModels } from './models';
import { HABIT_COLORS, WHITE } from './palette';
import { TURN } from './pen';
import { Trail } from './trail';

/** The distance from which an enemy lights up and a warning shows on its side of the player. */
const THREAT_RANGE = 2.6;
const RANGE_DASHES = 56;
const ASLEEP = new Color(0x828282);

class Figure {
  readonly trail = new Trail();
  readonly heading = new Heading();
  readonly awake = new Fader(true);
  shown = 0;
  threat = 0;
  readonly arrival = new Tween(0.45);
  readonly startle = new Tween(0.45);
}

export class Enemies {
  private readonly kit: Kit;
  private readonly parts = {} as Record<Habit, Part>;
  private readonly figures: Figure[] = [];
  private readonly shade = new Color();

  constructor(kit: Kit) {
    this.kit = kit;
    const models = enemyModels();
    for (const habit of HABITS) this.parts[habit] = kit.stage.add(habit, models[habit], { roughness: 0.3 });
  }

  reset(): void {
    this.figures.length = 0;
  }

  sendBack(index: number): void {
    this.figure(index).arrival.start();
    this.figure(index).trail.cut();
  }

  startle(index: number): void {
    this.figure(index).startle.start();
  }

  draw(state: State, alpha: number, seconds: number): void {
    for (let habit = 0; habit < HABITS.length; habit++) this.parts[HABITS[habit]!].clear();
    for (let index = 0; index < state.enemies.length; index++) {
      const enemy = state.enemies[index]!;
      if (this.kit.isInSight(enemy)) this.drawOne(enemy, this.figure(index), state, alpha, seconds);
    }
  }

  private figure(index: number): Figure {
    return (this.figures[index] ??= new Figure());
  }

  private drawOne(enemy: Enemy, figure: Figure, { phase, level }: State, alpha: number, seconds: number): void {
    const isResting = enemy.restTicks > 0 && phase === 'running';
    figure.arrival.advance(seconds);
    figure.startle.advance(seconds);
    figure.trail.follow(enemy, alpha, seconds);
    figure.awake.toward(!isResting && phase !== 'finished' && phase !== 'victory', 8, seconds);
    this.stir(figure, phase === 'running' && enemy.hunting, seconds);
    this.placeBody(enemy, figure);
    this.drawLight(enemy, figure);
    this.drawHome(enemy);
    if (enemy.habit === 'guard') this.drawRange(enemy, level);
    if (isResting) this.drawRest(enemy, figure);
    if (figure.threat > 0) this.drawWarning(enemy, figure);
  }

  private stir(figure: Figure, isHunting: boolean, seconds: number): void {
    const { focus } = this.kit.stage;
    const { trail, heading, awake } = figure;
    const distance = Math.sqrt((trail.x - focus.x) ** 2 + (trail.z - focus.z) ** 2);
    figure.threat = Number(isHunting) * awake.value * clamp(1.4 - (1.4 * distance) / THREAT_RANGE, 0, 1);
    figure.shown = this.kit.presence * figure.arrival.growth;
    this.shade.lerpColors(ASLEEP, WHITE, awake.value);
    if (trail.stepX === 0 && trail.stepZ === 0) return;
    heading.goal = Math.atan2(trail.stepX, trail.stepZ);
    heading.swing(12, seconds);
  }

  private placeBody({ habit, start }: Enemy, figure: Figure): void {
    const { time } = this.kit.stage;
    const { x, z } = figure.trail;
    const awake = figure.awake.value;
    const size = BALL_SIZE * Math.max(figure.shown, 1e-3) * (0.8 + 0.2 * awake);
    const startle = figure.startle.progress;
    const squash = 1 + 0.3 * figure.startle.wobble + 0.05 * Math.sin(time * 9 + start.x);
    this.parts[habit]
      .place(x, size + 1.6 * startle * (1 - startle), z)
      .turn(figure.heading.value, 0.5 * (1 - awake), 0.14 * awake * Math.sin(3 * (x + z)))
      .scale(size, size * squash, size)
      .tint(this.shade)
      .glow(0.12 * figure.threat);
  }

  private drawLight({ habit }: Enemy, { trail, shown, awake, threat }: Figure): void {
    const { ink, glow } = this.kit;
    glow.radius = 1.3 + 0.4 * threat;
    glow.strength = shown * (0.06 + 0.2 * awake.value + 0.15 * threat);
    glow.pool(trail, HABIT_COLORS[habit]);
    trail.width = 0.46 * shown;
    trail.draw(ink, HABIT_COLORS[habit]);
  }

  private drawHome({ habit, start }: Enemy): void {
    const { ink, presence } = this.kit;
    ink.dip(HABIT_COLORS[habit], 0.3 * presence).nib(0.04);
    ink.at(start.x, start.y).dashes(0.55, 4, 0.3);
  }

  private drawRange({ start, hunting }: Enemy, { width, height }: Floor): void {
    const { stage, ink, presence } = this.kit;
    ink.dip(HABIT_COLORS.guard, (hunting ? 0.5 : 0.16) * presence);
    ink.nib(0.05).at(start.x, start.y);
    for (let dash = 0; dash < RANGE_DASHES; dash++) {
      const angle = (dash * TURN) / RANGE_DASHES + stage.time / 20;
      const x = start.x + Math.cos(angle) * GUARD_RANGE;
      const z = start.y + Math.sin(angle) * GUARD_RANGE;
      if (x > 0 && x < width && z > 0 && z < height) ink.arc(GUARD_RANGE, angle - 0.025, 0.05);
    }
  }

  private drawRest({ habit, restTicks }: Enemy, { trail }: Figure): void {
    const ink = this.kit.ink.dip(HABIT_COLORS[habit]).nib(0.09);
    ink.at(trail.x, trail.z).arc(0.55, -TURN / 4, TURN * clamp(1 - restTicks / REST_TICKS, 0.01, 1));
  }

  private drawWarning({ habit }: Enemy, { trail, threat }: Figure): void {
    const { x, z } = this.kit.stage.focus;
    const ink = this.kit.ink.dip(HABIT_COLORS[habit], 2.5 * threat, 0.3).nib(0.08);
    ink.at(x, z).arc(0.56, Math.atan2(trail.z - z, trail.x - x) - 0.6, 1.2);
  }
}
