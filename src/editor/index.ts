import type { Game } from '../games/contract';
import type { LevelText, Workbench } from '../hub/workbench';
import type { Ui } from '../ui/ui';
import { Editor, type Memory } from './editor';
import { freshName, openFile, tidied } from './files';
import { History, isSameText } from './history';
import { connectKeys } from './keys';
import { connectPointer } from './pointer';
import { standIn } from './stand-in';
import './ui/editor.css';
import { focusBoard, screen } from './ui/screen';

/** By game, for as long as the page lives. */
const memories = new Map<string, Memory>();

export async function openWorkbench(ui: Ui, id: string, game: Game, level: LevelText | null): Promise<Workbench> {
  const { library } = ui.hub;
  const { default: drafting } = await game.levels!.drafting!();
  const stored = library.draft(id);
  const memory: Memory = memories.get(id) ?? {
    history: new History(tidied(stored ?? { name: freshName(ui, id), source: drafting.blank })),
  };
  memories.set(id, memory);
  // Another tab or an import may have stored a draft since this page last saw it.
  if (stored && !(memory.stored && isSameText(stored, memory.stored))) memory.history.change(tidied(stored));
  memory.stored = stored;
  if (level) memory.history.change(tidied(level));
  const editor = new Editor(ui, id, game, drafting, memory);
  if (level) editor.store(editor.draft.text);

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
      editor.mode = run.visit.plan.setup.mode;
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
      const settle = (): void => editor.draft.settle();
      addEventListener('pagehide', settle, { signal });
      signal.addEventListener('abort', settle);
      queueMicrotask(focusBoard);
    },
  };
}
