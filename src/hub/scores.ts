import * as v from 'valibot';
import type { Choice } from './settings';
import type { Store } from './store';

export const TABLE_LENGTH = 10;
export const MAX_NAME_LENGTH = 16;

const FOLDER = 'score/';
const SCORE = v.object({
  id: v.string(),
  game: v.string(),
  mode: v.string(),
  difficulty: v.string(),
  score: v.pipe(v.number(), v.finite()),
  name: v.string(),
  /** Milliseconds since 1970. */
  at: v.pipe(v.number(), v.finite()),
});
export type Score = v.InferOutput<typeof SCORE>;

/** High scores, in one table for each game, mode and difficulty. */
export class Scores {
  private readonly store: Store;
  private cached: Score[] | null = null;

  constructor(store: Store) {
    this.store = store;
  }

  /** Best first; of equal scores, the earlier. */
  table(game: string, { mode, difficulty }: Choice): Score[] {
    const inTable = (each: Score): boolean =>
      each.game === game && each.mode === mode && each.difficulty === difficulty;
    return this.all().filter(inTable).slice(0, TABLE_LENGTH);
  }

  best(game: string): Score | undefined {
    return this.all().find((each) => each.game === game);
  }

  /** Stores a score that earns a place in its table, and returns it. */
  enter(game: string, choice: Choice, score: number, name: string, at: number): Score | null {
    this.forget();
    if (score <= (this.table(game, choice)[TABLE_LENGTH - 1]?.score ?? 0)) return null;
    const id = `${at.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
    return this.save({ id, game, mode: choice.mode, difficulty: choice.difficulty, score, name, at });
  }

  rename(score: Score, name: string): Score {
    return this.save({ ...score, name: name.trim().slice(0, MAX_NAME_LENGTH) });
  }

  /** Call when another tab has written. */
  forget(): void {
    this.cached = null;
  }

  private save(score: Score): Score {
    this.store.write(FOLDER + score.id, SCORE, score);
    this.forget();
    return score;
  }

  private all(): Score[] {
    return (this.cached ??= this.store
      .names(FOLDER)
      .flatMap((name) => this.store.read(name, SCORE) ?? [])
      .sort((a, b) => b.score - a.score || a.at - b.at));
  }
}
