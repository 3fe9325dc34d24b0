import { html, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { phraseOf, type Line } from '../../../core/level';
import type { Field } from '../../../sdk/editing/contract';
import { choices } from '../../../ui/choices';
import { directionKeys } from '../../../ui/hud';
import type { Editor } from '../editor';
import { Page, tagOf } from '../../../sdk/editing/page';
import { burstOf } from './text-pane';

function field(editor: Editor, { tag: plainTag, label, options }: Field): unknown {
  const { ui, draft, typing } = editor;
  const typed = typing?.field === plainTag && typing.after === draft.source ? typing : null;
  const { before, tags } = typed ?? { before: draft.source, tags: draft.sketch.tags };
  const lineOf = (tag: string): Line | undefined => tags.find((line) => tagOf(line) === tag);
  // Where the text has a translation, the words that this reader will see are the ones to change.
  const line = lineOf(`${plainTag}-${ui.settings.language}`) ?? lineOf(plainTag);
  const value = line ? phraseOf(line) : '';
  const sourceWith = (words: string): string => {
    const page = new Page(before);
    // A # would turn the rest into a comment.
    page.set(tags, line ? tagOf(line) : plainTag, words.replaceAll('#', '').trim());
    return page.toString();
  };
  if (options)
    return choices(ui, ui.say(label), options, value.toLowerCase(), (id) => editor.edit({ source: sourceWith(id) }));
  const type = (event: Event): void => {
    const words = (event.target as HTMLInputElement).value;
    editor.typing = { field: plainTag, words, before, tags, after: sourceWith(words) };
    editor.edit({ source: editor.typing.after }, burstOf(event));
  };
  return html`<label class="field">
    <span class="label">${ui.say(label)}</span>
    <input .value=${live(typed?.words ?? value)} @input=${type} @change=${() => (editor.typing = null)} />
  </label>`;
}

export function detailsPane(editor: Editor): TemplateResult {
  return html`<div class="pane">${editor.editing.fields.map((each) => field(editor, each))}</div>`;
}

export function keysPane({ ui }: Editor): TemplateResult {
  const { t } = ui;
  const key = (name: string): TemplateResult => html`<kbd>${name}</kbd>`;
  const [shift, arrows, drag] = [key(t('Shift', 'Maj')), directionKeys(ui, null), t('drag', 'glisser')];
  const entries: [string, ...unknown[]][] = [
    [t('Paint', 'Peindre'), t('drag, or', 'glisser, ou'), ui.key(ui.keys.action[0]!)],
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
