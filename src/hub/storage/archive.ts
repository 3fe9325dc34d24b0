import { openDB, type IDBPDatabase } from 'idb';
import { STORE_VERSION } from './store';

const NAME = 'facet-arcade';
const RECORDS = 'records';

const inFolder = (folder: string): IDBKeyRange => IDBKeyRange.bound(folder, `${folder}\uffff`);

/**
 * The records that grow with every day of play, in IndexedDB. They are named and versioned as those of `Store` are.
 * Every call rejects where storage is blocked or full.
 */
export class Archive {
  private opening?: Promise<IDBPDatabase>;

  async read(name: string): Promise<unknown> {
    return (await this.open()).get(RECORDS, name);
  }

  async readAll(folder: string): Promise<unknown[]> {
    return (await this.open()).getAll(RECORDS, inFolder(folder));
  }

  async names(folder: string): Promise<string[]> {
    return (await this.open()).getAllKeys(RECORDS, inFolder(folder)) as Promise<string[]>;
  }

  /** Makes every change or none. A value of `undefined` deletes its record. */
  async write(changes: Iterable<readonly [name: string, value: unknown]>): Promise<void> {
    const transaction = (await this.open()).transaction(RECORDS, 'readwrite');
    const { store, done } = transaction;
    const requests = Array.from(changes, ([name, value]) =>
      value === undefined ? store.delete(name) : store.put({ version: STORE_VERSION, value }, name),
    );
    // Left to itself it would commit only when the page is next idle, and be lost if the page closed first.
    transaction.commit();
    await Promise.all([...requests, done]);
  }

  private open(): Promise<IDBPDatabase> {
    // The browser closes the connection when the site's data is cleared.
    const terminated = (): void => (this.opening = undefined);
    return (this.opening ??= openDB(NAME, 1, { upgrade: (made) => made.createObjectStore(RECORDS), terminated }));
  }
}
