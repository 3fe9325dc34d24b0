import * as v from 'valibot';
import type { Store } from './store';

export const PROGRESS = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The furthest level reached in each game and mode. */
export class Progress {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  level(game: string, mode: string): number {
    return this.store.read(`progress/${game}/${mode}`, PROGRESS) ?? 1;
  }

  reach(game: string, mode: string, level: number): void {
    if (level > this.level(game, mode)) this.store.write(`progress/${game}/${mode}`, PROGRESS, level);
  }
}
