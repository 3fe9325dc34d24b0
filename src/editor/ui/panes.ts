import { html, type TemplateResult } from 'lit-html';
import { phraseOf, type LevelText, type Line } from '../../core/level';
import type { Field } from '../../games/drafting';
import { MAX_LEVEL_NAME_LENGTH, type SavedLevel } from '../../hub/library';
import { choices } from '../../ui/choices';
import { fileButton } from '../../ui/file-button';
import { directionKeys } from '../../ui/hud';
import type { Editor } from '../editor';
import { freshName, openFile, openText } from '../files';
import { Page, tagOf } from '../kit/page';
import { glyphButton, GLYPHS } from './glyphs';

function field(editor: Editor, { tag: plainTag, label, options }: Field): unknown {
  const { ui, draft } = editor;
  const lineOf = (tag: string): Line | undefined => draft.sketch.tags.find((line) => tagOf(line) === tag);
  // Where the text has a translation, the words that this reader will see are the ones to change.
  const line = lineOf(`${plainTag}-${ui.settings.language}`) ?? lineOf(plainTag);
  const value = line ? phraseOf(line) : '';
  const set = (words: string): void => {
    const page = new Page(draft.source);
    // A # would turn the rest into a comment.
    page.set(draft.sketch.tags, line ? tagOf(line) : plainTag, words.replaceAll('#', '').trim());
    editor.edit({ source: page.toString() });
  };
  if (options) return choices(ui, ui.say(label), options, value.toLowerCase(), set);
  return html`<label class="field">
    <span class="label">${ui.say(label)}</span>
    <input .value=${value} @change=${({ target }: Event) => set((target as HTMLInputElement).value)} />
  </label>`;
}

export function detailsPane(editor: Editor): TemplateResult {
  return html`<div class="pane">${editor.drafting.fields.map((each) => field(editor, each))}</div>`;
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

function savedRow(editor: Editor, level: SavedLevel): unknown {
  const { ui, id } = editor;
  const { library } = ui.hub;
  const toggle = (): void => {
    const isBack = editor.deleted === level;
    if (isBack) library.saveLevel(id, level, level.id);
    else library.removeLevel(level.id);
    editor.deleted = isBack ? null : level;
    editor.changed();
  };
  const isDeleted = editor.deleted === level;
  const action = isDeleted ? ui.t('Restore', 'Restaurer') : ui.t('Delete', 'Supprimer');
  return html`<li>
    <button class="level" ?disabled=${isDeleted} @click=${() => openText(editor, level)}>
      <span>${level.name}</span>
      <small>${isDeleted ? ui.t('Deleted', 'Supprimé') : new Date(level.at).toLocaleDateString(ui.settings.language)}</small>
    </button>
    ${glyphButton(isDeleted ? GLYPHS.undo : GLYPHS.bin, `${action} ${level.name}`, toggle)}
  </li>`;
}

export function levelsPane(editor: Editor): TemplateResult {
  const { ui, id, levels, drafting, deleted } = editor;
  const { t } = ui;
  const saved = [...ui.hub.library.levels(id), ...(deleted ? [deleted] : [])].sort((a, b) => b.at - a.at);
  const start = ({ name, source }: Partial<LevelText>): void =>
    openText(editor, {
      name: freshName(ui, id, name?.slice(0, MAX_LEVEL_NAME_LENGTH)),
      source: source ?? drafting.blank,
    });
  const builtIn = (source: string, index: number): TemplateResult => {
    const name = titleOf(source, ui.settings.language) ?? `${t('Level', 'Niveau')} ${index + 1}`;
    return html`<li><button class="level" @click=${() => start({ name, source })}><span>${name}</span></button></li>`;
  };
  return html`<div class="pane">
    <div class="row">
      <button @click=${() => start({})}>${t('Blank level', 'Niveau vierge')}</button>
      ${fileButton(t('Open a file…', 'Ouvrir un fichier…'), (file) => openFile(editor, file))}
    </div>
    <h2 class="label">${t('Your levels', 'Vos niveaux')}</h2>
    ${
      saved.length > 0
        ? html`<ul class="saved">${saved.map((level) => savedRow(editor, level))}</ul>`
        : html`<p class="quiet">${t('None saved yet.', 'Aucun pour l’instant.')}</p>`
    }
    <h2 class="label">${t('Start from a built-in level', 'Partir d’un niveau du jeu')}</h2>
    <ul class="built-in">${levels.sources.map(builtIn)}</ul>
  </div>`;
}

export function keysPane({ ui }: Editor): TemplateResult {
  const { t } = ui;
  const key = (name: string): TemplateResult => html`<kbd>${name}</kbd>`;
  const [shift, arrows, drag] = [key(t('Shift', 'Maj')), directionKeys(ui, null), t('drag', 'glisser')];
  const entries: [string, ...unknown[]][] = [
    [t('Paint', 'Peindre'), t('drag, or', 'glisser, ou'), ui.keyFor('action')],
    [t('Erase', 'Gommer'), t('right button, or', 'clic droit, ou'), key(t('Del', 'Suppr'))],
    [t('Fill a rectangle', 'Remplir un rectangle'), shift, t('+ paint', '+ peindre')],
    [t('Brush', 'Pinceau'), key('0'), '…', key('9')],
    [t('Cursor', 'Curseur'), arrows],
    [t('Turn the view', 'Tourner la vue'), key('Alt'), drag],
    [t('… by keys', '… au clavier'), shift, arrows],
    [t('Slide the view', 'Déplacer la vue'), key('Ctrl'), drag],
    ['Zoom', t('wheel, or', 'molette, ou'), key('+'), key('−')],
    [t('Undo, redo', 'Annuler, rétablir'), key('Ctrl'), key('Z'), key('Y')],
    [t('Save', 'Enregistrer'), key('Ctrl'), key('S')],
  ];
  return html`<div class="pane" tabindex="0" role="group" aria-label=${t('Keys', 'Touches')}>
    <dl class="keys">${entries.map(([meaning, ...keys]) => html`<div><dt>${meaning}</dt><dd>${keys.map((each) => html`<span>${each}</span>`)}</dd></div>`)}</dl>
  </div>`;
}
