import type { Point } from '../../../navigation';
import { easeOut, Fader, OffScreenArrow } from '../../../sdk';
import type { State } from '../state';
import type { Kit } from './kit';
import { GOLD, HABIT_COLORS, PLAYER } from './palette';
import { TURN } from './pen';

const DASH_GAP = 0.42;
const MOST_DASHES = 200;
/** A bonus nearer than this is on screen, and needs no arrow. */
const COMPASS_BEYOND = 7;

/** The click's target and the route to it, and on a large level an arrow to the nearest bonus. */
export class Guides {
  private readonly kit: Kit;
  private readonly target = { x: 0, z: 0, at: -Infinity, isRefused: false };
  private readonly targetShown = new Fader();
  private readonly arrow = new OffScreenArrow();
  private nearestBonus = { x: 0, z: 0 };
  /** Where the next leg of the route begins, and how many marks the route has so far. */
  private legX = 0;
  private legZ = 0;
  private dashes = 0;

  constructor(kit: Kit) {
    this.kit = kit;
  }

  mark({ x, y }: Point, isRefused: boolean): void {
    Object.assign(this.target, { x, z: y, isRefused, at: this.kit.stage.time });
  }

  draw(state: State, seconds: number): void {
    const { target, targetShown } = this;
    const { route, corner } = state.player;
    const { stage, scrolls } = this.kit;
    const isFollowed = corner < route.length && state.phase === 'running';
    targetShown.toward(isFollowed, 16, seconds);
    if (target.isRefused && stage.time - target.at < 0.6) this.drawRefusal();
    if (targetShown.value > 0) this.drawTarget(isFollowed ? route[route.length - 1]! : null);
    this.legX = stage.focus.x;
    this.legZ = stage.focus.z;
    this.dashes = 0;
    for (let index = corner; isFollowed && index < route.length; index++) this.drawLeg(route[index]!);
    if (scrolls) this.drawCompass(state, seconds);
  }

  private drawRefusal(): void {
    const { stage, ink } = this.kit;
    const { x, z, at } = this.target;
    ink.dip(HABIT_COLORS.chase, 3 * (1 - (stage.time - at) / 0.6), 0.55).nib(0.11);
    ink.at(x - 0.3, z - 0.3).line(x + 0.3, z + 0.3);
    ink.at(x - 0.3, z + 0.3).line(x + 0.3, z - 0.3);
  }

  /** With no route left to follow, it fades where the click was. */
  private drawTarget(end: Point | null): void {
    const { stage, ink } = this.kit;
    const { target } = this;
    if (end) ink.at(end.x, end.y);
    else ink.at(target.x, target.z);
    ink.dip(PLAYER, 1.5 * this.targetShown.value);
    ink.nib(0.07).dashes(0.36 + 0.5 * (1 - easeOut((stage.time - target.at) / 0.25)), 4, stage.time * 2);
    ink.nib(0.12).arc(0.06);
  }

  /** Spaced from the leg's far end, the marks stay put while the ball eats them. */
  private drawLeg(end: Point): void {
    const { legX: x, legZ: z } = this;
    const ink = this.kit.ink.dip(PLAYER, 0.9 * this.targetShown.value).nib(0.05);
    const length = Math.sqrt((end.x - x) ** 2 + (end.y - z) ** 2);
    const bearing = Math.atan2(end.y - z, end.x - x);
    for (let along = length % DASH_GAP; along < length - 0.01 && this.dashes++ < MOST_DASHES; along += DASH_GAP) {
      ink.at(x + Math.cos(bearing) * (along + 0.15), z + Math.sin(bearing) * (along + 0.15)).chevron(bearing, 0.17);
    }
    this.legX = end.x;
    this.legZ = end.y;
  }

  /** Aims at the nearest bonus, and returns whether that needs an arrow. */
  private aim({ bonuses }: State): boolean {
    const { x, z } = this.kit.stage.focus;
    let nearest = Infinity;
    for (let index = 0; index < bonuses.length; index++) {
      const bonus = bonuses[index]!;
      const squared = (bonus.x - x) ** 2 + (bonus.y - z) ** 2;
      if (bonus.collected || squared >= nearest) continue;
      nearest = squared;
      this.nearestBonus = { x: bonus.x, z: bonus.y };
    }
    return nearest > COMPASS_BEYOND ** 2 && nearest < Infinity;
  }

  private drawCompass(state: State, seconds: number): void {
    const { stage, ink, presence } = this.kit;
    const { arrow } = this;
    const isWanted = this.aim(state);
    // The first frame is already complete.
    if (!arrow.follow(stage.focus, this.nearestBonus, isWanted, stage.time === 0 ? Infinity : seconds)) return;
    const tip = arrow.tip(stage.focus, 1.6 + 0.08 * Math.sin(stage.time * TURN));
    ink.dip(GOLD, 1.8 * arrow.shown * presence, 0.55).nib(0.14);
    ink.at(tip.x, tip.z).chevron(-TURN / 4 - arrow.yaw, 0.5);
  }
}
