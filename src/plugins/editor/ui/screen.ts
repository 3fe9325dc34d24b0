import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { describeProblem, type Problem } from '../../../core/level';
import { text, type Text } from '../../../core/text';
import { MAX_LEVEL_NAME_LENGTH } from '../../../hub/storage/levels';
import { choices } from '../../../ui/choices';
import { icon, iconButton } from '../../../ui/icons';
import { mayTakeFocus } from '../../../ui/input/host';
import { hasShareSheet } from '../../../ui/share';
import { goBack } from '../../../ui/shortcuts';
import type { Editor, Tab } from '../editor';
import { exportFile, NO_ROOM, save, share } from '../files';
import { ZOOM_STEP } from '../keys';
import { glyph } from '../../../ui/icons';
import { glyphButton, GLYPHS } from './glyphs';
import { levelsPane } from './levels-pane';
import { cursorLine, palette } from './palette';
import { detailsPane, keysPane } from './panes';
import { burstOf, textPane } from './text-pane';
import { optionsOf } from '../../../hub/links/setup';
import { toolBar, viewButtons } from '../../../ui/hud';
import { modeNames, valueNames } from '../../../ui/option-names';

const TABS: Record<Tab, [Text, (editor: Editor) => TemplateResult]> = {
  text: [text('Text', 'Texte'), textPane],
  details: [text('Details', 'Détails'), detailsPane],
  levels: [text('Open', 'Ouvrir'), levelsPane],
  keys: [text('Keys', 'Touches'), keysPane],
};

export function focusBoard(): void {
  if (mayTakeFocus()) document.querySelector<HTMLElement>('.editor .play-area')?.focus();
}

function header(editor: Editor): TemplateResult {
  const { ui, game, draft, drafts } = editor;
  const { t } = ui;
  const isSaved = drafts.savedCopy(draft.text) !== undefined;
  const rename = (event: Event): void =>
    editor.edit({ name: (event.target as HTMLInputElement).value }, burstOf(event));
  return html`<header class="top">
    <div class="place">
      ${iconButton('back', `${t('Leave the editor', 'Quitter l’éditeur')} (${ui.keyName('Escape')})`, () => goBack(ui))}
      <h1>${ui.say(game.title)}</h1>
      <span class="badge">${t('Editor', 'Éditeur')}</span>
    </div>
    <div class="tools document">
      ${glyphButton(GLYPHS.undo, t('Undo (Ctrl+Z)', 'Annuler (Ctrl+Z)'), () => editor.travel('undo'), draft.history.canUndo)}
      ${glyphButton(GLYPHS.redo, t('Redo (Ctrl+Y)', 'Rétablir (Ctrl+Y)'), () => editor.travel('redo'), draft.history.canRedo)}
      <input
        aria-label=${t('Name of the level', 'Nom du niveau')}
        maxlength=${MAX_LEVEL_NAME_LENGTH}
        spellcheck="false"
        .value=${live(draft.text.name)}
        @input=${rename}
      />
      <button class="save" @click=${() => save(editor)}>
        ${isSaved ? html`${glyph(GLYPHS.tick)} ${t('Saved', 'Enregistré')}` : drafts.target(draft.text) ? t('Save over', 'Remplacer') : t('Save', 'Enregistrer')}
      </button>
      <button @click=${() => exportFile(editor)}>${glyph(GLYPHS.file)} <span>${t('Export', 'Exporter')}</span></button>
      <button @click=${() => share(editor)}>${hasShareSheet() ? icon('share') : glyph(GLYPHS.link)} <span>${hasShareSheet() ? t('Share', 'Partager') : t('Copy link', 'Copier le lien')}</span></button>
    </div>
  </header>`;
}

function verdict(editor: Editor): TemplateResult {
  const { ui, draft } = editor;
  const { problems } = draft;
  const { length } = problems;
  const row = (problem: Problem): TemplateResult =>
    html`<li><button @click=${() => editor.showProblem(problem)}>${describeProblem(problem, ui.settings.language)}</button></li>`;
  const plural = length > 1 ? 's' : '';
  return html`<div class="verdict ${length > 0 ? 'wrong' : ''}">
    <p role="status">
      ${length > 0 ? ui.t(`${length} problem${plural}`, `${length} problème${plural}`) : html`${glyph(GLYPHS.tick)} ${ui.t('Ready to play', 'Prêt à jouer')}`}
    </p>
    ${length > 0 ? html`<ul>${problems.map(row)}</ul>` : nothing}
  </div>`;
}

function desk(editor: Editor): TemplateResult {
  const { ui, game, editing, draft, drafts, setup } = editor;
  const hasDetails = editing.fields.length > 0 && !draft.sketch.textOnly;
  const tabs = (Object.keys(TABS) as Tab[]).filter((tab) => tab !== 'details' || hasDetails);
  const shown = tabs.includes(editor.tab) ? editor.tab : 'text';
  const switches = optionsOf(game).map(([name, option]) =>
    option.kind === 'switch'
      ? choices(ui, ui.say(option.label), valueNames(option, setup.options), String(setup.options[name]), (on) =>
          editor.choose({ [name]: on }),
        )
      : nothing,
  );
  return html`<section class="desk" aria-label=${ui.t('Level', 'Niveau')}>
    <div class="tabs">
      ${tabs.map((tab) => html`<button aria-pressed=${tab === shown} @click=${() => (editor.tab = tab)}>${ui.say(TABS[tab][0])}</button>`)}
    </div>
    ${TABS[shown][1](editor)} ${verdict(editor)}
    ${drafts.isAtRisk ? html`<p class="unstored" role="status">${ui.say(NO_ROOM)}</p>` : nothing}
    ${choices(ui, 'Mode', modeNames(game), setup.options.mode, (mode) => editor.choose({ mode }))}
    ${switches}
    <button class="primary ${draft.verdict.ok ? '' : 'barred'}" @click=${() => editor.play()}>
      ${icon('play')} ${ui.t('Play', 'Jouer')} ${ui.keyFor('Enter')}
    </button>
  </section>`;
}

function footer(editor: Editor): TemplateResult {
  const { ui, painter, viewport, scene } = editor;
  const { t } = ui;
  const boxes = t('Fill rectangles (Shift)', 'Remplir des rectangles (Maj)');
  const fill = html`<button
        class="tool"
        title=${boxes}
        aria-label=${boxes}
        aria-pressed=${painter.fillsBoxes}
        @click=${() => (painter.fillsBoxes = !painter.fillsBoxes)}
      >
        ${glyph(GLYPHS.box)}
      </button>`;
  const others = html`${glyphButton(GLYPHS.closer, t('Zoom in (+)', 'Zoom avant (+)'), () => viewport.zoom(1 / ZOOM_STEP))}
      ${glyphButton(GLYPHS.further, t('Zoom out (−)', 'Zoom arrière (−)'), () => viewport.zoom(ZOOM_STEP))}
      ${glyphButton(GLYPHS.turn, t('Turn the view', 'Tourner la vue'), () => scene?.stage.rig.orbit(Math.PI / 4, 0))}
    ${viewButtons(ui)}`;
  return html`<footer class="bottom">${cursorLine(editor)} ${toolBar(ui, fill, others)}</footer>`;
}

/** A button that the mouse has pressed hands the keys back to the board, or Space would press it again. */
function releaseFocus({ detail }: MouseEvent): void {
  if (detail > 0 && document.activeElement?.matches('.editor button:not(.sheet *)')) focusBoard();
}

export function screen(editor: Editor): TemplateResult {
  const { ui } = editor;
  const board = ui.t(
    'The board. {up}, {left}, {down} and {right} move the cursor, {action} paints, Delete erases, and digits choose a brush.',
    'Le plateau. {up}, {left}, {down} et {right} déplacent le curseur, {action} peint, Suppr gomme, et les chiffres choisissent le pinceau.',
  );
  return html`<main class="run editor ${ui.isPanelOpen ? 'beside-panel' : ''}" @click=${releaseFocus}>
    ${header(editor)}
    <div class="side">${ui.sheets.length > 0 ? ui.sheets : desk(editor)}</div>
    <div class="play-area" tabindex="0" role="application" aria-label=${board}></div>
    ${palette(editor)} ${footer(editor)}
  </main>`;
}
