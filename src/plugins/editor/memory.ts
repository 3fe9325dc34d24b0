import type { SavedLevel } from '../../hub/storage/levels';
import { Store } from '../../hub/storage/store';
import type { Game } from '../../sdk/game';
import type { Ui } from '../../ui/ui';
import { Drafts, USUAL_NAME, type ListedDraft } from './drafts';
import { History } from './history';

/** What outlives a trip to the game and back. */
export interface Memory {
  history: History;
  drafts: Drafts;
  /** What can still be brought back. */
  deleted: { drafts: ListedDraft[]; levels: SavedLevel[] };
}

/** By game, for as long as the page lives. */
const memories = new Map<string, Memory>();

export function memoryOf(ui: Ui, id: string, game: Game, blank: string): Memory {
  if (memories.has(id)) return memories.get(id)!;
  // Where this is blocked, so is the storage of drafts, which says so.
  const tab = new Store(
    () => sessionStorage,
    () => {},
  );
  const drafts = new Drafts(ui.hub.levels, tab, id, game.levels!, blank);
  const history = new History(
    drafts.last() ?? drafts.open({ name: drafts.freshName(ui.say(USUAL_NAME)), source: blank }),
  );
  ui.hub.changed.watch(history, ['now']);
  drafts.remember(history.now.slot);
  // Also while the level is being played.
  addEventListener('storage', () => drafts.protect(history.now));
  addEventListener('beforeunload', (event) => drafts.isAtRisk && event.preventDefault());
  return memories.set(id, { history, drafts, deleted: { drafts: [], levels: [] } }).get(id)!;
}
