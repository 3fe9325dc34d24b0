import { html, nothing, type TemplateResult } from 'lit-html';
import type { GameScene } from '../hub/scenes/game-scene';
import { card } from './cards';
import { bottomBar, topBar, type BarParts } from './hud';
import { awardNotice } from './medals/awards';
import { sidebar } from './sidebar';
import { touchPad } from './touch-pad';
import { tipPrompt } from './tip';
import type { Ui } from './ui';

/** What a plugin's run shows in place of the usual. */
interface ScreenParts extends BarParts {
  card?: unknown;
  /** In front of the play area. */
  overlay?: unknown;
}

export function gameScreen(ui: Ui, scene: GameScene, parts: ScreenParts = {}): TemplateResult {
  return html`<main class="run ${ui.isPanelOpen ? 'beside-panel' : ''} ${scene.flewIn ? 'flew-in' : ''}">
    ${topBar(ui, scene)}
    <div class="side">${parts.card ?? card(ui, scene)} ${ui.sheets}</div>
    <div class="play-area">${parts.overlay} ${awardNotice(ui, scene)} ${tipPrompt(ui, scene)}</div>
    ${touchPad(ui, scene)}
    ${ui.sheets.length > 0 ? nothing : sidebar(ui, scene)}
    ${bottomBar(ui, scene, parts)}
  </main>`;
}
