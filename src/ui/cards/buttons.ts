import { html, nothing, type TemplateResult } from 'lit-html';
import type { Run } from '../../hub/scenes/play-scene';
import { playOptions } from '../../hub/workbench';
import { goBack, proceed } from '../shortcuts';
import type { Ui } from '../ui';

export function mainButton(ui: Ui, label: string): TemplateResult {
  return html`<button class="primary" @click=${() => proceed(ui)}>${label} ${ui.key('Enter')}</button>`;
}

export function leaveButtons(ui: Ui): TemplateResult {
  return html`<div class="row">
    <button @click=${() => ui.hub.restart({ daily: '' })}>${ui.t('Change mode…', 'Changer de mode…')}</button>
    <button @click=${() => goBack(ui)}>Menu ${ui.key('Escape')}</button>
  </div>`;
}

export function editorButton({ hub, t }: Ui, run: Run): TemplateResult | typeof nothing {
  const { id, game, setup, ownLevel } = run.visit.plan;
  if (!game.levels?.editing) return nothing;
  return html`<button @click=${() => hub.enter(id, { ...playOptions(setup), edit: true }, { ownLevel })}>
    ${ownLevel ? t('Edit the level', 'Modifier le niveau') : t('Level editor', 'Éditeur')}
  </button>`;
}
