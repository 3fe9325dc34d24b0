import * as v from 'valibot';
import { MEDALS } from '../../core/medals';
import type { Store } from './store';

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** The quickest clearing that earned a medal. */
export const MEDAL = v.object({ difficulty: v.string(), ticks: COUNT, mistakes: COUNT, at: COUNT });
export type MedalRecord = v.InferOutput<typeof MEDAL>;
export type Medal = MedalRecord & { rank: number };

export const isQuicker = (one: MedalRecord, other: MedalRecord): boolean => one.ticks < other.ticks;

const nameOf = (game: string, mode: string, level: number, rank: number): string =>
  `medal/${game}/${mode}/${level}/${MEDALS[rank - 1]}`;

/** Each medal of each level is a record of its own, so that a lesser one from another tab never replaces it. */
export class MedalStore {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  best(game: string, mode: string, level: number): Medal | null {
    for (let rank = MEDALS.length; rank > 0; rank--) {
      const record = this.store.read(nameOf(game, mode, level, rank), MEDAL);
      if (record) return { ...record, rank };
    }
    return null;
  }

  /** Stores a medal that is the level's best, or as good and quicker, and returns whether it is. */
  earn(game: string, mode: string, level: number, { rank, ...record }: Medal): boolean {
    const best = this.best(game, mode, level);
    const isBetter = best?.rank === rank ? isQuicker(record, best) : rank > (best?.rank ?? 0);
    if (isBetter) this.store.write(nameOf(game, mode, level, rank), MEDAL, record);
    return isBetter;
  }
}
