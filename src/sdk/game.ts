import type { Ray } from 'three';
import type { Button } from '../core/command';
import type { Direction } from '../core/grid';
import type { LevelFormat } from '../core/level';
import type { Medals } from '../core/medals';
import type { Options, OptionValue, Player, Rules } from '../core/rules';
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
  /** In an online match, the seat of the one person at this screen. Null elsewhere, and for those who watch. */
  readonly seat: number | null;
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

/** A rival's hero, shown in the player's game. */
export interface Ghost<State = unknown> {
  /** Called after each `View.draw`. `rival` is their state at the same tick, or null once either run is over. */
  draw(rival: State | null, own: State, alpha: number): void;
}

/** The picture and sound of a run. It reads the state and never changes it. */
export interface View<State = unknown, Event = unknown> {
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
  /** Called once, before the first frame, when one seat plays alone against a replay. It may add one part: see `addGhostPart`. */
  addGhost?(): Ghost<State>;
}

/** A finger pulls the hero along world x, and holds `action` for as long as it is down. */
export interface Drag<State = unknown> {
  /** Where a seat's hero is. */
  x(state: State, seat: number): number;
  /** How far it can go on either side of 0. */
  limit: number;
  /** The command value that asks for the hero to go to x. */
  value(x: number): number;
}

/** A prompt of a player's first game. */
export interface Tip<Event = unknown> {
  /** A few words, in the imperative. */
  words: Text;
  /** Named before the words, for the device in use. Using it obeys the tip, unless there is an `isObeyed`. */
  control?: 'move' | Button;
  isObeyed?(event: Event, seat: number): boolean;
}

export interface Controls<State = unknown, Event = unknown> {
  /** `board`: up is away from the viewer as the camera orbits. `sideways`: left and right swap when seen from behind. */
  steering: 'board' | 'sideways';
  /** What the direction keys do. */
  move: Text;
  /** The other buttons that the game uses. Each is also offered on screen. */
  buttons: Partial<Record<Button, Text>>;
  /** What a first game teaches, in order. Without them, it teaches the moves and the action. */
  tips?: readonly Tip<Event>[];
  /** What the mouse does, besides turning the view. */
  mouse?: Text;
  /**
   * What a finger on the picture does. `stick`, the default, is a stick wherever it lands, and `swipe` presses a direction
   * at each turn of its stroke; with both, a tap clicks and `action` gets a button. With `aim`, a tap points at what
   * `View.pick` finds, and a second one there clicks it.
   */
  touch?: 'stick' | 'swipe' | 'aim' | Drag<State>;
  /** Whether the rules read what is pointed at only with a click, so that a passing pointer need not be recorded. */
  ignoresHover?: boolean;
  /** Where a seat's hero faces. Under a camera that rides along, the direction keys count from there. */
  facing?(state: State, seat: number): Direction;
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
  /** Where seats played against each other, their names. The end screen lists each with its result's score. */
  seats?: Text[];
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
  /** Whether the first seat has an edge, so that online it goes to another person at each rematch. */
  rotates?: boolean;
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

type DailyOptions = Readonly<Record<string, OptionValue>>;

export interface Mode<State = unknown, Event = unknown> {
  name: Text;
  /** Where it is not the game's. */
  goal?: Text;
  /** Without one, the mode is for one person. With one, it can also be played online. */
  party?: Party;
  /** The start screen leaves it out, since another mode serves people at one screen better. */
  isForOnline?: boolean;
  /** The computer's seats, which follow the people's. Without it, the game's `bot` fills those of the party. */
  rivals?(context: RivalContext): Player<State>[];
  /** The highest level that a link may ask for; 1 when left out. */
  lastLevel?: number;
  /** The level in play, or the next as soon as that one is cleared. The furthest is offered on the start screen. */
  levelOf?(state: State): number;
  /** Three for each built-in level, which the hub awards, stores and shows on a level picker. */
  medals?: Medals<State, Event>;
  /**
   * Makes this the mode of the daily challenge, with these options in place of their defaults. A function gets the
   * number of days since 1970, and leaves the mode off the start screen.
   */
  daily?: DailyOptions | ((day: number) => DailyOptions);
  /** The date on which it took the daily challenge over from an earlier mode, which keeps `daily` for its old links. */
  dailySince?: string;
}

/** One of several words. The option named `difficulty` stands out on the start screen, and is remembered. */
export interface ChoiceOption {
  kind: 'choice';
  label: Text;
  values: Readonly<Record<string, Text>>;
  /** The first value when left out. */
  initial?: string;
  /** The modes that offer it; all when left out. */
  modes?: readonly string[];
  /** It changes the picture alone, so its values share one list of high scores. */
  isCosmetic?: boolean;
}

/** Off unless chosen. */
export interface SwitchOption {
  kind: 'switch';
  label: Text;
  off: Text;
  on: Text;
}

/** A position to start from, as text. The address follows it, and an unfinished game can be continued. */
export interface PositionOption<State = unknown> {
  kind: 'position';
  /** Its clean form, and what is wrong with it. */
  read(typed: string): { position: string; fault: Text | null };
  /** What opens this state again: a position, empty for the start, and another mode if that takes one. */
  of(state: State): { position: string; mode?: string };
  /** For the button that continues from it. */
  resume(position: string): Text;
}

/** The hub shows, checks, links and stores each by its name, and the rules get its value in their `Options`. */
export type Option<State = unknown> = ChoiceOption | SwitchOption | PositionOption<State>;

export interface Game<State = unknown, Event = unknown, Level = unknown> {
  title: Text;
  /** One short line for the menu. */
  tagline: Text;
  /** Two sentences at most, for the start and help screens. */
  goal: Text;
  /** A light CSS colour that marks the game in the interface. */
  accent: string;

  rules: Rules<State, Event, Level>;
  /** By version, every earlier edition, so that its replays still play. */
  editions?: Readonly<Record<number, Edition<State, Event, Level>>>;
  /** At least one. The first is the default. */
  modes: Readonly<Record<string, Mode<State, Event>>>;
  options?: Readonly<Record<string, Option<State>>>;
  levels?: Levels<Level>;

  controls: Controls<State, Event>;
  /** Plays a person's seat (0 when left out) through ordinary commands, for `autoplay` and the menu. */
  bot(seed: number, seat?: number): Player<State>;

  look: Look;
  /** Whether the scene is a 2D game raised along y, which the lecture tools can flatten again. */
  isExtruded?: boolean;
  cameras: { default: Shot; [id: string]: Shot };
  tune?: Tune;
  /**
   * Builds the scene for a state, which is from mid-game when a replay seeks. Everything comes from the stage, which
   * disposes of it, so a view has no clean-up.
   */
  createView(stage: Stage, state: State, host: Host): View<State, Event> | Promise<View<State, Event>>;
  /** The game seconds of slow motion that the latest tick deserves, or 0. The scene decides whether to slow down. */
  slowMotion?(state: State, events: readonly Event[]): number;

  /** Asked again after each tick that emits an event. */
  readouts(state: State): Readout[];
  notice?(event: Event, state: State): Notice | null;
  ending(state: State): Ending;
}
