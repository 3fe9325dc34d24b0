import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTY } from '../../core/labels';
import { optionsOf } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import type { Choice } from '../../hub/storage/settings';
import { choices, dropDown } from '../choices';
import { levelButton } from '../medals/picker';
import { modeNames, valueNames } from '../option-names';
import { ownLevelChoices } from '../own-levels';
import type { Ui } from '../ui';
import { partyChoices } from './party';

/** Where there are no medals to show: the levels reached so far, and the player's own. */
function levelList(ui: Ui, scene: GameScene): unknown {
  const { hub, t } = ui;
  const { mode, level } = scene.setup.options;
  const last = scene.mode.lastLevel ?? 1;
  const reached = Math.min(last, Math.max(level, hub.progress.level(scene.plan.id, mode)));
  const own = ownLevelChoices(ui, scene);
  const options: [string, string][] = [
    ...Array.from({ length: reached }, (_, index): [string, string] => [
      String(index + 1),
      last > 1 ? t(`${index + 1} of ${last}`, `${index + 1} sur ${last}`) : t('Built-in', 'D’origine'),
    ]),
    ...own.map(({ id, name }): [string, string] => [id, name]),
  ];
  return dropDown(
    t('Level', 'Niveau'),
    options,
    own.find(({ isInPlay }) => isInPlay)?.id ?? String(level),
    (chosen) => {
      const choice = own.find(({ id }) => id === chosen);
      if (choice) choice.open();
      else void scene.restart({ level: chosen }, null);
    },
  );
}

/** What can be chosen before a run. A lobby has other modes and another line-up, which are not for the next visit. */
export function optionRows(
  ui: Ui,
  scene: GameScene,
  { modes = modeNames(scene.game), lineUp = partyChoices(ui, scene) as unknown, remembers = true } = {},
): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup } = scene.plan;
  const { options } = setup;
  const choose = (change: Partial<Choice>): void => {
    if (remembers) hub.settings.remember(id, { ...options, ...change });
    void scene.restart({ ...change, level: change.mode ? 1 : options.level });
  };
  const others = optionsOf(game).map(([name, option]) => {
    if (name === 'difficulty' || option.kind === 'position') return nothing;
    const values = Object.entries(valueNames(option, options)).map(([value, words]) => [value, say(words)] as const);
    return dropDown(say(option.label), values, String(options[name]), (value) => void scene.restart({ [name]: value }));
  });
  return html`${choices(ui, t('Mode', 'Mode'), modes, options.mode, (mode) => choose({ mode }))}
    ${choices(ui, say(DIFFICULTY), valueNames(game.options?.difficulty, options), options.difficulty, (difficulty) => choose({ difficulty }))}
    ${lineUp}
    <div class="pair">${scene.mode.medals && remembers ? levelButton(ui, scene) : levelList(ui, scene)} ${others}</div>`;
}
