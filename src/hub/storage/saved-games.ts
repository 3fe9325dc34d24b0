import * as v from 'valibot';
import { CHOICE } from './settings';
import { newId, type Store } from './store';

export const SAVED_GAME = v.object({
  ...CHOICE.entries,
  moves: v.string(),
  /** Milliseconds since 1970. */
  at: v.optional(v.number()),
});
export type Position = v.InferOutput<typeof SAVED_GAME>;
/** With the name of its record. */
export type SavedGame = Position & { record: string };

export function isSamePosition(a: Position, b: Position): boolean {
  return a.moves === b.moves && a.mode === b.mode && a.difficulty === b.difficulty;
}

/** Unfinished games. Each has a record of its own, so neither a new game nor another tab replaces one. */
export class SavedGames {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** The latest first. */
  list(game: string): SavedGame[] {
    return [`saved/${game}`, ...this.store.names(`saved/${game}/`)]
      .flatMap((record) => this.read(record) ?? [])
      .sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  }

  /** Moves a game on from where it was last saved, if it was. No moves means that it is finished, or undone. */
  save(game: string, last: SavedGame | null, { mode, difficulty, moves }: Position): SavedGame | null {
    const stored = last && this.read(last.record);
    // Otherwise another tab has played on from there, and keeps the record.
    const own = stored && isSamePosition(stored, last) ? last.record : null;
    if (moves === '') {
      if (own) this.store.remove(own, SAVED_GAME);
      return null;
    }
    const at = Date.now();
    const record = own ?? (this.read(`saved/${game}`) ? `saved/${game}/${newId(at)}` : `saved/${game}`);
    this.store.write(record, SAVED_GAME, { mode, difficulty, moves, at });
    return { mode, difficulty, moves, at, record };
  }

  private read(record: string): SavedGame | undefined {
    const position = this.store.read(record, SAVED_GAME);
    return position?.moves ? { ...position, record } : undefined;
  }
}
