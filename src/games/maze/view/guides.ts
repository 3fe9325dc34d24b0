import type { Point } from '../../../navigation';
import { clamp, damp, easeOut, nearestAngle } from '../../../stage/easing';
import type { State } from '../state';
import type { Kit } from './kit';
import { GOLD, HABIT_COLORS, PLAYER } from './palette';
import { TURN } from './pen';
import { scrolls } from './sight';

const DASH_GAP = 0.42;
const MOST_DASHES = 200;
/** A bonus nearer than this is on screen, and needs no arrow. */
const COMPASS_BEYOND = 7;

/** The click's target and the route to it, and on a large level an arrow to the nearest bonus. */
export class Guides {
  private readonly kit: Kit;
  private readonly target = { x: 0, y: 0, at: -1, isRefused: false };
  private targetShown = 0;
  private compassShown = 0;
  private bearing = 0;

  constructor(kit: Kit) {
    this.kit = kit;
  }

  mark({ x, y }: Point, isRefused: boolean): void {
    Object.assign(this.target, { x, y, isRefused, at: this.kit.stage.time });
  }

  draw(state: State, seconds: number): void {
    this.drawRoute(state, seconds);
    if (scrolls(state.level)) this.drawCompass(state, seconds);
  }

  private drawRoute({ player: { route, corner }, phase }: State, seconds: number): void {
    const { stage, ink } = this.kit;
    const { target } = this;
    const age = stage.time - target.at;
    if (target.isRefused && age < 0.6) {
      const { x, y } = target;
      ink.dip(HABIT_COLORS.chase, 3 * (1 - age / 0.6), 0.55);
      ink.line(x - 0.3, y - 0.3, x + 0.3, y + 0.3, 0.11).line(x - 0.3, y + 0.3, x + 0.3, y - 0.3, 0.11);
    }
    const isFollowed = corner < route.length && phase === 'running';
    this.targetShown = damp(this.targetShown, isFollowed ? 1 : 0, 16, seconds);
    const goal = isFollowed ? route[route.length - 1]! : target;
    if (this.targetShown > 0) {
      const radius = 0.36 + 0.5 * (1 - easeOut(age / 0.25));
      ink.dip(PLAYER, 1.5 * this.targetShown).dashes(goal.x, goal.y, radius, 0.07, 4, stage.time * 2);
      ink.arc(goal.x, goal.y, 0.06, 0.12);
    }
    if (!isFollowed) return;

    // Spaced from each leg's far end, the marks stay put while the ball eats them.
    let { x, z } = stage.focus;
    let dashes = 0;
    ink.dip(PLAYER, 0.9 * this.targetShown);
    for (let index = corner; index < route.length; index++) {
      const next = route[index]!;
      const length = Math.sqrt((next.x - x) ** 2 + (next.y - z) ** 2);
      const bearing = Math.atan2(next.y - z, next.x - x);
      for (let along = length % DASH_GAP; along < length - 0.01; along += DASH_GAP) {
        if (++dashes > MOST_DASHES) return;
        ink.chevron(
          x + Math.cos(bearing) * (along + 0.15),
          z + Math.sin(bearing) * (along + 0.15),
          bearing,
          0.17,
          0.05,
        );
      }
      x = next.x;
      z = next.y;
    }
  }

  private drawCompass({ bonuses }: State, seconds: number): void {
    const { stage, ink, presence } = this.kit;
    const { x, z } = stage.focus;
    let nearest = Infinity;
    let bearing = this.bearing;
    for (const bonus of bonuses) {
      const squared = (bonus.x - x) ** 2 + (bonus.y - z) ** 2;
      if (bonus.collected || squared >= nearest) continue;
      nearest = squared;
      bearing = Math.atan2(bonus.y - z, bonus.x - x);
    }
    const wanted = nearest > COMPASS_BEYOND ** 2 && nearest < Infinity ? 1 : 0;
    // The first frame is already complete.
    const passed = stage.time === 0 ? Infinity : seconds;
    this.compassShown = damp(this.compassShown, wanted, 8, passed);
    this.bearing = damp(this.bearing, nearestAngle(bearing, this.bearing), 10, passed);
    if (this.compassShown === 0) return;
    const reach = 1.6 + 0.08 * Math.sin(stage.time * TURN);
    ink.dip(GOLD, 1.8 * clamp(this.compassShown * presence), 0.55);
    ink.chevron(x + Math.cos(this.bearing) * reach, z + Math.sin(this.bearing) * reach, this.bearing, 0.5, 0.14);
  }
}
