import * as v from 'valibot';
import type { Store } from './store';

export const DOCUMENT = v.object({ name: v.string(), text: v.string(), at: v.pipe(v.number(), v.finite()) });
export type StoredDocument = v.InferOutput<typeof DOCUMENT> & { id: string };

/** Texts that a person writes with a plugin, such as shaders or lessons, by kind. They are exported with the rest. */
export class Documents {
  private readonly store: Store;

  constructor(store: Store) {
    this.store = store;
  }

  /** Newest first. */
  list(kind: string): StoredDocument[] {
    const folder = `document/${kind}/`;
    return this.store
      .names(folder)
      .flatMap((name) => this.read(kind, name.slice(folder.length)) ?? [])
      .sort((a, b) => b.at - a.at);
  }

  read(kind: string, id: string): StoredDocument | undefined {
    const document = this.store.read(`document/${kind}/${id}`, DOCUMENT);
    return document && { ...document, id };
  }

  /** Returns whether it will outlast the page. */
  write(kind: string, { id, name, text, at }: StoredDocument): boolean {
    return this.store.write(`document/${kind}/${id}`, DOCUMENT, { name, text, at });
  }

  remove(kind: string, id: string): void {
    this.store.remove(`document/${kind}/${id}`, DOCUMENT);
  }
}
