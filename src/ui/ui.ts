import { html, nothing, type TemplateResult } from 'lit-html';
import type { Text } from '../core/text';
import type { Hub } from '../hub/hub';
import { ACTIONS, type Action, type Bindings } from '../hub/input/bindings';
import { padButtonName } from '../hub/input/gamepads';
import type { OpenOptions } from '../hub/links/option-parser';
import type { Extension, PluginManifest } from '../hub/plugins';
import type { Scene } from '../hub/scenes/scene';
import type { Settings, SettingValues } from '../hub/storage/settings';
import type { Game } from '../sdk/game';
import type { Part } from '../stage/part';
import { ACTION_NAMES } from './action-names';
import { likelyDevice, quoted, signOn, type Device } from './devices';
import type { IconName } from './icons';
import { keyName, readLayout, type Layout } from './key-names';
import type { Rows } from './panel-rows';
import { Watchers } from './watched';

export type DialogName = 'help' | 'settings' | 'scores' | 'levels' | 'calendar';

/** A part's material, as the panel lists it. */
export type PanelMaterial = Pick<Part, 'surface' | 'uniforms'> & { label: Text };

/** What a plugin's code may add to the interface of the current scene. */
export interface UiExtension extends Extension {
  /** The sheet beside the stage, if it has one open. */
  sheet?(): HTMLElement | null;
  /** Adds folders to the panel. `lights` adds the panel's own folder of that name, and returns it. */
  addToPanel?(rows: Rows, lights: () => Rows): void;
  /** The names of its parameters, and of their words, for controls that others make of them. */
  labels?: Readonly<Record<string, Text>>;
  /** Where one of its ranges ends in this scene, if that is sooner than the parameter says. */
  rangeEnd?(name: string): number | undefined;
  /** The controls that it shows for this view, which other sheets then leave out and an embedded page offers. */
  controls?(): readonly string[];
  /** A link that holds more of the view than the address does. */
  link?(): Promise<string>;
  /** In place of the stage's own parts. */
  materials?(): readonly PanelMaterial[];
}

/** Adds scenes, lenses, link parameters and panel rows to the arcade. Only this description is in the first download. */
export interface Plugin extends PluginManifest {
  /** A button in the menu, which opens these options. It is offered only in an arcade that has all its `games`. */
  menuButton?: { label: Text; icon: IconName; options: OpenOptions; games: readonly string[] };
  /** A button on a game's screens, which opens that game and its level with these options added. */
  levelButton?(game: Game, hasOwnLevel: boolean): { label: Text; options: OpenOptions } | undefined;
  /** A button on a game's start screen, which opens the game as it is set up with these options added. */
  startButton?(game: Game): { label: Text; icon: IconName; options: OpenOptions } | undefined;
  /** A switch that a plugin's scene may offer: the views with and without this plugin's tool, and the only `exhibits` that it works on. */
  topic?: { label: Text; on: OpenOptions; off: OpenOptions; exhibits?: readonly string[] };
  /** Adds to `window.hub`, by group and name. `load` gives the plugin's code, and rejects if that does not come. */
  api?(load: () => Promise<UiExtension>): Record<string, object>;
  load(ui: Ui): Promise<UiExtension>;
}

/** The screen of a page opened with `embed=1`, in place of every stage scene's own. */
export interface Embed {
  readonly showsSheets: boolean;
  template(): unknown;
}

const KEY_IN_BRACES = new RegExp(`\\{(${ACTIONS.join('|')})\\}`, 'g');
const FIXED_ON_PAD = { Enter: 'action', Escape: 'back' } as const;

/** The interface's own state, and what every screen needs to put things into words. */
export class Ui {
  readonly hub: Hub;
  readonly plugins: readonly Plugin[];
  readonly watchers: Watchers;
  isPanelOpen = false;
  embed: Embed | null = null;
  /** The key place that waits for a new key. */
  rebinding: { action: Action; place: number } | null = null;
  /** What came of the last key that was offered to it. */
  rebindingNotes: readonly Text[] = [];
  /** Whose high scores show: how many of its tables, and which of them go on past tenth place. */
  scoresShown: { game: string; tables?: number; whole?: readonly string[] } = { game: '' };
  /** The date that is chosen in the daily challenge's calendar. */
  dayShown = '';
  layout: Layout = new Map();
  /** The one last used, which every hint follows. */
  device: Device = likelyDevice();
  /** The pad used since a key was last pressed. */
  padInHand: number | null = null;
  /** A dialog belongs to the scene that it was opened over, and goes with it, as on Back. */
  opened: { name: DialogName; over: Scene | null; hasPaused: boolean } | null = null;

  constructor(hub: Hub, plugins: readonly Plugin[]) {
    this.hub = hub;
    this.plugins = plugins;
    this.watchers = new Watchers(hub.played);
    hub.changed.watch<Ui>(this, [
      'isPanelOpen',
      'rebinding',
      'rebindingNotes',
      'scoresShown',
      'layout',
      'device',
      'dayShown',
      'opened',
    ]);
    void readLayout().then((layout) => (this.layout = layout));
  }

  get dialog(): DialogName | null {
    return this.opened?.over === this.hub.scenes.current ? this.opened.name : null;
  }

  get settings(): Readonly<SettingValues> {
    return this.hub.settings.values;
  }

  get keys(): Bindings {
    return this.hub.input.keys;
  }

  get extensions(): readonly UiExtension[] {
    return this.hub.plugins.loaded;
  }

  /** The plugins' sheets beside the stage, in the order of the plugins' arrival. */
  get sheets(): HTMLElement[] {
    if (this.embed?.showsSheets === false) return [];
    return this.extensions.flatMap((extension) => extension.sheet?.() ?? []);
  }

  readonly say = (words: Text): string => {
    const said = words[this.settings.language];
    return words.isVerbatim ? said : said.replace(KEY_IN_BRACES, (_, action: Action) => this.nameFor(action));
  };

  /** `say(text(en, fr))`, for words written where they are shown. */
  readonly t = (en: string, fr: string): string => this.say({ en, fr });

  readonly set: Settings['set'] = (name, value) => this.hub.settings.set(name, value);

  number(value: number): string {
    return value.toLocaleString(this.settings.language);
  }

  /** `2026-12-25` in words. */
  date(day: string): string {
    return new Date(day).toLocaleDateString(this.settings.language, { dateStyle: 'long', timeZone: 'UTC' });
  }

  keyName(code: string): string {
    return this.say(keyName(code, this.layout));
  }

  /** A key of the keyboard, whatever the device. */
  key(code: string): TemplateResult {
    return html`<kbd>${this.keyName(code)}</kbd>`;
  }

  /** What does an action on the device last used, for a sentence. */
  readonly nameFor = (action: Action): string =>
    signOn(this.device, action) ??
    (this.device === 'touch' ? this.say(quoted(ACTION_NAMES[action])) : this.keyName(this.keys[action][0]!));

  /** For a button on screen: the key or pad button that does the same. A finger needs none. */
  keyFor(action: Action | 'Enter' | 'Escape'): TemplateResult | typeof nothing {
    const isFixed = action === 'Enter' || action === 'Escape';
    if (this.device === 'keys') return this.key(isFixed ? action : this.keys[action][0]!);
    const name = this.device === 'pad' && padButtonName(isFixed ? FIXED_ON_PAD[action] : action);
    return name ? html`<kbd>${name}</kbd>` : nothing;
  }

  /** A game stands still behind a dialog, and goes on when it closes. */
  show(name: DialogName | null): void {
    const { scene, scenes, games, scores } = this.hub;
    const hasPaused = this.dialog ? this.opened!.hasPaused : Boolean(name && scene?.isRunning);
    this.opened = name && { name, over: scenes.current, hasPaused };
    [this.rebinding, this.rebindingNotes] = [null, []];
    if (name === 'scores') this.scoresShown = { game: games.ids.find((id) => scores.best(id)) ?? games.ids[0]! };
    if (name) scene?.pause('player');
    else if (hasPaused) scene?.resume();
  }
}
