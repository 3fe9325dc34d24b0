import type { Point } from '../../../navigation';
import { damp, easeOut, OffScreenArrow } from '../../../sdk';
import { distance } from '../geometry';
import type { State } from '../state';
import { OVER_WALLS, type DrawContext } from './context';
import { GOLD, HABIT_COLORS, PLAYER } from './palette';
import { orbit, TURN } from './pen';

const DASH_GAP = 0.42;
const MOST_DASHES = 200;
/** A bonus nearer than this is on screen, and needs no arrow. */
const COMPASS_BEYOND = 7;

/** The click's target and the route to it, and on a large level an arrow to the nearest bonus. */
export class Guides {
  private readonly context: DrawContext;
  private target = { x: 0, y: 0, at: -Infinity, isRefused: false };
  private targetShown = 0;
  private readonly arrow = new OffScreenArrow();
  /** Kept once the last is collected, while the arrow fades. */
  private nearestBonus: Point = { x: 0, y: 0 };

  constructor(context: DrawContext) {
    this.context = context;
  }

  mark({ x, y }: Point, isRefused: boolean): void {
    this.target = { x, y, isRefused, at: this.context.stage.time };
  }

  draw(state: State, seconds: number): void {
    const { target } = this;
    const { stage, scrolls } = this.context;
    const corners = state.phase === 'running' ? state.player.route.slice(state.player.corner) : [];
    const age = stage.time - target.at;
    this.targetShown = damp(this.targetShown, Number(corners.length > 0), 16, seconds);
    if (target.isRefused && age < 0.6) this.drawRefusal(target, 1 - age / 0.6);
    // With no route left to follow, it fades where the click was.
    if (this.targetShown > 0) this.drawTarget(corners.at(-1) ?? target, age);
    this.drawRoute(corners);
    if (scrolls) this.drawCompass(state, seconds);
  }

  private drawRefusal({ x, y }: Point, shown: number): void {
    const stroke = { color: HABIT_COLORS.chase, strength: 3 * shown, width: 0.11, height: OVER_WALLS };
    for (const rise of [0.3, -0.3])
      this.context.ink.line(stroke, { x: x - 0.3, y: y - rise }, { x: x + 0.3, y: y + rise });
  }

  private drawTarget(at: Point, age: number): void {
    const { stage, ink } = this.context;
    const stroke = { color: PLAYER, strength: 1.5 * this.targetShown, width: 0.07 };
    ink.dashes(stroke, at, 0.36 + 0.5 * (1 - easeOut(age / 0.25)), 4, stage.time * 2);
    ink.arc({ ...stroke, width: 0.12 }, at, 0.06);
  }

  /** Spaced from each leg's far end, the marks stay put while the ball eats them. */
  private drawRoute(corners: readonly Point[]): void {
    const stroke = { color: PLAYER, strength: 0.9 * this.targetShown, width: 0.05 };
    let dashes = 0;
    corners.forEach((end, index) => {
      const start = corners[index - 1] ?? this.context.focus;
      const length = distance(start, end);
      const bearing = Math.atan2(end.y - start.y, end.x - start.x);
      for (let along = length % DASH_GAP; along < length - 0.01 && dashes++ < MOST_DASHES; along += DASH_GAP) {
        this.context.ink.chevron(stroke, orbit(start, along + 0.15, bearing), bearing, 0.17);
      }
    });
  }

  private drawCompass({ bonuses }: State, seconds: number): void {
    const { stage, ink, presence, focus } = this.context;
    const { arrow } = this;
    const left = bonuses.filter(({ collected }) => !collected);
    const nearest = left.reduce<Point>(
      (a, b) => (distance(b, focus) < distance(a, focus) ? b : a),
      left[0] ?? this.nearestBonus,
    );
    this.nearestBonus = nearest;
    const isWanted = left.length > 0 && distance(nearest, focus) > COMPASS_BEYOND;
    // The first frame is already complete.
    if (!arrow.follow(stage.focus, { x: nearest.x, z: nearest.y }, isWanted, stage.time === 0 ? Infinity : seconds))
      return;
    const tip = arrow.tip(stage.focus, 1.6 + 0.08 * Math.sin(stage.time * TURN));
    const stroke = { color: GOLD, strength: 1.8 * arrow.shown * presence, width: 0.14, height: OVER_WALLS };
    ink.chevron(stroke, { x: tip.x, y: tip.z }, -TURN / 4 - arrow.yaw, 0.5);
  }
}
