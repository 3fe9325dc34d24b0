import { TICKS_PER_SECOND } from '../../core/rules';
import { verbatim } from '../../core/text';
import type { Game, Host } from '../../sdk/game';
import type { CameraRig, Frame } from '../../stage/camera-rig';
import type { Display, Rect } from '../../stage/display';
import { SOLID } from '../../stage/solid-lens';
import { Stage } from '../../stage/stage';
import { OptionParser } from '../links/option-parser';
import { parseSetup } from '../links/setup';
import type { Link, Scene, Services } from './scene';
import { Simulation, startSession } from './simulation';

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
const MOST_DUE_SECONDS = 1;

interface Miniature {
  id: string;
  game: Game;
  seed: number;
  stage: Stage;
  simulation: Simulation;
  /** Frames since its picture went out of date; 0 while it is current. */
  staleness: number;
  /** Not yet played: a miniature catches up only when its turn to be drawn comes. */
  dueSeconds: number;
  isRenewing: boolean;
}

/** Where the menu wants a miniature, and the part of that window which its caption leaves free. */
export interface Window {
  rect: Rect;
  frame: Frame;
}

function drawCalls({ parts, particles }: Stage, keepsShadows: boolean): number {
  const shown = parts.filter(({ count }) => count > 0);
  const casting = keepsShadows ? [] : shown.filter(({ mesh }) => mesh.castShadow);
  return shown.length + casting.length + Number(particles.isActive);
}

/** The menu's games, playing themselves. They take turns to be drawn, so that a frame stays within its draw calls. */
export class MenuScene implements Scene {
  readonly gameId = null;
  /** The games that have had their first picture. */
  readonly shown = new Set<string>();
  /** The one under the pointer or the focus, which gets its turn twice as soon. */
  featured: string | null = null;
  private readonly hub: Services;
  private readonly miniatures = new Map<string, Miniature>();
  private readonly left = new AbortController();
  private windows: ReadonlyMap<string, Window> = new Map();
  private needsClearing = true;
  private seconds = 0;

  constructor(hub: Services) {
    this.hub = hub;
  }

  get stages(): Stage[] {
    return Array.from(this.miniatures.values(), ({ stage }) => stage);
  }

  get isRunning(): boolean {
    return !this.hub.scenes.loading;
  }

  link(): Link {
    return { parameters: {}, fragment: '' };
  }

  /** The menu is there at once; only its miniatures take time. */
  async load(): Promise<void> {}

  async enter(): Promise<void> {
    const { games, messages, picture } = this.hub;
    const { signal } = this.left;
    const arrivals = games.ids.map((id) => games.load(id));
    await Promise.allSettled(arrivals);
    for (const [index, id] of games.ids.entries()) {
      // One game a task, so that the menu answers while they are built.
      await new Promise((resume) => setTimeout(resume));
      if (signal.aborted) return;
      await arrivals[index]!.then((game) => this.add(id, game, 1)).catch((error: unknown) => {
        if (!signal.aborted) messages.addFailure(games.loaded.get(id)?.title ?? verbatim(id), error);
      });
    }
    for (let frames = this.miniatures.size; frames > 0 && !signal.aborted; frames--) picture.draw();
  }

  layOut(windows: ReadonlyMap<string, Window>): void {
    this.windows = windows;
    this.needsClearing = true;
  }

  windowOn(game: string): { rig: CameraRig; rect: Rect } | undefined {
    const [miniature, window] = [this.miniatures.get(game), this.windows.get(game)];
    return miniature && window && { rig: miniature.stage.rig, rect: window.rect };
  }

  advance(seconds: number): boolean {
    const { calm } = this.hub;
    this.seconds += seconds;
    let isStale = this.needsClearing;
    for (const miniature of this.miniatures.values()) {
      if (!calm) miniature.dueSeconds = Math.min(miniature.dueSeconds + seconds, MOST_DUE_SECONDS);
      if (!calm || miniature.staleness > 0) miniature.staleness++;
      isStale ||= miniature.staleness > 0;
    }
    return isStale;
  }

  settle(): void {}

  /** Draws as many as the frame has room for, those that have waited longest first. */
  draw(display: Display, isBlank: boolean): void {
    const urgency = ({ id, staleness }: Miniature): number => staleness * (id === this.featured ? 2 : 1);
    if (this.needsClearing || isBlank) {
      display.clear(MENU_BACKDROP);
      for (const miniature of this.miniatures.values()) miniature.staleness = UNDRAWN;
      this.needsClearing = false;
    }
    let budget = CALL_BUDGET;
    for (const miniature of [...this.miniatures.values()].sort((a, b) => urgency(b) - urgency(a))) {
      const { id, stage, staleness } = miniature;
      const window = this.windows.get(id);
      const isFirst = staleness >= UNDRAWN;
      // Shadows that lag by one picture do not show at this size.
      const keepsShadows = !isFirst && !stage.lighting.keepsShadows;
      if (!window || staleness === 0 || drawCalls(stage, keepsShadows) > budget) continue;
      if (miniature.dueSeconds > 0) this.play(miniature);
      const calls = drawCalls(stage, keepsShadows);
      if (calls > budget) continue;
      budget -= calls;
      stage.lighting.keepsShadows = keepsShadows;
      if (isFirst) stage.aim(window.frame, Infinity);
      display.draw(stage, SOLID, window.rect);
      miniature.staleness = 0;
      if (!this.shown.has(id)) this.hub.changed.notify();
      this.shown.add(id);
    }
    display.present(MENU_BLOOM_LEVELS);
  }

  leave(): void {
    this.left.abort();
  }

  dispose(): void {
    this.left.abort();
    for (const stage of this.stages) stage.dispose();
  }

  private async add(id: string, game: Game, seed: number): Promise<void> {
    const { signal } = this.left;
    const { options } = parseSetup(game, {}, new OptionParser());
    const bots = Array.from({ length: options.players }, (_, seat) => game.bot(seed, seat));
    const session = startSession(game, bots, { options, seed, signal, unattended: true });
    const ignore = (): void => {};
    const host: Host = {
      seat: null,
      signal,
      camera: 'default',
      setCamera: ignore,
      point: ignore,
      startLevel: ignore,
      assisted: ignore,
      changed: ignore,
    };
    const stage = Object.assign(new Stage(game.look), { calm: true });
    stage.rig.show(game.cameras.default);
    stage.lighting.shadowDetail = 0.5;
    try {
      const simulation = new Simulation(session, await game.createView(stage, session.state, host), stage);
      signal.throwIfAborted();
      const previous = this.miniatures.get(id);
      if (!previous) simulation.step(HEAD_START_TICKS);
      await this.hub.picture.warmUp([stage], signal);
      signal.throwIfAborted();
      previous?.stage.dispose();
      this.miniatures.set(id, {
        id,
        game,
        seed,
        stage,
        simulation,
        staleness: UNDRAWN,
        dueSeconds: 0,
        isRenewing: false,
      });
    } catch (error) {
      stage.dispose();
      throw error;
    }
  }

  private play(miniature: Miniature): void {
    const { id, game, seed, stage, simulation, dueSeconds: seconds } = miniature;
    miniature.dueSeconds = 0;
    simulation.play(seconds);
    stage.rig.goal.yaw = (game.cameras.default.yaw * Math.PI) / 180 + 0.2 * Math.sin(this.seconds * 0.3 + id.length);
    stage.rig.goal.zoom = id === this.featured ? 0.92 : 1;
    const window = this.windows.get(id);
    if (window) stage.aim(window.frame, seconds);
    if (simulation.ticksSinceEnd < REST_TICKS || miniature.isRenewing) return;
    miniature.isRenewing = true;
    // If it cannot start again, its last picture stays.
    this.add(id, game, seed + 1).catch(() => {});
  }
}
