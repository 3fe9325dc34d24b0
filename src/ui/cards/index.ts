import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { openFile } from '../../hub/links/open';
import type { GameScene } from '../../hub/scenes/game-scene';
import type { LiveScene } from '../../hub/scenes/live-scene';
import { ReplayScene } from '../../hub/scenes/replay-scene';
import { fileButton } from '../file-button';
import type { Ui } from '../ui';
import { leaveButtons, levelButtons, mainButton } from './buttons';
import { endCard, replayEndCard } from './end';
import { startCard } from './start';

function pauseCard(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, t } = ui;
  return html`<h2>${t('Paused', 'En pause')}</h2>
    ${mainButton(ui, t('Resume', 'Reprendre'))}
    <div class="row">
      <button @click=${() => scene.restart()}>${t('Restart', 'Recommencer')} ${ui.keyFor('restart')}</button>
      <button @click=${() => ui.show('help')}>${t('Help', 'Aide')} ${ui.keyFor('help')}</button>
    </div>
    <div class="row"><button @click=${() => ui.show('settings')}>${t('Settings', 'Réglages')}</button></div>
    ${leaveButtons(ui, scene)}
    <div class="row">${levelButtons(ui, scene)} ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => openFile(hub, file))}</div>`;
}

const CARDS = { start: startCard, pause: pauseCard, end: endCard };

/** The start, pause or end screen. It stands beside the game and not over it. */
export function card(ui: Ui, scene: GameScene): unknown {
  const { phase } = scene;
  if (phase === 'play') return nothing;
  const content = scene instanceof ReplayScene ? replayEndCard(ui, scene) : CARDS[phase](ui, scene as LiveScene);
  return keyed(phase, html`<section class="card" data-screen=${phase}>${content}</section>`);
}
