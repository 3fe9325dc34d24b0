import { html, nothing, type TemplateResult } from 'lit-html';
import { openFile } from '../../hub/links/open';
import { positionIn } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import { tableOf } from '../../hub/storage/scores';
import { challengeWords } from '../challenge';
import { dailyRows } from '../daily/results';
import { fileButton } from '../file-button';
import { icon } from '../icons';
import { valueNames } from '../option-names';
import type { Ui } from '../ui';
import { levelButtons, mainButton, startButtons } from './buttons';
import { continueButtons } from './continue';
import { optionRows } from './options';

function dailyWords(ui: Ui, { game, mode, setup: { options, daily } }: GameScene): TemplateResult {
  const names = [mode.name, valueNames(game.options?.difficulty, options)[options.difficulty]];
  return html`<p class="daily">
    <span class="badge">${icon('daily')} ${ui.t('Daily challenge', 'Défi du jour')}</span> ${ui.date(daily)}
    <span class="quiet">${names.flatMap((name) => (name ? ui.say(name) : [])).join(' · ')}.
      ${ui.t('Everybody gets this same game.', 'Tout le monde joue cette même partie.')}</span>
  </p>`;
}

export function startCard(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup, ownLevel, rival } = scene.plan;
  const isFree = !setup.daily && !rival;
  const best = hub.scores.table(id, tableOf(game, setup))[0];
  return html`<h2 class=${ownLevel?.name ? '' : 'game-title'}>${ownLevel?.name || say(game.title)}</h2>
    <p class="goal">${say(scene.mode.goal ?? game.goal)}</p>
    ${setup.daily ? dailyWords(ui, scene) : rival ? nothing : optionRows(ui, scene)} ${challengeWords(ui, scene)}
    ${mainButton(ui, positionIn(game, setup.options) ? t('Continue', 'Continuer') : t('Play', 'Jouer'))}
    ${continueButtons(ui, scene)} ${rival ? nothing : startButtons(ui, scene)} ${dailyRows(ui, scene)}
    <p class="quiet">
      ${t('Or just make a move.', 'Ou jouez directement.')}
      ${best ? html`${t('Best:', 'Record :')} <b>${ui.number(best.score)}</b>` : nothing}
    </p>
    <div class="row small">
      <button @click=${() => scene.restart(isFree ? { daily: 'today', mode: undefined } : { daily: '' }, null)}>
        ${isFree ? t('Daily', 'Défi du jour') : t('Free play', 'Jeu libre')}
      </button>
      ${levelButtons(ui, scene)} ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => openFile(hub, file))}
    </div>`;
}
