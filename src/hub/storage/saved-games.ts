import * as v from 'valibot';
import { CHOICE, type Choice } from './settings';
import { newId, type Store } from './store';

/** A record calls its position `moves`, whatever the game calls its option. */
export const SAVED_GAME = v.object({ ...CHOICE.entries, moves: v.string(), at: v.optional(v.number()) });
export type SavedRecord = v.InferOutput<typeof SAVED_GAME>;

export interface Position extends Choice {
  position: string;
}

export interface SavedGame extends Position {
  /** The name that it is stored under. */
  record: string;
  /** Milliseconds since 1970. */
  at?: number;
}

const isSame = (a: Position | undefined, b: Position): boolean =>
  a?.position === b.position && a.mode === b.mode && a.difficulty === b.difficulty;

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

  find(game: string, position: Position): SavedGame | undefined {
    return this.list(game).find((saved) => isSame(saved, position));
  }

  /** Moves a game on from where it was `last` saved, if it was. */
  save(game: string, { mode, difficulty, position }: Position, last: SavedGame | null = null): SavedGame {
    const at = Date.now();
    const free = this.read(`saved/${game}`) ? `saved/${game}/${newId(at)}` : `saved/${game}`;
    const record = last && this.isAsLeft(last) ? last.record : free;
    this.store.write(record, SAVED_GAME, { mode, difficulty, moves: position, at });
    return { mode, difficulty, position, at, record };
  }

  remove(saved: SavedGame): void {
    if (this.isAsLeft(saved)) this.store.remove(saved.record, SAVED_GAME);
  }

  /** Otherwise another tab has played on from there, and keeps the record. */
  private isAsLeft(saved: SavedGame): boolean {
    return isSame(this.read(saved.record), saved);
  }

  private read(record: string): SavedGame | undefined {
    const { moves, ...rest } = this.store.read(record, SAVED_GAME) ?? {};
    return moves ? { ...(rest as Choice), position: moves, record } : undefined;
  }
}
