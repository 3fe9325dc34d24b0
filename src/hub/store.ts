import * as v from 'valibot';
import { text, type Text } from '../core/text';

const PREFIX = 'facet-arcade/';
const SPARE_MARK = '~';
export const STORE_VERSION = 1;

const UNAVAILABLE = text(
  'This browser’s storage is blocked or full, so scores and settings last only until the page is closed.',
  'Le stockage de ce navigateur est bloqué ou plein : les scores et réglages ne dureront que jusqu’à la fermeture de la page.',
);
const UNREADABLE = text(
  'Some stored data is damaged or comes from a newer version. It has been left untouched.',
  'Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles sont conservées telles quelles.',
);

type Schema<Value> = v.GenericSchema<unknown, Value>;
export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'key' | 'length'>;

/**
 * Versioned records in `localStorage`. Each has a key of its own, so two tabs never write over each other's work.
 * A record that cannot be read is never replaced: its successor goes under the same key with a `~` added.
 */
export class Store {
  private readonly shelf: () => Shelf;
  private readonly warn: (message: Text) => void;
  private readonly warned = new Set<Text>();
  /** What could not be stored, so that it still lasts for this page. */
  private readonly unsaved = new Map<string, unknown>();

  /** `shelf` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(shelf: () => Shelf, warn: (message: Text) => void) {
    this.shelf = shelf;
    this.warn = warn;
  }

  read<Value>(name: string, schema: Schema<Value>): Value | undefined {
    if (this.unsaved.has(name)) return this.unsaved.get(name) as Value;
    return this.attempt(() => this.find(name, schema).value);
  }

  write<Value>(name: string, schema: Schema<Value>, value: Value): void {
    this.unsaved.set(name, value);
    this.attempt(() => {
      this.shelf().setItem(this.find(name, schema).key, JSON.stringify({ version: STORE_VERSION, value }));
      this.unsaved.delete(name);
    });
  }

  /** The names of the records in a folder, such as `score/`. */
  names(folder: string): string[] {
    const stored = this.attempt(() => Array.from({ length: this.shelf().length }, (_, at) => this.shelf().key(at)!));
    const ours = (stored ?? []).filter((key) => key.startsWith(PREFIX));
    const names = ours.map((key) => key.slice(PREFIX.length).replace(/~+$/, ''));
    return [...new Set([...names, ...this.unsaved.keys()])].filter((name) => name.startsWith(folder));
  }

  private find<Value>(name: string, schema: Schema<Value>): { key: string; value?: Value } {
    const record = v.pipe(v.string(), v.parseJson(), v.object({ version: v.literal(STORE_VERSION), value: schema }));
    for (let key = PREFIX + name; ; key += SPARE_MARK) {
      const raw = this.shelf().getItem(key);
      if (raw === null) return { key };
      const result = v.safeParse(record, raw);
      if (result.success) return { key, value: result.output.value as Value };
      this.warnOnce(UNREADABLE);
    }
  }

  private attempt<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch {
      this.warnOnce(UNAVAILABLE);
      return undefined;
    }
  }

  private warnOnce(message: Text): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.warn(message);
  }
}
