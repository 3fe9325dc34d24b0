import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { Archive } from '../../src/hub/storage/archive';
import { createStorage } from '../../src/hub/storage';
import { Store } from '../../src/hub/storage/store';
import { createArea } from './area';

/** One browser's storage, with these entries in `localStorage`. `isFull` makes IndexedDB refuse writes. */
export function createBrowser(entries = {}) {
  const databases = new IDBFactory();
  const browser = {
    area: createArea(entries),
    isFull: false,
    async tab() {
      globalThis.indexedDB = databases;
      const warnings = [];
      const warn = (warning) => warnings.push(warning.en);
      const store = new Store(() => browser.area, warn);
      const archive = new Archive();
      const write = archive.write.bind(archive);
      archive.write = (changes) =>
        browser.isFull ? Promise.reject(new DOMException('', 'QuotaExceededError')) : write(changes);
      const storage = createStorage(store, archive, 'en');
      await storage.scores.load();
      return { ...storage, warnings };
    },
  };
  return browser;
}
