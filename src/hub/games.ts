import type { Game } from '../sdk/game';
import type { Signal } from './signal';

/** A game, or a function that imports the module whose default export it is. */
export type GameSource = Game | (() => Promise<{ default: Game }>);

/** The games on offer, by id, in menu order. */
export class GameRegistry {
  readonly ids: readonly string[];
  /** Those whose code has arrived. */
  readonly loaded = new Map<string, Game>();
  private readonly sources: Readonly<Record<string, GameSource>>;
  private readonly changed: Signal;

  constructor(sources: Readonly<Record<string, GameSource>>, changed: Signal) {
    this.sources = sources;
    this.changed = changed;
    this.ids = Object.keys(sources);
  }

  async load(id: string): Promise<Game> {
    const source = this.sources[id]!;
    const game = typeof source === 'function' ? (await source()).default : source;
    if (!this.loaded.has(id)) this.changed.notify();
    this.loaded.set(id, game);
    return game;
  }

  /** One that does not come is left out. */
  async loadAll(): Promise<void> {
    await Promise.allSettled(this.ids.map((id) => this.load(id)));
  }

  /** Of every option that a loaded game declares. */
  get optionNames(): string[] {
    return [...this.loaded.values()].flatMap(({ options = {} }) => Object.keys(options));
  }
}
