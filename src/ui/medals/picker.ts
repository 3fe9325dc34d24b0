import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { offersMedals } from '../../hub/scenes/awards';
import type { GameScene } from '../../hub/scenes/game-scene';
import { ownLevelChoices } from '../own-levels';
import type { Ui } from '../ui';
import { medalIcon, standingsOf, standingWords, tally, type Standing } from './standing';
import { courseOf, goalWords, nameOfLevel, rankName, timeWords, type Course } from './words';

const courseIn = ({ plan, game, setup }: GameScene): Course => courseOf(plan.id, game, setup.options.mode)!;

/** The start screen's level, with its best medal. It opens the picker. */
export function levelButton(ui: Ui, scene: GameScene): TemplateResult {
  const { plan, mode, setup } = scene;
  const { level } = setup.options;
  const last = mode.lastLevel ?? 1;
  const rank = ui.hub.medals.best(plan.id, setup.options.mode, level)?.rank ?? 0;
  const words = plan.ownLevel
    ? plan.ownLevel.name || ui.t('Untitled', 'Sans titre')
    : ui.t(`${level} of ${last}`, `${level} sur ${last}`);
  const medal = html`<span role="img" aria-label=${rankName(ui, rank)}>${medalIcon(rank || 1, rank > 0)}</span>`;
  return html`<div class="choices level-choice">
    <span class="label" id="level-label">${ui.t('Level', 'Niveau')}</span>
    <button id="level-button" aria-labelledby="level-label level-button" aria-haspopup="dialog" @click=${() => ui.show('levels')}>
      <span>${words}</span> ${offersMedals(plan) && mode.medals!.goals[level - 1] ? medal : nothing}
    </button>
  </div>`;
}

function tile(ui: Ui, scene: GameScene, course: Course, standing: Standing): TemplateResult {
  const { level, medal, rank, isCleared } = standing;
  const isChosen = !scene.plan.ownLevel && level === scene.setup.options.level;
  const isOpen = standing.isOpen || (!scene.plan.ownLevel && level <= scene.setup.options.level);
  const goals = course.medals.goals[level - 1]?.map(
    (goal, at) =>
      html`<span class="need">
        <span role="img" aria-label=${rankName(ui, at + 1)}>${medalIcon(at + 1, at < rank)}</span><span>${goalWords(ui, course, goal)}</span>
      </span>`,
  );
  // A game may parse the level's file for it.
  const title = guard([course.medals, ui.settings.language], () => {
    const words = course.medals.title?.(level);
    return words ? html`<span class="quiet">${ui.say(words)}</span>` : nothing;
  });
  const state = isCleared ? standingWords(ui, standing) : isOpen ? '' : ui.t('Not reached', 'Pas atteint');
  const choose = (): void => {
    // It still takes the focus, so that keys and pads can scroll to its goals.
    if (!isOpen) return;
    ui.show(null);
    void scene.restart({ level, daily: '' }, null);
  };
  return html`<button class="level" aria-current=${isChosen} ?autofocus=${isChosen} aria-disabled=${!isOpen} @click=${choose}>
    <span class="heading"><b>${nameOfLevel(ui, course, level)}</b> <span>${state}${medal ? ` · ${timeWords(ui, medal.ticks)}` : ''}</span></span>
    ${title} ${goals ?? html`<span class="quiet">${ui.t('No medals', 'Sans médailles')}</span>`}
  </button>`;
}

function ownLevels(ui: Ui, scene: GameScene): unknown {
  const buttons = ownLevelChoices(ui, scene).map(
    ({ name, isInPlay, open }) =>
      html`<button class="level" aria-current=${isInPlay} ?autofocus=${isInPlay} @click=${() => (ui.show(null), open())}><b>${name}</b></button>`,
  );
  if (buttons.length === 0) return nothing;
  return html`<h3>${ui.t('Your own levels', 'Vos niveaux')}</h3>
    <div class="levels">${buttons}</div>`;
}

export function levelPicker(ui: Ui): TemplateResult {
  const scene = ui.hub.scene as GameScene;
  const course = courseIn(scene);
  const standings = standingsOf(ui, course);
  const note = offersMedals({ ...scene.plan, ownLevel: null })
    ? ui.t('Each medal also needs what is above it.', 'Chaque médaille demande aussi ce qui la précède.')
    : ui.t('The options that you chose earn no medals.', 'Les options choisies ne donnent pas de médaille.');
  return html`<div class="course">
      <b>${ui.say(scene.mode.name)}</b> ${tally(ui, standings, course.medals.goals.length)} <span class="quiet">${note}</span>
    </div>
    <div class="levels">${standings.map((standing) => tile(ui, scene, course, standing))}</div>
    ${ownLevels(ui, scene)}`;
}
