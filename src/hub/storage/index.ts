import { Archive } from './archive';
import { LevelStore } from './levels';
import type { Messages } from '../messages';
import { SavedGames } from './saved-games';
import { Scores } from './scores';
import { preferredLanguage, Settings } from './settings';
import { PREFIX, Store } from './store';
import type { Text } from '../../core/text';

export interface Storage {
  settings: Settings;
  scores: Scores;
  savedGames: SavedGames;
  library: LevelStore;
}

/** Opens all that the browser keeps for the site, and keeps up with other tabs. */
export function openStorage(messages: Messages, onChange: () => void): Storage {
  // Later, since a warning may come while the interface is being drawn.
  const warn = (warning: Text): void => queueMicrotask(() => messages.add(warning));
  const store = new Store(() => localStorage, warn);
  const settings = new Settings(store, preferredLanguage(navigator.languages));
  const scores = new Scores(new Archive(), store, warn);
  const otherTabs = new BroadcastChannel('facet-arcade/scores');

  // Safari clears a site after seven idle days otherwise. Firefox asks the player, so this waits for something to keep.
  let persisting: Promise<boolean> | undefined;
  const persist = (): void => void (persisting ??= navigator.storage?.persist().catch(() => false));
  store.onStored = (name) => /^(setting|choice)\//.test(name) || persist();
  scores.onStored = () => {
    persist();
    otherTabs.postMessage(null);
  };
  scores.onChange = onChange;
  otherTabs.addEventListener('message', () => void scores.load());
  addEventListener('storage', ({ key }) => {
    settings.follow(key?.slice(PREFIX.length) ?? '');
    onChange();
  });
  void scores.load();
  return { settings, scores, savedGames: new SavedGames(store), library: new LevelStore(store) };
}
