import type { LevelText } from '../core/level';
import type { Game } from '../sdk/game';
import type { Run } from './scenes/play-scene';
import type { OpenOptions, Setup } from './links/setup';

export type { LevelText };

/** What the hub knows of the level editor, which loads on demand. */
export interface Workbench {
  /** Stands in for the game: rules that do nothing, and a view that draws the draft. */
  game: Game;
  /** Called once its run is current. Listeners added with `signal` go with the run. */
  attach(run: Run, signal: AbortSignal): void;
  /** Gives up a stroke that is under way, and returns whether there was one. */
  cancel(): boolean;
  /** The whole screen, with a `.play-area` in which the board is framed. */
  screen(): unknown;
}

/** The choices of the start screen, which go with the player into the editor and out of it. */
export function playOptions({ mode, difficulty, players, bots, wrap, theme }: Setup): OpenOptions {
  return { mode, difficulty, players, bots, wrap, theme };
}

export type OpenWorkbench = (id: string, game: Game, level: LevelText | null) => Promise<Workbench>;
