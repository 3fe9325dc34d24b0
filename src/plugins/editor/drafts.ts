import * as v from 'valibot';
import type { LevelText } from '../../core/level';
import { text } from '../../core/text';
import type { Levels } from '../../sdk/game';
import { MAX_LEVEL_NAME_LENGTH, type LevelStore, type SavedLevel, type StoredDraft } from '../../hub/storage/levels';
import { newId, type Store } from '../../hub/storage/store';
import { upgraded, type WrittenLevel } from '../../hub/links/formats';

/** Where this page stores a draft. */
export interface Slot {
  id: string;
  /** The record as this page last read or wrote it. Any other under the same id is another tab's work. */
  seen?: StoredDraft | undefined;
  origin?: StoredDraft['origin'];
}

/** A text, and the draft that it is a version of. Opening a level is a step from one draft to another. */
export interface Version extends LevelText {
  readonly slot: Slot;
}

export type ListedDraft = StoredDraft & { id: string };

export const USUAL_NAME = text('My level', 'Mon niveau');
const DRAFT_ID = v.string();

/** With the line ends that a text area has, so that places in the two agree. */
function tidied({ name, source }: LevelText): LevelText {
  return { name: name.slice(0, MAX_LEVEL_NAME_LENGTH), source: source.replace(/\r\n?/g, '\n') };
}

const isSameText = (a: LevelText, b: LevelText): boolean => a.name.trim() === b.name.trim() && a.source === b.source;
const originOf = (level?: SavedLevel): Slot['origin'] => level && { id: level.id, at: level.at };

/** One game's drafts and saved levels, as one tab sees them. It writes over no record but the one that it last saw. */
export class Drafts {
  private readonly levelStore: LevelStore;
  private readonly tab: Store;
  private readonly game: string;
  private readonly levels: Levels<unknown>;
  private readonly blank: string;
  private readonly slots: Slot[] = [];
  /** Those that the storage had no room for. */
  private readonly unstored = new Set<Slot>();
  /** An upgrade parses the level, and the screen asks at every move of the cursor. */
  private readonly upgrades = new Map<string, string>();

  /** `tab` outlasts a reload, but is this tab's alone. */
  constructor(levelStore: LevelStore, tab: Store, game: string, levels: Levels<unknown>, blank: string) {
    this.levelStore = levelStore;
    this.tab = tab;
    this.game = game;
    this.levels = levels;
    this.blank = blank;
  }

  /** Whether closing the page would lose a draft. */
  get isAtRisk(): boolean {
    return this.unstored.size > 0;
  }

  textOf(written: WrittenLevel): LevelText {
    if (written.syntax !== undefined) return tidied(written);
    const source = this.upgrades.get(written.source) ?? upgraded(this.levels.format, written).source;
    this.upgrades.set(written.source, source);
    return tidied({ name: written.name, source });
  }

  /** The draft that this tab had open, or else the newest. */
  last(): Version | undefined {
    const drafts = this.levelStore.drafts(this.game);
    const id = this.tab.read(`draft/${this.game}`, DRAFT_ID);
    const draft = drafts.find((each) => each.id === id) ?? drafts[0];
    return draft && this.resume(draft);
  }

  resume(draft: ListedDraft): Version {
    const text = this.textOf(draft);
    const known = this.slots.find((slot) => slot.id === draft.id && this.isAsSeen(slot));
    const slot = known ?? this.add({ id: draft.id, seen: draft });
    slot.origin = originOf(this.savedCopy(text)) ?? draft.origin;
    return { ...text, slot };
  }

  /** A draft of its own for a text, unless one holds just that already. */
  open(given: LevelText): Version {
    const text = tidied(given);
    const draft = this.levelStore.drafts(this.game).find((each) => this.holds(each, text));
    if (draft) return this.resume(draft);
    return { ...text, slot: this.add({ id: newId(Date.now()), origin: originOf(this.savedCopy(text)) }) };
  }

  /** Stores the draft that is open. */
  store(version: Version, at = Date.now()): void {
    const { slot, name, source } = version;
    if (this.isTaken(slot)) slot.id = newId(Date.now());
    const { seen, origin } = slot;
    const isCurrent =
      this.isAsSeen(slot) && seen!.name === name && seen!.source === source && seen!.origin?.at === origin?.at;
    if (!isCurrent || this.unstored.has(slot)) {
      if (this.levelStore.saveDraft(this.game, { name, source, at, origin }, slot.id)) this.unstored.delete(slot);
      else this.unstored.add(slot);
      slot.seen = this.levelStore.draft(this.game, slot.id);
    }
    this.remember(slot);
  }

  /** Has a reload come back to this draft. */
  remember({ id }: Slot): void {
    this.tab.write(`draft/${this.game}`, DRAFT_ID, id);
  }

  /** If another tab has gone on with the draft that is open here, this tab's version becomes a draft of its own. */
  protect(version: Version): void {
    if (this.isTaken(version.slot)) this.store(version, version.slot.seen?.at ?? 0);
  }

  /** Whether a text would be missed: it is neither blank, built in nor saved. */
  holdsWork(text: LevelText): boolean {
    return text.source !== this.blank && !this.levels.sources.includes(text.source) && !this.savedCopy(text);
  }

  /** So that looking through levels leaves no drafts behind. */
  leave(version: Version): void {
    if (this.isAsSeen(version.slot) && !this.holdsWork(version)) this.remove(version.slot.id);
  }

  remove(id: string): void {
    this.levelStore.removeDraft(this.game, id);
    for (const slot of this.unstored) if (slot.id === id) this.unstored.delete(slot);
  }

  /** The saved level that has just this name and text. */
  savedCopy(text: LevelText): SavedLevel | undefined {
    return this.levelStore.list(this.game).find((level) => this.holds(level, text));
  }

  /** The saved level that Save replaces: the draft's own, unless the draft is renamed or the level was saved elsewhere since. */
  target({ name, slot: { origin } }: Version): SavedLevel | undefined {
    return this.levelStore
      .list(this.game)
      .find((level) => level.id === origin?.id && level.at === origin.at && level.name === name.trim());
  }

  /** A name that no saved level has. */
  freshName(wanted: string): string {
    const taken = new Set(this.levelStore.list(this.game).map(({ name }) => name));
    let name = wanted;
    for (let copy = 2; taken.has(name); copy++) name = `${wanted.slice(0, MAX_LEVEL_NAME_LENGTH - 4)} ${copy}`;
    return name;
  }

  /** Null if the storage is blocked or full. A name that another level has gets a number. */
  save(version: Version): SavedLevel | null {
    const target = this.target(version);
    const name = target?.name ?? this.freshName(version.name.trim());
    // Later than the last save even on a slow clock, since the time is what tells two saves apart.
    const at = Math.max(Date.now(), (target?.at ?? 0) + 1);
    const level = this.savedCopy(version) ?? this.levelStore.saveLevel(this.game, { ...version, name }, target?.id, at);
    if (!level) return null;
    version.slot.origin = originOf(level);
    this.store(version);
    return level;
  }

  private add(slot: Slot): Slot {
    this.slots.push(slot);
    return slot;
  }

  private holds(written: WrittenLevel, text: LevelText): boolean {
    return written.name.trim() === text.name.trim() && isSameText(this.textOf(written), text);
  }

  private isAsSeen({ id, seen }: Slot): boolean {
    const stored = this.levelStore.draft(this.game, id);
    return stored !== undefined && seen !== undefined && isSameText(stored, seen);
  }

  private isTaken(slot: Slot): boolean {
    return this.levelStore.draft(this.game, slot.id) !== undefined && !this.isAsSeen(slot);
  }
}
