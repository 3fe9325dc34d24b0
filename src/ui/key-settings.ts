import { html, type TemplateResult } from 'lit-html';
import { ACTIONS, DEFAULT_BINDINGS, type Action } from '../hub/input/bindings';
import { ACTION_NAMES } from './action-names';
import type { Ui } from './ui';

function binding(ui: Ui, action: Action): TemplateResult {
  const name = ui.say(ACTION_NAMES[action]);
  const key = (code: string, place: number): TemplateResult => {
    const isWaiting = ui.rebinding?.action === action && ui.rebinding.place === place;
    const words = isWaiting ? ui.t('Press a key…', 'Appuyez…') : ui.keyName(code);
    const wait = (): void => {
      ui.rebinding = { action, place };
      ui.rebindingNotes = [];
    };
    return html`<button aria-pressed=${isWaiting} aria-label="${name}: ${words}" @click=${wait}>${words}</button>`;
  };
  return html`<div><dt>${name}</dt><dd>${ui.settings.keys[action].map(key)}</dd></div>`;
}

export function keySettings(ui: Ui): TemplateResult {
  const { t } = ui;
  const restore = (): void => {
    ui.rebindingNotes = [];
    ui.set('keys', DEFAULT_BINDINGS);
  };
  return html`<section>
      <h3>${t('Keys: choose one to change it', 'Touches : choisissez pour changer')}</h3>
      <dl class="keys two">${ACTIONS.map((action) => binding(ui, action))}</dl>
      <p role="status">${ui.rebindingNotes.map(ui.say).join(' ')}</p>
      <button @click=${restore}>${t('Restore the keys', 'Rétablir les touches')}</button>
    </section>`;
}
