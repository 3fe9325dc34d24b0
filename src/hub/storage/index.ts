import type { Language, Text } from '../../core/text';
import type { Messages } from '../messages';
import type { Signal } from '../signal';
import { Archive } from './archive';
import { Documents } from './documents';
import { LevelStore } from './levels';
import { MedalStore } from './medals';
import { Progress } from './progress';
import { SavedGames } from './saved-games';
import { Scores } from './scores';
import { preferredLanguage, Settings } from './settings';
import { PREFIX, Store } from './store';

/** All that the browser keeps for the site. */
export interface Storage {
  readonly store: Store;
  readonly settings: Settings;
  readonly scores: Scores;
  readonly savedGames: SavedGames;
  readonly levels: LevelStore;
  readonly progress: Progress;
  readonly medals: MedalStore;
  readonly documents: Documents;
}

export function createStorage(store: Store, archive: Archive, language: Language): Storage {
  return {
    store,
    settings: new Settings(store, language),
    scores: new Scores(archive, store),
    savedGames: new SavedGames(store),
    levels: new LevelStore(store),
    progress: new Progress(store),
    medals: new MedalStore(store),
    documents: new Documents(store),
  };
}

/** Opens the browser's storage, and keeps up with other tabs. */
export function openStorage(messages: Messages, changed: Signal): Storage {
  const store = new Store(
    () => localStorage,
    (warning: Text) => messages.add(warning),
  );
  const storage = createStorage(store, new Archive(), preferredLanguage(navigator.languages));
  const { settings, scores, levels } = storage;
  const otherTabs = new BroadcastChannel('facet-arcade/scores');

  // Safari clears a site after seven idle days otherwise. Firefox asks the player, so this waits for something to keep.
  let persisting: Promise<boolean> | undefined;
  const persist = (): void => void (persisting ??= navigator.storage?.persist().catch(() => false));
  store.onStored = (name) => /^(setting|choice|tips)\//.test(name) || persist();
  scores.onStored = () => {
    persist();
    otherTabs.postMessage(null);
  };
  scores.onChange = levels.onChange = changed.notify;
  changed.watch(settings.values);
  otherTabs.addEventListener('message', () => void scores.load());
  addEventListener('storage', ({ key }) => {
    settings.follow(key?.slice(PREFIX.length) ?? '');
    changed.notify();
  });
  void scores.load();
  return storage;
}
