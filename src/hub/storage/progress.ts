import * as v from 'valibot';
import type { Store } from './store';

export const PROGRESS = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The furthest level reached in each game and mode, and the furthest tip. */
export class Progress {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  level(game: string, mode: string): number {
    return this.store.read(`progress/${game}/${mode}`, PROGRESS) ?? 1;
  }

  /** How many of a game's tips the player has been through. */
  tipsSeen(game: string): number {
    return this.store.read(`tips/${game}`, PROGRESS) ?? 0;
  }

  seeTips(game: string, count: number): void {
    if (count > this.tipsSeen(game)) this.store.write(`tips/${game}`, PROGRESS, count);
  }

  reach(game: string, mode: string, level: number): void {
    if (level > this.level(game, mode)) this.store.write(`progress/${game}/${mode}`, PROGRESS, level);
  }
}
