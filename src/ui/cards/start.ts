import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTY } from '../../core/labels';
import { text } from '../../core/text';
import { today } from '../../hub/links/daily';
import { upgraded } from '../../hub/links/formats';
import { openFile, playLevel } from '../../hub/links/open';
import { optionsOf, positionIn } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import { tableOf } from '../../hub/storage/scores';
import type { Choice } from '../../hub/storage/settings';
import { choices, dropDown } from '../choices';
import { fileButton } from '../file-button';
import { icon } from '../icons';
import { modeNames, valueNames } from '../option-names';
import type { Ui } from '../ui';
import { levelButtons, mainButton } from './buttons';
import { continueButtons } from './continue';
import { partyChoices } from './party';

const NOT_OPENED = text(
  'The level was not opened. The editor can mend it.',
  'Le niveau n’a pas été ouvert. L’éditeur permet de le corriger.',
);

/** The levels reached so far, and the player's own. */
function levelChoice(ui: Ui, scene: GameScene): unknown {
  const { hub, t } = ui;
  const { id, game, setup, ownLevel } = scene.plan;
  const { mode, level } = setup.options;
  const last = scene.mode.lastLevel ?? 1;
  const reached = Math.min(last, Math.max(level, hub.progress.level(id, mode)));
  const saved = hub.levels.list(id);
  const options: [string, string][] = [
    ...Array.from({ length: reached }, (_, index): [string, string] => [
      String(index + 1),
      last > 1 ? t(`${index + 1} of ${last}`, `${index + 1} sur ${last}`) : t('Built-in', 'D’origine'),
    ]),
    ...saved.map((each): [string, string] => [each.id, each.name || t('Untitled', 'Sans titre')]),
  ];
  const copy = saved.find(
    (each) => each.name === ownLevel?.name && upgraded(game.levels?.format, each).source === ownLevel.source,
  );
  if (ownLevel && !copy) options.push(['own', ownLevel.name || t('Untitled', 'Sans titre')]);
  return dropDown(t('Level', 'Niveau'), options, ownLevel ? (copy?.id ?? 'own') : String(level), (chosen) => {
    const own = saved.find((each) => each.id === chosen);
    if (!own) return void scene.restart({ level: chosen }, null);
    playLevel(hub, own, { ...setup.options, camera: scene.view.camera }).catch((error: unknown) =>
      hub.messages.addRefusal(NOT_OPENED, error),
    );
  });
}

function optionRows(ui: Ui, scene: GameScene): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup } = scene.plan;
  const { options } = setup;
  const choose = (change: Partial<Choice>): void => {
    hub.settings.remember(id, { ...options, ...change });
    void scene.restart({ ...change, level: change.mode ? 1 : options.level });
  };
  const others = optionsOf(game).map(([name, option]) => {
    if (name === 'difficulty' || option.kind === 'position') return nothing;
    const values = Object.entries(valueNames(option, options)).map(([value, words]) => [value, say(words)] as const);
    return dropDown(say(option.label), values, String(options[name]), (value) => void scene.restart({ [name]: value }));
  });
  return html`${choices(ui, t('Mode', 'Mode'), modeNames(game), options.mode, (mode) => choose({ mode }))}
    ${choices(ui, say(DIFFICULTY), valueNames(game.options?.difficulty, options), options.difficulty, (difficulty) => choose({ difficulty }))}
    ${partyChoices(ui, scene)}
    <div class="pair">${levelChoice(ui, scene)} ${others}</div>`;
}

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
  const { id, game, setup, ownLevel } = scene.plan;
  const best = hub.scores.table(id, tableOf(game, setup))[0];
  return html`<h2>${ownLevel?.name || say(game.title)}</h2>
    <p class="goal">${say(scene.mode.goal ?? game.goal)}</p>
    ${setup.daily ? dailyWords(ui, scene) : optionRows(ui, scene)}
    ${mainButton(ui, positionIn(game, setup.options) ? t('Continue', 'Continuer') : t('Play', 'Jouer'))}
    ${continueButtons(ui, scene)}
    <p class="quiet">
      ${t('Or just make a move.', 'Ou jouez directement.')}
      ${best ? html`${t('Best:', 'Record :')} <b>${ui.number(best.score)}</b>` : nothing}
    </p>
    <div class="row small">
      <button @click=${() => scene.restart({ daily: setup.daily ? '' : today() }, null)}>
        ${setup.daily ? t('Free play', 'Jeu libre') : t('Daily', 'Défi du jour')}
      </button>
      ${levelButtons(ui, scene)} ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => openFile(hub, file))}
    </div>`;
}
