import * as v from 'valibot';
import type { Choice } from './settings';
import { newId, type Store } from './store';

export const TABLE_LENGTH = 10;
export const MAX_NAME_LENGTH = 16;

const FOLDER = 'score/';
export const SCORE = v.object({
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

/** A daily challenge and a wrapped board each have a table of their own, marked in its mode. */
export function tableOf({ mode, difficulty, wrap, daily }: Choice & { wrap: boolean; daily: string }): Choice {
  return { mode: mode + (wrap ? '+wrap' : '') + (daily ? `@${daily}` : ''), difficulty };
}

export function readTable(table: Choice): Choice & { wrap: boolean; daily: string } {
  const [rules = '', daily = ''] = table.mode.split('@');
  return { mode: rules.replace('+wrap', ''), difficulty: table.difficulty, wrap: rules.endsWith('+wrap'), daily };
}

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

  /** Those that hold a score. */
  tables(game: string): Choice[] {
    const scores = this.all().filter((each) => each.game === game);
    return [...new Map(scores.map(({ mode, difficulty }) => [`${mode} ${difficulty}`, { mode, difficulty }])).values()];
  }

  best(game: string): Score | undefined {
    return this.all().find((each) => each.game === game);
  }

  /** Stores a score that earns a place in its table, and returns it. */
  enter(game: string, choice: Choice, score: number, name: string, at: number): Score | null {
    this.forget();
    if (score <= (this.table(game, choice)[TABLE_LENGTH - 1]?.score ?? 0)) return null;
    return this.save({ id: newId(at), game, mode: choice.mode, difficulty: choice.difficulty, score, name, at });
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
