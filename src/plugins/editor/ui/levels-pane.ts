import { html, nothing, type TemplateResult } from 'lit-html';
import type { SavedLevel } from '../../../hub/storage/levels';
import { fileButton } from '../../../ui/file-button';
import type { ListedDraft } from '../drafts';
import type { Editor } from '../editor';
import { begin, NO_ROOM, openFile } from '../files';
import { glyphButton, GLYPHS } from './glyphs';

/** One of the two lists of the player's own work. */
interface Listing<Item> {
  stored: Item[];
  deleted: Item[];
  nameOf(item: Item): string;
  isOpen(item: Item): boolean;
  open(item: Item): void;
  remove(item: Item): void;
  restore(item: Item): void;
}

/** A level's own title: its `name` line, or a comment on its first line. */
function titleOf(source: string, language: string): string | undefined {
  const patterns = [
    new RegExp(`^name-${language} (.+)`, 'm'),
    /^name (.+)/m,
    ...(language === 'en' ? [/^# (.+)/] : []),
  ];
  return patterns.map((pattern) => pattern.exec(source)?.[1]).find(Boolean);
}

function rows<Item extends ListedDraft>(editor: Editor, listing: Listing<Item>): TemplateResult[] {
  const { t, settings } = editor.ui;
  const { stored, deleted } = listing;
  const gone = deleted.filter(
    ({ id }, at) => !stored.some((item) => item.id === id) && deleted.findLastIndex((item) => item.id === id) === at,
  );
  const row = (item: Item): TemplateResult => {
    const isDeleted = gone.includes(item);
    const toggle = (): void => {
      if (isDeleted) listing.restore(item);
      else {
        deleted.push(item);
        listing.remove(item);
      }
    };
    const when = item.at
      ? new Date(item.at).toLocaleString(settings.language, { dateStyle: 'short', timeStyle: 'short' })
      : '';
    const note = isDeleted ? t('Deleted', 'Supprimé') : listing.isOpen(item) ? t('In the editor', 'En cours') : when;
    const action = isDeleted ? t('Restore', 'Restaurer') : t('Delete', 'Supprimer');
    return html`<li>
      <button class="level" ?disabled=${isDeleted} @click=${() => listing.open(item)}>
        <span>${item.name || t('Untitled', 'Sans titre')}</span>
        <small>${note}</small>
      </button>
      ${glyphButton(isDeleted ? GLYPHS.undo : GLYPHS.bin, `${action} ${listing.nameOf(item)}`, toggle)}
    </li>`;
  };
  return [...stored, ...gone].sort((a, b) => (b.at ?? 0) - (a.at ?? 0)).map(row);
}

function draftRows(editor: Editor): TemplateResult[] {
  const { ui, id, drafts, draft, memory } = editor;
  const { levels: levelStore } = ui.hub;
  const isOpen = (item: ListedDraft): boolean => item.id === draft.text.slot.id;
  return rows<ListedDraft>(editor, {
    stored: levelStore.drafts(id).filter((item) => drafts.holdsWork(drafts.textOf(item))),
    deleted: memory.deleted.drafts,
    nameOf: ({ name }) => `${ui.t('the draft', 'le brouillon')} ${name}`,
    isOpen,
    open: (item) => editor.open(drafts.resume(item)),
    remove(item) {
      if (isOpen(item)) begin(editor);
      drafts.remove(item.id);
    },
    restore: (item) => levelStore.saveDraft(id, { ...item, ...drafts.textOf(item) }, item.id),
  });
}

function savedRows(editor: Editor): TemplateResult[] {
  const { ui, id, drafts, memory } = editor;
  const { levels: levelStore, messages } = ui.hub;
  return rows<SavedLevel>(editor, {
    stored: levelStore.list(id),
    deleted: memory.deleted.levels,
    nameOf: ({ name }) => name,
    isOpen: () => false,
    open: (level) => editor.open(drafts.open(drafts.textOf(level))),
    remove: (level) => levelStore.removeLevel(level.id),
    restore(level) {
      if (levelStore.saveLevel(id, drafts.textOf(level), level.id, level.at)) return;
      // Opened, so that it can at least be exported.
      editor.open(drafts.open(drafts.textOf(level)));
      messages.add(NO_ROOM);
    },
  });
}

export function levelsPane(editor: Editor): TemplateResult {
  const { ui, levels } = editor;
  const { t } = ui;
  const [drafts, saved] = [draftRows(editor), savedRows(editor)];
  const builtIn = (source: string, index: number): TemplateResult => {
    const name = titleOf(source, ui.settings.language) ?? `${t('Level', 'Niveau')} ${index + 1}`;
    return html`<li><button class="level" @click=${() => begin(editor, { name, source })}><span>${name}</span></button></li>`;
  };
  return html`<div class="pane">
    <div class="row">
      <button @click=${() => begin(editor)}>${t('Blank level', 'Niveau vierge')}</button>
      ${fileButton(t('Open a file…', 'Ouvrir un fichier…'), (file) => openFile(editor, file))}
    </div>
    ${drafts.length > 0 ? html`<h2 class="label">${t('Drafts', 'Brouillons')}</h2><ul class="drafts">${drafts}</ul>` : nothing}
    <h2 class="label">${t('Your levels', 'Vos niveaux')}</h2>
    ${saved.length > 0 ? html`<ul class="saved">${saved}</ul>` : html`<p class="quiet">${t('None saved yet.', 'Aucun pour l’instant.')}</p>`}
    <h2 class="label">${t('Start from a built-in level', 'Partir d’un niveau du jeu')}</h2>
    <ul class="built-in">${levels.sources.map(builtIn)}</ul>
  </div>`;
}
