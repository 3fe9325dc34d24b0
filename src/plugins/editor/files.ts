import { problemText, readLevelText, type LevelText } from '../../core/level';
import { Refusal } from '../../core/refusal';
import { text } from '../../core/text';
import { OptionParser } from '../../hub/links/option-parser';
import { MAX_LEVEL_NAME_LENGTH } from '../../hub/storage/levels';
import { levelLink } from '../../hub/links/fragments';
import { download } from '../../ui/download';
import { shareLink } from '../../ui/share';
import type { Editor } from './editor';
import { notOpened } from '../../hub/links/open';
import { parseSetup, setupParameters } from '../../hub/links/setup';
import { USUAL_NAME } from './drafts';

const NOT_SAVED = text('The level was not saved.', 'Le niveau n’a pas été enregistré.');
export const NO_ROOM = text(
  'This browser’s storage is blocked or full. Export the level to keep it.',
  'Le stockage de ce navigateur est bloqué ou plein. Exportez le niveau pour le garder.',
);
const RENAMED = text(
  'Another saved level has that name, so this one was given a number.',
  'Un autre niveau enregistré porte ce nom : celui-ci a reçu un numéro.',
);

/** Begins a new draft, which is blank unless a text is given. */
export function begin(editor: Editor, { name, source }: Partial<LevelText> = {}): void {
  const { ui, drafts, editing } = editor;
  const wanted = name?.slice(0, MAX_LEVEL_NAME_LENGTH) ?? ui.say(USUAL_NAME);
  editor.open(drafts.open({ name: drafts.freshName(wanted), source: source ?? editing.blank }));
}

/** A level that is wrong opens all the same, to be put right. Only what is no text, or too large, is refused. */
export async function openFile(editor: Editor, file: File): Promise<void> {
  const { ui, levels, scene } = editor;
  const read = await readLevelText(file, levels.format.maxBytes);
  if (ui.hub.scene !== scene) return;
  if (!read.ok) return ui.hub.messages.add(notOpened(file), read.problems.map(problemText));
  begin(editor, { name: file.name.replace(/\.\w+$/, ''), source: read.level });
}

export function save(editor: Editor): void {
  const { ui, drafts, draft } = editor;
  const { messages } = ui.hub;
  if (draft.text.name.trim() === '') editor.edit({ name: drafts.freshName(ui.say(USUAL_NAME)) });
  const level = drafts.save(draft.text);
  messages.dismiss(messages.list.filter(({ title }) => title === NOT_SAVED));
  if (!level) messages.add(NOT_SAVED, [NO_ROOM]);
  else if (level.name !== draft.text.name.trim()) {
    editor.edit({ name: level.name });
    messages.tell(RENAMED);
  }
}

export function exportFile({ id, draft }: Editor): void {
  const stem = draft.text.name.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || id;
  download(new Blob([draft.source], { type: 'text/plain' }), `${stem}.${draft.sketch.textOnly ? 'map' : 'txt'}`);
}

export async function share(editor: Editor): Promise<void> {
  const { ui, id, game, draft, options } = editor;
  if (!editor.levelOrComplain()) return;
  try {
    await shareLink(
      ui,
      levelLink(id, draft.text, setupParameters(game, parseSetup(game, options, new OptionParser()))),
    );
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    ui.hub.messages.add(error.words);
  }
}
