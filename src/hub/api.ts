import type { Outcome } from '../core/rules';
import { replayLink } from './links/fragments';
import { replayOf } from './scenes/auto-save';
import type { Hub } from './scenes/manager';
import type { OpenOptions } from './links/setup';
import { openFragment } from './links/open';

export type { OpenOptions };

export interface HubStatus {
  /** Null in the menu. */
  game: string | null;
  tick: number;
  score: number;
  lives: number;
  outcome: Outcome;
}

/** Counts for the last frame drawn, over all its passes. */
export interface HubStats {
  drawCalls: number;
  triangles: number;
  geometries: number;
  textures: number;
  programs: number;
  lights: number;
  /** Live explosion particles. */
  particles: number;
}

/** `window.hub`: the hub as scripts see it. */
export interface HubApi {
  readonly games: readonly string[];
  /** Switches to a game, or with null to the menu. Resolves once the first frame is drawn. */
  open(id: string | null, options?: OpenOptions): Promise<void>;
  /** Takes `camera`, `lens` and the lecture tools' dials. Resolves once any tools that it needs have loaded. */
  set(view: OpenOptions): Promise<void>;
  pause(): void;
  resume(): void;
  /** Pauses, advances the game and its effects by whole ticks, and draws once. */
  step(ticks?: number): void;
  /** A copy of the rules' state; null in the menu. */
  state(): unknown;
  status(): HubStatus;
  stats(): HubStats;
  /** A link to the replay of the run so far; null in the menu and the editor. */
  replay(): Promise<string | null>;
  /** Opens a replay's or a level's link. Rejects, and changes nothing, if it is wrong. */
  follow(link: string, options?: OpenOptions): Promise<void>;
  /** Moves a replay to a tick. */
  seek(tick: number): Promise<void>;
}

declare global {
  interface Window {
    hub: HubApi;
  }
}

export function readStats({ display, run }: Hub): HubStats {
  const { render, memory, programs } = display.renderer.info;
  const stage = run?.visit.stage;
  return {
    drawCalls: render.calls,
    triangles: render.triangles,
    geometries: memory.geometries,
    textures: memory.textures,
    programs: programs?.length ?? 0,
    lights: Object.values(stage?.lighting.lights ?? {}).filter((light) => light.visible).length,
    particles: stage?.particles.explosionCount ?? 0,
  };
}

export function createApi(hub: Hub): HubApi {
  return {
    games: Object.freeze([...hub.ids]),
    open: (id, options) => hub.open(id, options ?? {}),
    async set(view) {
      const isTaught = (): boolean => Boolean(hub.run?.lesson);
      const wasTaught = isTaught();
      const loaded = hub.set(view);
      if (hub.run && !hub.run.isRunning) hub.drawNow();
      await loaded;
      if (isTaught() && !wasTaught) hub.drawNow();
    },
    pause: () => hub.pause('tool'),
    resume: () => hub.resume(),
    step(ticks = 1) {
      if (!Number.isInteger(ticks) || ticks < 0)
        throw new RangeError(`ticks must be a whole number from 0, not ${ticks}`);
      hub.step(ticks);
    },
    state: () => structuredClone(hub.run?.visit.session.state ?? null),
    status() {
      const visit = hub.run?.visit;
      const { score = 0, lives = 0, outcome = 'playing' } = visit?.session.status ?? {};
      return { game: visit?.plan.id ?? null, tick: visit?.session.tick ?? 0, score, lives, outcome };
    },
    stats: () => readStats(hub),
    replay: async () =>
      hub.run && !hub.run.workbench ? replayLink(replayOf(hub.run, hub.settings.values.name)) : null,
    follow: async (link, options) => openFragment(hub, link.slice(link.indexOf('#')), options ?? {}),
    async seek(tick) {
      const playback = hub.run?.visit.plan.playback;
      if (!playback || !Number.isFinite(tick)) throw new RangeError('seek needs an open replay and a tick');
      await playback.seek(tick);
      hub.drawNow();
    },
  };
}
