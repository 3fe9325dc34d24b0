import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Run } from '../../hub/scenes/play-scene';
import { openFile } from '../../hub/links/open';
import { fileButton } from '../file-button';
import type { Ui } from '../ui';
import { editorButton, leaveButtons, mainButton } from './buttons';
import { endCard, replayEndCard } from './end';
import { startCard } from './start';

function pauseCard(ui: Ui, run: Run): TemplateResult {
  const { hub, t } = ui;
  return html`<h2>${t('Paused', 'En pause')}</h2>
    ${mainButton(ui, t('Resume', 'Reprendre'))}
    <div class="row">
      <button @click=${() => hub.restart()}>${t('Restart', 'Recommencer')} ${ui.keyFor('restart')}</button>
      <button @click=${() => ui.show('help')}>${t('Help', 'Aide')} ${ui.keyFor('help')}</button>
    </div>
    <div class="row"><button @click=${() => ui.show('settings')}>${t('Settings', 'Réglages')}</button></div>
    ${leaveButtons(ui)}
    <div class="row">${editorButton(ui, run)} ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => openFile(hub, file))}</div>`;
}

const CARDS = { start: startCard, pause: pauseCard, end: endCard };

/** The start, pause or end screen. It stands beside the game and not over it. */
export function card(ui: Ui, run: Run): unknown {
  const { screen } = run;
  if (screen === 'play') return nothing;
  const content = run.visit.plan.playback ? replayEndCard : CARDS[screen];
  return keyed(screen, html`<section class="card" data-screen=${screen}>${content(ui, run)}</section>`);
}
