import type { LevelText } from '../../core/level';
import type { CameraRig } from '../../stage/camera-rig';
import type { Rect } from '../../stage/display';
import type { Speaker } from '../../stage/sound';
import type { GameRegistry } from '../games';
import type { InputRouter } from '../input/router';
import type { OpenOptions, OptionParser } from '../links/option-parser';
import type { ViewSchema } from '../links/view';
import type { Messages } from '../messages';
import type { Drawable, Picture } from '../picture';
import type { Signal } from '../signal';
import type { Storage } from '../storage';

/** What the address says of a scene. */
export interface Link {
  parameters: OpenOptions;
  /** The part from the `#`, or empty. */
  fragment: string;
}

/** A level that the player opened, as it was written and as the game has read it. */
export interface OwnLevel extends LevelText {
  level: unknown;
}

/** What fills the window: the menu, a game, a replay, or a plugin's own. */
export interface Scene extends Drawable {
  readonly gameId: string | null;
  link(): Link;
  /** Builds what the first frame needs. If this rejects, the scene that is open goes on. */
  load(): Promise<void>;
  /** It is current now, and `previous` is still alive. A promise stands for what comes after the first frame. */
  enter(previous: Scene | null, request: Request): void | Promise<void>;
  /** Moves on by real seconds, and returns whether the picture changed. */
  advance(seconds: number): boolean;
  /** Has the camera arrive at once. */
  settle(): void;
  /** Where a game is to be seen in it, for the camera to fly in from. */
  windowOn?(game: string): { rig: CameraRig; rect: Rect } | undefined;
  /** Another scene has taken its place, for this request. */
  leave?(request: Request): void;
  dispose(): void;
}

export interface Request {
  /** Null is the menu. */
  game: string | null;
  options?: OpenOptions;
  ownLevel?: OwnLevel | null;
  /** Makes the scene, where it is not the game's own or the menu. */
  create?(parser: OptionParser): Scene | Promise<Scene>;
  /** `keep` takes over the view of the scene before, as a restart does; `cut` never flies in from the menu. */
  transition?: 'keep' | 'cut';
  /** It skips the start screen. */
  startsAtOnce?: boolean;
  /** The run that it replaces was given up on purpose, and needs no way back. */
  givesUp?: boolean;
}

/** The scene manager, as scenes see it. */
export interface Scenes {
  readonly current: Scene | null;
  /** The game on its way in. */
  readonly loading: string | null;
  enter(request: Request): Promise<void>;
}

/** An unfinished run that the player has left. */
export interface LeftRun {
  /** Its record among the saved games, if it has one. */
  record: string | undefined;
  resume(): Promise<void>;
}

/** What the hub gives every scene. */
export interface Services extends Storage {
  /** Anything that the interface, the address or the picture shows may have changed. */
  readonly changed: Signal;
  /** Play has changed the figures and notices of the HUD, and no more. */
  readonly played: Signal;
  readonly messages: Messages;
  readonly games: GameRegistry;
  readonly scenes: Scenes;
  readonly picture: Picture;
  readonly speaker: Speaker;
  readonly input: InputRouter;
  readonly viewSchema: ViewSchema;
  /** By game. */
  readonly leftRuns: Map<string, LeftRun>;
  /** Whether the player prefers reduced motion. */
  readonly calm: boolean;
  /** For the next run. It changes only when one begins, so that browsing shows each game with the same first frame. */
  seed: number;
}
