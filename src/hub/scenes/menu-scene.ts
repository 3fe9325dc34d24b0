import { TICKS_PER_SECOND } from '../../core/rules';
import type { Game } from '../../sdk/game';
import type { Frame } from '../../stage/camera-rig';
import type { Rect } from '../../stage/display';
import type { Stage } from '../../stage/stage';
import { OptionParser } from '../links/option-parser';
import type { Picture } from '../picture';
import { resolveSetup } from '../links/setup';
import { Visit } from './simulation';

const MENU_BACKDROP = 0x1c2030;
/** Small pictures want a small glow. */
const MENU_BLOOM_LEVELS = 2;
/** Of a frame's 40 draw calls, what bloom and tone mapping leave. */
const CALL_BUDGET = 40 - 2 * MENU_BLOOM_LEVELS;
/** The staleness of a miniature that has no picture on screen, which puts it first in line. */
const UNDRAWN = 1000;
/** Miniatures open in mid-game, and start again some time after their end. */
const HEAD_START_TICKS = 8 * TICKS_PER_SECOND;
const REST_TICKS = 3 * TICKS_PER_SECOND;

export interface Miniature {
  id: string;
  visit: Visit;
  /** Frames since its picture went out of date; 0 while it is current. */
  staleness: number;
  isShown: boolean;
  isRenewing: boolean;
}

/** Where the menu wants a miniature, and the part of that window which its caption leaves free. */
export interface Window {
  rect: Rect;
  frame: Frame;
}

function drawCalls(stage: Stage, keepsShadows: boolean): number {
  let calls = stage.particles.isActive ? 1 : 0;
  for (let at = 0; at < stage.parts.length; at++) {
    const { count, mesh } = stage.parts[at]!;
    if (count > 0) calls += mesh.castShadow && !keepsShadows ? 2 : 1;
  }
  return calls;
}

/** The menu's games, playing themselves. They take turns to be drawn, so that a frame stays within its draw calls. */
export class MenuScene {
  readonly miniatures = new Map<string, Miniature>();
  windows: ReadonlyMap<string, Window> = new Map();
  /** The one under the pointer or the focus, which gets its turn twice as soon. */
  featured: string | null = null;
  /** The miniatures again, those that have waited longest first. */
  private readonly queue: Miniature[] = [];
  private readonly picture: Picture;
  private readonly onShown: () => void;
  private readonly calm: boolean;
  private readonly closed = new AbortController();
  private needsClearing = true;
  private seconds = 0;

  /** `onShown` is called when a miniature has its first picture. */
  constructor(picture: Picture, calm: boolean, onShown: () => void) {
    this.picture = picture;
    this.onShown = onShown;
    this.calm = calm;
  }

  async add(id: string, game: Game, seed = 1): Promise<void> {
    const setup = resolveSetup(game, { autoplay: true }, undefined, new OptionParser());
    const visit = await Visit.open({ id, game, setup, seed, ownLevel: null }, this.closed.signal, true);
    const previous = this.miniatures.get(id);
    if (!previous) visit.step(HEAD_START_TICKS);
    visit.stage.lighting.shadowDetail = 0.5;
    this.picture.warmUp(visit.stage);
    previous?.visit.dispose();
    this.miniatures.set(id, { id, visit, staleness: UNDRAWN, isShown: previous?.isShown ?? false, isRenewing: false });
    this.queue.splice(0, Infinity, ...this.miniatures.values());
  }

  layOut(windows: ReadonlyMap<string, Window>): void {
    this.windows = windows;
    this.invalidate();
  }

  invalidate(): void {
    this.needsClearing = true;
  }

  /** Plays every miniature on, and returns whether there is anything to draw. */
  play(seconds: number): boolean {
    this.seconds += seconds;
    let isStale = this.needsClearing;
    for (let at = 0; at < this.queue.length; at++) {
      const miniature = this.queue[at]!;
      if (!this.calm) this.playOne(miniature, seconds);
      if (!this.calm || miniature.staleness > 0) miniature.staleness++;
      isStale ||= miniature.staleness > 0;
    }
    return isStale;
  }

  /** Draws as many as the frame has room for, those that have waited longest first. */
  draw(): void {
    const { display } = this.picture;
    if (this.needsClearing) {
      display.clear(MENU_BACKDROP);
      for (const miniature of this.miniatures.values()) miniature.staleness = UNDRAWN;
      this.needsClearing = false;
    }
    let budget = CALL_BUDGET;
    let hasNewcomer = false;
    this.sortQueue();
    for (let at = 0; at < this.queue.length; at++) {
      const miniature = this.queue[at]!;
      const { stage } = miniature.visit;
      const window = this.windows.get(miniature.id);
      if (!window || miniature.staleness === 0) continue;
      const isFirst = miniature.staleness >= UNDRAWN;
      // Shadows that lag by one picture do not show at this size.
      const keepsShadows = !isFirst && !stage.lighting.keepsShadows;
      const calls = drawCalls(stage, keepsShadows);
      if (calls > budget) continue;
      budget -= calls;
      stage.lighting.keepsShadows = keepsShadows;
      if (isFirst) stage.aim(window.frame, Infinity);
      display.draw(stage, window.rect);
      hasNewcomer ||= !miniature.isShown;
      miniature.staleness = 0;
      miniature.isShown = true;
    }
    display.present(MENU_BLOOM_LEVELS);
    if (hasNewcomer) this.onShown();
  }

  get stages(): Stage[] {
    return [...this.miniatures.values()].map(({ visit }) => visit.stage);
  }

  dispose(): void {
    this.closed.abort();
    for (const { visit } of this.miniatures.values()) visit.dispose();
  }

  private urgency({ id, staleness }: Miniature): number {
    return staleness * (id === this.featured ? 2 : 1);
  }

  /** By insertion, since `sort` allocates. */
  private sortQueue(): void {
    const { queue } = this;
    for (let next = 1; next < queue.length; next++) {
      const miniature = queue[next]!;
      let at = next;
      for (; at > 0 && this.urgency(queue[at - 1]!) < this.urgency(miniature); at--) queue[at] = queue[at - 1]!;
      queue[at] = miniature;
    }
  }

  private playOne(miniature: Miniature, seconds: number): void {
    const { id, visit } = miniature;
    const { game, seed } = visit.plan;
    visit.play(seconds);
    const { goal } = visit.stage.rig;
    goal.yaw = (game.cameras.default.yaw * Math.PI) / 180 + 0.2 * Math.sin(this.seconds * 0.3 + id.length);
    goal.zoom = id === this.featured ? 0.92 : 1;
    const window = this.windows.get(id);
    if (window) visit.stage.aim(window.frame, seconds);
    if (visit.ticksSinceEnd < REST_TICKS || miniature.isRenewing) return;
    miniature.isRenewing = true;
    // If it cannot start again, its last picture stays.
    this.add(id, game, seed + 1).catch(() => {});
  }
}
