import type { Outcome } from '../core/rules';
import type { Hub } from './hub';
import { replayLink } from './links/fragments';
import { openFragment } from './links/open';
import type { OpenOptions } from './links/option-parser';
import { GameScene } from './scenes/game-scene';
import { ReplayScene } from './scenes/replay-scene';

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
  /** Takes `camera`, `lens` and the plugins' parameters. Resolves once any plugins that it needs have loaded. */
  set(view: OpenOptions): Promise<void>;
  pause(): void;
  resume(): void;
  /** Pauses, advances the game and its effects by whole ticks, and draws once. */
  step(ticks?: number): void;
  /** A copy of the rules' state; null in the menu. */
  state(): unknown;
  status(): HubStatus;
  stats(): HubStats;
  /** A link to the replay of the run so far; null where no game is played. */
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

export function readStats({ picture, scene }: Hub): HubStats {
  const { render, memory, programs } = picture.display.renderer.info;
  const stage = scene?.stage;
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
  const { scenes, changed } = hub;
  const run = (): GameScene | null => (hub.scene instanceof GameScene ? hub.scene : null);
  const ready = (): Promise<unknown> => Promise.all(hub.scene?.tools.map((tool) => tool.ready?.()) ?? []);
  const drawIfStill = (): void => (hub.scene?.isRunning === false ? hub.drawNow() : changed.flush());
  return {
    games: Object.freeze([...hub.games.ids]),
    async open(game, options) {
      await scenes.open({ game, options: options ?? {}, transition: 'cut', givesUp: true });
      await scenes.complete;
      await ready();
      changed.flush();
    },
    async set(view) {
      const tools = hub.scene?.tools.length;
      const loaded = hub.setView(view);
      drawIfStill();
      await loaded;
      if (hub.scene?.tools.length !== tools) hub.drawNow();
      await ready();
    },
    pause() {
      hub.scene?.pause('tool');
      changed.flush();
    },
    resume() {
      hub.scene?.resume();
      changed.flush();
    },
    step(ticks = 1) {
      if (!Number.isInteger(ticks) || ticks < 0)
        throw new RangeError(`ticks must be a whole number from 0, not ${ticks}`);
      hub.scene?.step(ticks);
      hub.drawNow();
    },
    state: () => structuredClone(run()?.session.state ?? null),
    status() {
      const { tick = 0, status: { score = 0, lives = 0, outcome = 'playing' } = {} } = run()?.session ?? {};
      return { game: scenes.current?.gameId ?? null, tick, score, lives, outcome };
    },
    stats: () => readStats(hub),
    replay: async () => run() && replayLink(run()!.replay(hub.settings.values.name)),
    follow: async (link, options) => openFragment(hub, link.slice(link.indexOf('#')), options ?? {}),
    async seek(tick) {
      const { scene } = hub;
      if (!(scene instanceof ReplayScene) || !Number.isFinite(tick))
        throw new RangeError('seek needs an open replay and a tick');
      await scene.playback.seek(tick);
      hub.drawNow();
    },
  };
}
