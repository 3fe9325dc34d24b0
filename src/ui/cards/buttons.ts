import { html, nothing, type TemplateResult } from 'lit-html';
import { playOptions } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import { icon } from '../icons';
import { goBack, proceed } from '../shortcuts';
import type { Ui } from '../ui';

export function mainButton(ui: Ui, label: string): TemplateResult {
  return html`<button class="primary" @click=${() => proceed(ui)}>${label} ${ui.keyFor('Enter')}</button>`;
}

export function leaveButtons(ui: Ui, scene: GameScene): TemplateResult {
  return html`<div class="row">
    <button @click=${() => scene.restart({ daily: '' })}>${ui.t('Change mode…', 'Changer de mode…')}</button>
    <button @click=${() => goBack(ui)}>Menu ${ui.keyFor('Escape')}</button>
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

/** Those that plugins offer for the game as it is set up. */
export function startButtons({ hub, say, plugins }: Ui, { plan, game, setup }: GameScene): unknown {
  return plugins.map((plugin) => {
    const button = setup.daily ? undefined : plugin.startButton?.(game);
    const options = { ...setup.options, seed: setup.seed, ...button?.options };
    const press = (): Promise<void> => hub.scenes.enter({ game: plan.id, options, ownLevel: plan.ownLevel });
    return button ? html`<button @click=${press}>${icon(button.icon)} ${say(button.label)}</button>` : nothing;
  });
}
