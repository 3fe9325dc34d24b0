import * as v from 'valibot';
import type { LevelText } from '../core/level';
import { LEVEL_TEXT } from '../sharing/formats';
import { newId, type Store } from './store';

export const MAX_LEVEL_NAME_LENGTH = 40;
/** Half of what browsers allow a site, so that replays never crowd out scores and levels. */
export const REPLAY_ROOM = 2_500_000;

export const SAVED_LEVEL = v.object({
  id: v.string(),
  game: v.string(),
  ...LEVEL_TEXT.entries,
  /** Milliseconds since 1970. */
  at: v.pipe(v.number(), v.finite()),
});
export type SavedLevel = v.InferOutput<typeof SAVED_LEVEL>;
export const PROGRESS = v.pipe(v.number(), v.integer(), v.minValue(1));
export const REPLAY_CODE = v.string();

/** What a player has made and reached: levels, drafts, progress, and the replays of high scores. */
export class Library {
  readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  draft(game: string): LevelText | undefined {
    return this.store.read(`draft/${game}`, LEVEL_TEXT);
  }

  saveDraft(game: string, { name, source }: LevelText): void {
    this.store.write(`draft/${game}`, LEVEL_TEXT, { name, source });
  }

  /** Newest first. */
  levels(game: string): SavedLevel[] {
    return this.store
      .names('level/')
      .flatMap((name) => this.store.read(name, SAVED_LEVEL) ?? [])
      .filter((level) => level.game === game)
      .sort((a, b) => b.at - a.at);
  }

  /** With an `id`, it replaces that level. */
  saveLevel(game: string, { name, source }: LevelText, id = newId(Date.now())): SavedLevel {
    const level = { id, game, name: name.trim().slice(0, MAX_LEVEL_NAME_LENGTH), source, at: Date.now() };
    this.store.write(`level/${id}`, SAVED_LEVEL, level);
    return level;
  }

  removeLevel(id: string): void {
    this.store.remove(`level/${id}`, SAVED_LEVEL);
  }

  /** The furthest level reached in a mode. */
  progress(game: string, mode: string): number {
    return this.store.read(`progress/${game}/${mode}`, PROGRESS) ?? 1;
  }

  reach(game: string, mode: string, level: number): void {
    if (level > this.progress(game, mode)) this.store.write(`progress/${game}/${mode}`, PROGRESS, level);
  }

  replay(scoreId: string): string | undefined {
    return this.store.read(`replay/${scoreId}`, REPLAY_CODE);
  }

  /** Returns whether there was room for it. */
  saveReplay(scoreId: string, code: string): boolean {
    const lengths = this.store.names('replay/').map((name) => this.store.read(name, REPLAY_CODE)?.length ?? 0);
    if (lengths.reduce((sum, length) => sum + length, code.length) > REPLAY_ROOM) return false;
    this.store.write(`replay/${scoreId}`, REPLAY_CODE, code);
    return true;
  }

  removeReplay(scoreId: string): void {
    this.store.remove(`replay/${scoreId}`, REPLAY_CODE);
  }
}
