import type { Ray } from 'three';
import type { Button } from '../core/command';
import type { Direction } from '../core/grid';
import type { LevelFormat } from '../core/level';
import type { Options, Player, Rules } from '../core/rules';
import type { Text } from '../core/text';
import type { Shot } from '../stage/camera-rig';
import type { Look } from '../stage/lighting';
import type { Stage } from '../stage/stage';
import type { Tune } from '../stage/tune';
import type { LevelEditing } from './editing/contract';

/** A control in the panel for something that the view can draw over the game. The view reads `value` as it draws. */
export type Overlay = { label: Text; value: boolean } | { label: Text; value: number; max: number };

export interface SidebarButton {
  label: Text;
  /** For a screen reader, where the label is too short to stand alone. */
  description?: Text;
  on?: boolean;
  tone?: 'good' | 'bad';
  /** Without it the button is disabled. */
  press?: () => void;
}

/** One row of a game's own controls, which the hub lays out beside the play area. */
export type Widget =
  { kind: 'heading' | 'words'; words: Text } | { kind: 'buttons'; columns: number; buttons: SidebarButton[] };

/** What a view may ask of the hub. */
export interface Host {
  /** Aborts when the run is left or restarted. */
  readonly signal: AbortSignal;
  /** The id of the camera in use. */
  readonly camera: string;
  setCamera(id: string): void;
  /** Sends a value to the rules, as pointing does. */
  point(value: number): void;
  startLevel(level: number): void;
  /** The player has had help, which keeps the run out of the high scores. */
  assisted(): void;
  /** Something that the view or its sidebar shows has changed between ticks. */
  changed(): void;
}

/** The picture and sound of a run. It reads the state and never changes it. */
export interface View<State, Event> {
  /**
   * Places everything for one frame. `alpha` (0 to 1) is the way from the previous tick to the latest, and `seconds`
   * the game time since the last call: 0 while paused and on the first frame. It may also be called after every tick
   * with nothing shown. Returns whether anything still moves, since a still scene is not drawn again.
   */
  draw(state: State, alpha: number, seconds: number): boolean;
  /** Starts the effects and sounds for an event, right after the tick that emitted it. */
  react(event: Event, state: State): void;
  /** What the mouse points at, as the value that the rules get in a command. A click adds a press of `action`. */
  pick?(ray: Ray, state: State): number | null;
  readonly overlays?: readonly Overlay[];
  /** Asked again after each event, each press and each `Host.changed`. */
  sidebar?(state: State): Widget[];
}

export interface Controls {
  /** `board`: up is away from the viewer as the camera orbits. `sideways`: left and right swap when seen from behind. */
  steering: 'board' | 'sideways';
  /** What the direction keys do. */
  move: Text;
  /** The other buttons that the game uses. Each is also offered on screen. */
  buttons: Partial<Record<Button, Text>>;
  /** What the mouse does, besides turning the view. */
  mouse?: Text;
  /** Whether the rules read what is pointed at only with a click, so that a passing pointer need not be recorded. */
  ignoresHover?: boolean;
  /** For analogue steering: the command value for a stick's lean along world x and z. Without it a stick is four keys. */
  stick?(x: number, z: number): number;
}

/** One figure of the HUD. */
export type Readout =
  | { kind: 'value'; label: Text; value: Text; color?: string }
  | { kind: 'pips'; label: Text; count: number }
  | { kind: 'bar'; label: Text; fraction: number; color?: string };

/** Words for an event. A screen reader always speaks them; a `banner` is shown for a moment as well. */
export interface Notice {
  words: Text;
  banner: boolean;
}

export interface Ending {
  title: Text;
  detail: Text;
  /** Each seat's points, where several played. The end screen shows them instead of the run's one score. */
  scores?: { label: Text; points: number }[];
  /** The level that the end screen's main button opens, instead of this one again. */
  nextLevel?: number;
}

export interface RivalContext {
  options: Options;
  seed: number;
  /** Aborts when the run is left or restarted. */
  signal: AbortSignal;
  /** Nobody is playing, so rivals answer within the tick, without a worker. */
  unattended: boolean;
}

/** The seats of a mode for several, in any mix of people and bots. */
export interface Party {
  fewest: number;
  /** A light CSS colour for each seat; their number is the most that can play. */
  colors: readonly string[];
  /** The usual line-up, which is the only one that is ranked. */
  players: number;
  bots: number;
  /** Whether the people play together for one score. A match between several people enters no high score. */
  isTeam?: boolean;
}

/** A game's rules and built-in levels as an earlier `Rules.version` had them. */
export interface Edition<State, Event, Level> {
  rules: Rules<State, Event, Level>;
  sources?: readonly string[];
}

export interface Levels<Level> {
  format: LevelFormat<Level>;
  /** The text of each built-in level, in playing order. */
  sources: readonly string[];
  /** What the level editor needs. */
  editing?: () => Promise<{ default: LevelEditing }>;
}

/** The default export of a game's folder. */
export interface Game<State = unknown, Event = unknown, Level = unknown> {
  title: Text;
  /** One short line for the menu. */
  tagline: Text;
  /** Two sentences at most, for the start and help screens. */
  goal: Text;
  /** For the modes whose goal is another. */
  goals?: Readonly<Record<string, Text>>;
  /** A light CSS colour that marks the game in the interface. */
  accent: string;

  rules: Rules<State, Event, Level>;
  /** By version, every earlier edition, so that its replays still play. */
  editions?: Readonly<Record<number, Edition<State, Event, Level>>>;
  modes: Readonly<Record<string, Text>>;
  /** By mode. A mode without one is for one person. */
  parties?: Readonly<Record<string, Party>>;
  /** Modes that offer `Options.wrap`. */
  modesWithWrap?: readonly string[];
  /** The first is the default. */
  themes?: Readonly<Record<string, Text>>;
  difficulties: Readonly<Record<string, Text>>;
  /** Modes in which the difficulty changes nothing, and so is not offered. */
  modesWithoutDifficulty?: readonly string[];
  defaults: { mode: string; difficulty: string };
  /** What the daily challenge plays, if not the defaults. */
  daily?: { mode: string; difficulty: string };
  /** The highest level that a link may ask for in a mode. */
  lastLevel(mode: string): number;
  /**
   * The level in play, or the next from the moment that it is cleared. The furthest that a person reaches is stored,
   * and offered on the start screen.
   */
  levelOf?(state: State): number;
  levels?: Levels<Level>;
  /** For a game that takes `moves` in a link: their clean form, and what is wrong with them. */
  readMoves?(typed: string): { moves: string; fault: Text | null };
  /** The options that open this position again. The address follows them, and an unfinished game can be continued. */
  positionOf?(state: State): { mode?: string; moves: string };

  controls: Controls;
  /** Where a seat's hero faces. Under a camera that rides along, the direction keys count from there. */
  facing?(state: State, seat: number): Direction;
  /** Plays a person's seat (0 when left out) through ordinary commands, for `autoplay` and the menu. */
  bot(seed: number, seat?: number): Player<State>;
  /** The computer's seats, which follow the people's. */
  rivals?(context: RivalContext): Player<State>[];

  look: Look;
  /** Whether the scene is a 2D game raised along y, which the lecture tools can flatten again. */
  isExtruded?: boolean;
  cameras: { default: Shot; top: Shot; [id: string]: Shot };
  tune: Tune;
  /**
   * Builds the scene for a state, which is from mid-game when a replay seeks. Everything comes from the stage, which
   * disposes of it, so a view has no clean-up.
   */
  createView(stage: Stage, state: State, host: Host): View<State, Event> | Promise<View<State, Event>>;

  /** Asked again after each tick that emits an event. */
  readouts(state: State): Readout[];
  notice?(event: Event, state: State): Notice | null;
  ending(state: State): Ending;
}
