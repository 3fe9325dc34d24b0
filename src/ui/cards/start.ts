import { html, nothing, type TemplateResult } from 'lit-html';
import { text } from '../../core/text';
import { today } from '../../hub/links/daily';
import { optionsOf } from '../../hub/links/setup';
import type { Run } from '../../hub/scenes/play-scene';
import { tableOf } from '../../hub/storage/scores';
import type { Choice } from '../../hub/storage/settings';
import { playLevel } from '../../hub/level-file';
import { openFile } from '../../hub/links/open';
import { upgraded } from '../../hub/links/formats';
import { choices, dropDown } from '../choices';
import { fileButton } from '../file-button';
import { icon } from '../icons';
import type { Ui } from '../ui';
import { editorButton, mainButton } from './buttons';
import { continueButtons } from './continue';
import { partyChoices } from './party';

const EDGES = { 0: text('Walls', 'Murs'), 1: text('Wrap around', 'Sans bords') };
const NOT_OPENED = text(
  'The level was not opened. The editor can mend it.',
  'Le niveau n’a pas été ouvert. L’éditeur permet de le corriger.',
);

/** The levels reached so far, and the player's own. */
function levelChoice(ui: Ui, run: Run): unknown {
  const { hub, t } = ui;
  const { id, game, setup, ownLevel } = run.visit.plan;
  const last = game.lastLevel(setup.mode);
  const reached = Math.min(last, Math.max(setup.level, hub.library.progress(id, setup.mode)));
  const saved = hub.library.levels(id);
  const options: [string, string][] = [
    ...Array.from({ length: reached }, (_, index): [string, string] => [
      String(index + 1),
      last > 1 ? t(`${index + 1} of ${last}`, `${index + 1} sur ${last}`) : t('Built-in', 'D’origine'),
    ]),
    ...saved.map((level): [string, string] => [level.id, level.name || t('Untitled', 'Sans titre')]),
  ];
  const current =
    ownLevel &&
    (saved.find((each) => each.name === ownLevel.name && upgraded(game.levels?.format, each).source === ownLevel.source)
      ?.id ??
      'own');
  if (current === 'own') options.push(['own', ownLevel!.name || t('Untitled', 'Sans titre')]);
  return dropDown(t('Level', 'Niveau'), options, current ?? String(setup.level), (chosen) => {
    const own = saved.find((level) => level.id === chosen);
    if (!own) return void hub.restart({ level: chosen }, null);
    playLevel(hub, own, { ...optionsOf(setup), camera: setup.camera }).catch((error: unknown) =>
      hub.messages.addRefusal(NOT_OPENED, error),
    );
  });
}

function options(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup } = run.visit.plan;
  const choose = (change: Partial<Choice>): void => {
    hub.settings.remember(id, { ...setup, ...change });
    void hub.restart({ ...change, level: change.mode ? 1 : setup.level });
  };
  const inWords = (names: Record<string, Parameters<typeof say>[0]> = {}): [string, string][] =>
    Object.entries(names).map(([value, name]) => [value, say(name)]);
  const difficulties = game.modesWithoutDifficulty?.includes(setup.mode) ? {} : game.difficulties;
  return html`${choices(ui, t('Mode', 'Mode'), game.modes, setup.mode, (mode) => choose({ mode }))}
    ${choices(ui, t('Difficulty', 'Difficulté'), difficulties, setup.difficulty, (difficulty) => choose({ difficulty }))}
    ${partyChoices(ui, run)}
    <div class="pair">
      ${levelChoice(ui, run)}
      ${dropDown(t('Edges', 'Bords'), inWords(game.modesWithWrap?.includes(setup.mode) ? EDGES : {}), setup.wrap ? '1' : '0', (wrap) => void hub.restart({ wrap }))}
      ${dropDown(t('Theme', 'Décor'), inWords(game.themes), setup.theme, (theme) => void hub.restart({ theme }))}
    </div>`;
}

/** The way on from the furthest level reached, unless the start screen already shows another. */
function progressButton({ hub, t }: Ui, run: Run): TemplateResult | typeof nothing {
  const { id, game, setup, ownLevel } = run.visit.plan;
  const level = Math.min(hub.library.progress(id, setup.mode), game.lastLevel(setup.mode));
  if (level === 1 || setup.level > 1 || ownLevel) return nothing;
  return html`<button @click=${() => hub.restart({ level }).then(() => hub.begin())}>
    ${t(`Continue from level ${level}`, `Continuer au niveau ${level}`)}
  </button>`;
}

export function startCard(ui: Ui, run: Run): TemplateResult {
  const { hub, say, t } = ui;
  const { id, game, setup, ownLevel } = run.visit.plan;
  const best = hub.scores.table(id, tableOf(setup))[0];
  const daily = html`<p class="daily">
    <span class="badge">${icon('daily')} ${t('Daily challenge', 'Défi du jour')}</span> ${setup.daily && ui.date(setup.daily)}
    <span class="quiet">${say(game.modes[setup.mode]!)} · ${say(game.difficulties[setup.difficulty]!)}.
      ${t('Everybody gets this same game.', 'Tout le monde joue cette même partie.')}</span>
  </p>`;
  return html`<h2>${ownLevel?.name || say(game.title)}</h2>
    <p class="goal">${say(game.goals?.[setup.mode] ?? game.goal)}</p>
    ${setup.daily ? daily : options(ui, run)}
    ${mainButton(ui, setup.moves ? t('Continue', 'Continuer') : t('Play', 'Jouer'))}
    ${continueButtons(ui, run)} ${setup.daily ? nothing : progressButton(ui, run)}
    <p class="quiet">
      ${t('Or just make a move.', 'Ou jouez directement.')}
      ${best ? html`${t('Best:', 'Record :')} <b>${ui.number(best.score)}</b>` : nothing}
    </p>
    <div class="row small">
      <button @click=${() => hub.restart({ daily: setup.daily ? '' : today() }, null)}>
        ${setup.daily ? t('Free play', 'Jeu libre') : t('Daily', 'Défi du jour')}
      </button>
      ${editorButton(ui, run)} ${fileButton(t('Open a file…', 'Ouvrir…'), (file) => openFile(hub, file))}
    </div>`;
}
