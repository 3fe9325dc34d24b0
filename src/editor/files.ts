import { problemText, refuseSize, type LevelText, type Problem } from '../core/level';
import { Refusal } from '../core/refusal';
import { text } from '../core/text';
import { notOpened } from '../hub/level-file';
import { MAX_LEVEL_NAME_LENGTH, type SavedLevel } from '../hub/library';
import { levelLink } from '../sharing/links';
import { copyLink } from '../ui/copy-link';
import { download } from '../ui/download';
import type { Ui } from '../ui/ui';
import type { Editor } from './editor';

const UNREADABLE = text('the file could not be read as text', 'le fichier n’a pas pu être lu comme du texte');

/** With the line ends that a text area has, so that places in the two agree. */
export function tidied({ name, source }: LevelText): LevelText {
  return { name: name.slice(0, MAX_LEVEL_NAME_LENGTH), source: source.replace(/\r\n?/g, '\n') };
}

/** A name that no saved level has, so that saving under it replaces nothing. */
export function freshName(ui: Ui, game: string, wanted = ui.t('My level', 'Mon niveau')): string {
  const taken = new Set(ui.hub.library.levels(game).map(({ name }) => name));
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted.slice(0, MAX_LEVEL_NAME_LENGTH - 4)} ${copy}`;
  return name;
}

export function openText(editor: Editor, level: LevelText): void {
  editor.viewport.zoom(Infinity);
  editor.edit(tidied(level));
}

/** A level that is wrong opens all the same, to be put right. Only what is no text, or too large, is refused. */
export async function openFile(editor: Editor, file: File): Promise<void> {
  const { ui, id, levels, run } = editor;
  const refuse = (problem: Problem): void => ui.hub.messages.add(notOpened(file), [problemText(problem)]);
  const tooLarge = refuseSize(file.size, levels.format.maxBytes);
  if (tooLarge && !tooLarge.ok) return refuse(tooLarge.problems[0]!);
  const source = await file.text().catch(() => null);
  if (ui.hub.run !== run) return;
  if (source === null || source.includes('\0')) return refuse({ line: null, cause: UNREADABLE });
  const name = file.name.replace(/\.\w+$/, '').slice(0, MAX_LEVEL_NAME_LENGTH);
  openText(editor, { name: freshName(ui, id, name), source });
}

/** The saved level that has the draft's name. */
export function namesake({ ui, id, draft }: Editor): SavedLevel | undefined {
  return ui.hub.library.levels(id).find(({ name }) => name === draft.text.name.trim());
}

export function save(editor: Editor): void {
  const { ui, id, draft } = editor;
  if (draft.text.name.trim() === '') editor.edit({ name: freshName(ui, id) });
  ui.hub.library.saveLevel(id, draft.text, namesake(editor)?.id);
  editor.changed();
}

export function exportFile({ id, draft }: Editor): void {
  const stem = draft.text.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || id;
  download(new Blob([draft.source], { type: 'text/plain' }), `${stem}.${draft.sketch.textOnly ? 'map' : 'txt'}`);
}

export async function share(editor: Editor): Promise<void> {
  const { ui, id, draft, mode } = editor;
  if (!editor.levelOrComplain()) return;
  try {
    await copyLink(ui, await levelLink(id, draft.text, mode));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ui.hub.messages.add(error.words);
  }
}
