import { html, nothing, type TemplateResult } from 'lit-html';
import { playOptions } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import { goBack, proceed } from '../shortcuts';
import type { Ui } from '../ui';

export function mainButton(ui: Ui, label: string): TemplateResult {
  return html`<button class="primary" @click=${() => proceed(ui)}>${label} ${ui.key('Enter')}</button>`;
}

export function leaveButtons(ui: Ui, scene: GameScene): TemplateResult {
  return html`<div class="row">
    <button @click=${() => scene.restart({ daily: '' })}>${ui.t('Change mode…', 'Changer de mode…')}</button>
    <button @click=${() => goBack(ui)}>Menu ${ui.key('Escape')}</button>
  </div>`;
}

/** Those that plugins offer for the level in play. */
export function levelButtons({ hub, say, plugins }: Ui, { plan, game, setup }: GameScene): unknown {
  return plugins.map((plugin) => {
    const button = plugin.levelButton?.(game, plan.ownLevel !== null);
    const request = {
      game: plan.id,
      options: { ...playOptions(setup.options), ...button?.options },
      ownLevel: plan.ownLevel,
    };
    return button ? html`<button @click=${() => hub.scenes.enter(request)}>${say(button.label)}</button>` : nothing;
  });
}
