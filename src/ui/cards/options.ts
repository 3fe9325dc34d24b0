import { html, nothing, type TemplateResult } from 'lit-html';
import { DIFFICULTY } from '../../core/labels';
import { text } from '../../core/text';
import { upgraded } from '../../hub/links/formats';
import { ownLevelOf } from '../../hub/links/open';
import { optionsOf } from '../../hub/links/setup';
import type { GameScene } from '../../hub/scenes/game-scene';
import type { Choice } from '../../hub/storage/settings';
import { choices, dropDown } from '../choices';
import { modeNames, valueNames } from '../option-names';
import type { Ui } from '../ui';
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
    try {
      void scene.restart({ level: 1 }, ownLevelOf(game, own));
    } catch (error) {
      hub.messages.addRefusal(NOT_OPENED, error);
    }
  });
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
    <div class="pair">${levelChoice(ui, scene)} ${others}</div>`;
}
