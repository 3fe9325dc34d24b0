import { text } from '../../core/text';
import type { Game } from '../../sdk/game';
import { Store } from '../../hub/storage/store';
import type { LevelText, Workbench } from '../../hub/workbench';
import type { Ui } from '../../ui/ui';
import { Drafts } from './drafts';
import { Editor, type Memory } from './editor';
import { openFile, USUAL_NAME } from './files';
import { History } from './history';
import { connectKeys } from './keys';
import { connectPointer } from './pointer';
import { standIn } from './scene';
import './ui/editor.css';
import { focusBoard, screen } from './ui/screen';

const DRAFT_KEPT = text(
  'Your earlier draft is kept, under Open.',
  'Votre brouillon précédent est conservé, sous Ouvrir.',
);
const BACK_TO_IT = text('Go back to it', 'Y revenir');

/** By game, for as long as the page lives. */
const memories = new Map<string, Memory>();

function createMemory(ui: Ui, id: string, game: Game, blank: string): Memory {
  // Where this is blocked, so is the storage of drafts, which says so.
  const tab = new Store(
    () => sessionStorage,
    () => {},
  );
  const drafts = new Drafts(ui.hub.library, tab, id, game.levels!, blank);
  const history = new History(
    drafts.last() ?? drafts.open({ name: drafts.freshName(ui.say(USUAL_NAME)), source: blank }),
  );
  drafts.remember(history.now.slot);
  // Also while the level is being played.
  addEventListener('storage', () => drafts.protect(history.now));
  addEventListener('beforeunload', (event) => drafts.isAtRisk && event.preventDefault());
  return { history, drafts, deleted: { drafts: [], levels: [] } };
}

export async function openWorkbench(ui: Ui, id: string, game: Game, level: LevelText | null): Promise<Workbench> {
  const { default: editing } = await game.levels!.editing!();
  const memory = memories.get(id) ?? createMemory(ui, id, game, editing.blank);
  memories.set(id, memory);
  const editor = new Editor(ui, id, game, editing, memory);
  const { draft, drafts } = editor;
  const earlier = draft.text;
  if (level && (level.name !== earlier.name || level.source !== earlier.source)) editor.open(drafts.open(level));

  return {
    game: standIn(editor),
    screen: () => screen(editor),
    cancel() {
      const wasPainting = Boolean(editor.painter.stroke);
      editor.painter.cancel();
      return wasPainting;
    },
    attach(run, signal) {
      editor.run = run;
      if (draft.text.slot !== earlier.slot && drafts.holdsWork(earlier))
        ui.hub.messages.offer(DRAFT_KEPT, BACK_TO_IT, () => editor.open(drafts.open(earlier)));
      connectPointer(editor, run, signal);
      connectKeys(editor, run, signal);
      const drop = (event: DragEvent): void => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        event.stopImmediatePropagation();
        void openFile(editor, file);
      };
      addEventListener('drop', drop, { capture: true, signal });
      const settle = (): void => draft.settle();
      addEventListener('pagehide', settle, { signal });
      document.addEventListener('visibilitychange', settle, { signal });
      signal.addEventListener('abort', settle);
      queueMicrotask(focusBoard);
    },
  };
}
