import * as v from 'valibot';
import { text, type Text } from '../../core/text';

export const PREFIX = 'facet-arcade/';
const SPARE_MARK = '~';
export const STORE_VERSION = 1;

const UNAVAILABLE = text(
  'This browser’s storage is blocked or full, so scores and settings last only until the page is closed.',
  'Le stockage de ce navigateur est bloqué ou plein : les scores et réglages ne dureront que jusqu’à la fermeture de la page.',
);
export const UNREADABLE = text(
  'Some stored data is damaged or comes from a newer version. It has been left untouched.',
  'Des données enregistrées sont abîmées ou viennent d’une version plus récente. Elles sont conservées telles quelles.',
);

export type Schema<Value> = v.GenericSchema<unknown, Value>;
export type StorageArea = Pick<Storage, 'getItem' | 'setItem' | 'key' | 'length'> &
  Partial<Pick<Storage, 'removeItem'>>;

export interface Entry {
  name: string;
  schema: Schema<unknown>;
  value: unknown;
}

/** A value as it is stored, with its version. */
export function recordOf<Value>(schema: Schema<Value>): Schema<{ value: unknown }> {
  return v.object({ version: v.literal(STORE_VERSION), value: schema });
}

/** Unlike any other tab's or computer's. */
export function newId(at: number): string {
  return `${at.toString(36)}-${crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36)}`;
}

/**
 * Versioned records in `localStorage`. Each has a key of its own, so two tabs never write over each other's work.
 * A record that cannot be read is never replaced: its successor goes under the same key with a `~` added.
 */
export class Store {
  onStored = (_name: string): unknown => undefined;
  private readonly area: () => StorageArea;
  readonly warn: (message: Text) => void;
  private readonly warned = new Set<Text>();
  /** What could not be stored, so that it still lasts for this page. */
  private readonly unsaved = new Map<string, unknown>();

  /** `area` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(area: () => StorageArea, warn: (message: Text) => void) {
    this.area = area;
    this.warn = warn;
  }

  read<Value>(name: string, schema: Schema<Value>): Value | undefined {
    if (this.unsaved.has(name)) return this.unsaved.get(name) as Value;
    return this.attempt(() => this.find(name, schema).value);
  }

  /** Returns whether it will outlast the page. */
  write<Value>(name: string, schema: Schema<Value>, value: Value): boolean {
    this.unsaved.set(name, value);
    this.attempt(() => {
      this.area().setItem(this.find(name, schema).key, JSON.stringify({ version: STORE_VERSION, value }));
      this.unsaved.delete(name);
      this.onStored(name);
    });
    return !this.unsaved.has(name);
  }

  /** Stores every entry and returns a way to take them back, or stores none and returns null. */
  writeAll(entries: readonly Entry[]): (() => void) | null {
    const before: [key: string, raw: string | null][] = [];
    const takeBack = (): void => {
      for (const [key, raw] of before.toReversed()) {
        if (raw === null) this.area().removeItem?.(key);
        else this.area().setItem(key, raw);
      }
    };
    try {
      for (const { name, schema, value } of entries) {
        const { key } = this.find(name, schema);
        const raw = this.area().getItem(key);
        this.area().setItem(key, JSON.stringify({ version: STORE_VERSION, value }));
        before.push([key, raw]);
      }
    } catch {
      takeBack();
      return null;
    }
    for (const { name } of entries) {
      this.unsaved.delete(name);
      this.onStored(name);
    }
    return takeBack;
  }

  remove(name: string, schema: Schema<unknown>): void {
    this.unsaved.delete(name);
    this.attempt(() => this.area().removeItem?.(this.find(name, schema).key));
  }

  /** The names of the records in a folder, such as `score/`. */
  names(folder: string): string[] {
    const stored = this.attempt(() => Array.from({ length: this.area().length }, (_, at) => this.area().key(at)!));
    const ours = (stored ?? []).filter((key) => key.startsWith(PREFIX));
    const names = ours.map((key) => key.slice(PREFIX.length).replace(/~+$/, ''));
    return [...new Set([...names, ...this.unsaved.keys()])].filter((name) => name.startsWith(folder));
  }

  private find<Value>(name: string, schema: Schema<Value>): { key: string; value?: Value } {
    const record = v.pipe(v.string(), v.parseJson(), recordOf(schema));
    for (let key = PREFIX + name; ; key += SPARE_MARK) {
      const raw = this.area().getItem(key);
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

  warnOnce(message: Text): void {
    if (this.warned.has(message)) return;
    this.warned.add(message);
    this.warn(message);
  }
}
