import { html, type TemplateResult } from 'lit-html';
import type { Text } from '../core/text';
import { ACTIONS, type Action, type Bindings } from '../hub/input/bindings';
import type { Hub } from '../hub/scenes/manager';
import { PadSeats, partyBindings } from '../hub/input/party';
import type { SettingValues } from '../hub/storage/settings';
import type { Rows } from './panel-rows';
import { keyName, type Layout } from './key-names';
import type { Watchers } from './watched';

export type DialogName = 'help' | 'settings' | 'scores';

const KEY_IN_BRACES = new RegExp(`\\{(${ACTIONS.join('|')})\\}`, 'g');

/** What the lecture tools add to the interface, once they have loaded. */
export interface LectureUi {
  /** The sheet beside the game, if a tool has one open. */
  sheet(): HTMLElement | null;
  /** Brings the sheet and the handles up to date. */
  refresh(): void;
  /** Adds folders to the panel; `lights` is the folder that is there already. */
  addToPanel(rows: Rows, lights: () => Rows): void;
}

/** The interface's own state, and what every screen needs to put things into words. */
export class Ui {
  readonly hub: Hub;
  isPanelOpen = false;
  /** The key place that waits for a new key. */
  rebinding: { action: Action; place: number } | null = null;
  /** What came of the last key that was offered to it. */
  rebindingNotes: readonly Text[] = [];
  /** The game whose high scores the dialog shows. */
  scoresOf: string;
  layout: Layout = new Map();
  lecture: LectureUi | null = null;
  readonly watchers: Watchers = new Set();
  readonly padSeats = new PadSeats();
  /** The screen has been touched since a key was last pressed. */
  isTouched = false;
  private pausedForDialog = false;
  /** A dialog belongs to the scene that it was opened over, and goes with it, as on Back. */
  private readonly dialogs = new WeakMap<object, DialogName | null>();

  constructor(hub: Hub) {
    this.hub = hub;
    this.scoresOf = hub.ids[0]!;
  }

  get dialog(): DialogName | null {
    return this.dialogs.get(this.scene) ?? null;
  }

  private get scene(): object {
    return this.hub.run ?? this.hub.showcase ?? this.hub;
  }

  get settings(): Readonly<SettingValues> {
    return this.hub.settings.values;
  }

  /** The bindings in force, which leave each player of the current game their keys. */
  get keys(): Bindings {
    const { run } = this.hub;
    return partyBindings(this.settings.keys, run?.isPlayed ? run.visit.seats.length : 1);
  }

  /** An action's name in braces, such as `{undo}`, becomes its key. Verbatim words may be a user's, and stay as they are. */
  readonly say = (words: Text): string => {
    const said = words[this.settings.language];
    if (words.en === words.fr) return said;
    return said.replace(KEY_IN_BRACES, (_, action: Action) => this.keyName(this.keys[action][0]!));
  };

  /** `say(text(en, fr))`, for words written where they are shown. */
  readonly t = (en: string, fr: string): string => this.say({ en, fr });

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

  key(code: string): TemplateResult {
    return html`<kbd>${this.keyName(code)}</kbd>`;
  }

  /** The first key of an action. */
  keyFor(action: Action): TemplateResult {
    return this.key(this.keys[action][0]!);
  }

  set<Name extends keyof SettingValues>(name: Name, value: SettingValues[Name]): void {
    this.hub.settings.set(name, value);
    this.hub.changed();
  }

  /** A game stands still behind a dialog, and goes on when it closes. */
  show(dialog: DialogName | null): void {
    const { hub } = this;
    const wasOpen = this.dialog !== null;
    this.dialogs.set(this.scene, dialog);
    this.rebinding = null;
    this.rebindingNotes = [];
    if (dialog === 'scores') this.scoresOf = hub.ids.find((id) => hub.scores.best(id)) ?? this.scoresOf;
    if (dialog && !wasOpen) {
      this.pausedForDialog = hub.run?.isRunning ?? false;
      hub.pause('player');
    } else if (!dialog && wasOpen && this.pausedForDialog) hub.resume();
    hub.changed();
  }
}
