import * as v from 'valibot';
import type { LevelText } from '../../core/level';
import { LEVEL_SYNTAX, LEVEL_TEXT } from '../links/formats';
import { newId, type Store } from './store';

export const MAX_LEVEL_NAME_LENGTH = 40;

/** Milliseconds since 1970. */
const TIME = v.pipe(v.number(), v.finite());
export const SAVED_LEVEL = v.object({ id: v.string(), game: v.string(), ...LEVEL_TEXT.entries, at: TIME });
export type SavedLevel = v.InferOutput<typeof SAVED_LEVEL>;
const DRAFT = v.object({
  ...LEVEL_TEXT.entries,
  at: v.optional(TIME),
  /** The saved level that it was opened from or last saved as. */
  origin: v.optional(v.object({ id: v.string(), at: TIME })),
});
export type StoredDraft = v.InferOutput<typeof DRAFT>;

/** The first release kept one draft for a game, whose id is empty. */
const draftName = (game: string, id: string): string => (id ? `draft/${game}/${id}` : `draft/${game}`);

/** The levels that a player has saved, and their drafts. */
export class LevelStore {
  onChange = (): void => {};
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  draft(game: string, id = ''): StoredDraft | undefined {
    return this.store.read(draftName(game, id), DRAFT);
  }

  /** Newest first. */
  drafts(game: string): (StoredDraft & { id: string })[] {
    const folder = `draft/${game}/`;
    return ['', ...this.store.names(folder).map((name) => name.slice(folder.length))]
      .flatMap((id) => {
        const draft = this.draft(game, id);
        return draft ? { ...draft, id } : [];
      })
      .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  }

  /** Returns whether it will outlast the page. */
  saveDraft(game: string, { name, source, at, origin }: StoredDraft, id = ''): boolean {
    const lasts = this.store.write(draftName(game, id), DRAFT, { name, source, syntax: LEVEL_SYNTAX, at, origin });
    this.onChange();
    return lasts;
  }

  removeDraft(game: string, id: string): void {
    this.store.remove(draftName(game, id), DRAFT);
    this.onChange();
  }

  /** Newest first. */
  list(game: string): SavedLevel[] {
    return this.store
      .names('level/')
      .flatMap((name) => this.store.read(name, SAVED_LEVEL) ?? [])
      .filter((level) => level.game === game)
      .sort((a, b) => b.at - a.at);
  }

  /** With an `id`, it replaces that level. Null, with nothing changed, if the storage is blocked or full. */
  saveLevel(game: string, text: LevelText, id = newId(Date.now()), at = Date.now()): SavedLevel | null {
    const name = text.name.trim().slice(0, MAX_LEVEL_NAME_LENGTH);
    const level: SavedLevel = { id, game, name, source: text.source, syntax: LEVEL_SYNTAX, at };
    if (!this.store.writeAll([{ name: `level/${id}`, schema: SAVED_LEVEL, value: level }])) return null;
    this.onChange();
    return level;
  }

  removeLevel(id: string): void {
    this.store.remove(`level/${id}`, SAVED_LEVEL);
    this.onChange();
  }
}
