import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Run } from '../hub/run';
import { MAX_NAME_LENGTH, type Score } from '../hub/scores';
import { NOT_WATCHED, watchScore } from '../hub/shared';
import { iconButton } from './icons';
import type { Ui } from './ui';

function nameField(ui: Ui, run: Run, entry: Score): TemplateResult {
  const rename = (event: InputEvent): void => {
    run.entry = ui.hub.scores.rename(entry, (event.target as HTMLInputElement).value);
    ui.hub.settings.set('name', run.entry.name);
  };
  const label = ui.t('Your name', 'Votre nom');
  return html`<input
    value=${entry.name}
    maxlength=${MAX_NAME_LENGTH}
    placeholder=${label}
    aria-label=${label}
    spellcheck="false"
    @input=${rename}
    @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && (event.target as HTMLElement).blur()}
  />`;
}

function watchButton(ui: Ui, score: Score): TemplateResult | typeof nothing {
  const { hub } = ui;
  if (hub.library.replay(score.id) === undefined) return nothing;
  return iconButton(
    'play',
    ui.t(`Watch the game of ${score.score} points`, `Revoir la partie à ${score.score} points`),
    () => {
      ui.show(null);
      watchScore(hub, score).catch((error: unknown) => hub.messages.addRefusal(NOT_WATCHED, error));
    },
  );
}

/** The best `length` scores. The entry of `run`, if it has one, is always among those shown, with its name open to change. */
export function scoreTable(ui: Ui, scores: readonly Score[], length: number, run?: Run): TemplateResult {
  if (scores.length === 0) return html`<p class="quiet">${ui.t('No high scores yet.', 'Pas encore de record.')}</p>`;
  const isOwn = (score: Score): boolean => score.id === run?.entry?.id;
  const ownRank = scores.findIndex(isOwn);
  const shown = ownRank < length ? scores.slice(0, length) : [...scores.slice(0, length - 1), scores[ownRank]!];
  const row = (score: Score): TemplateResult =>
    html`<li class=${isOwn(score) ? 'own' : ''}>
      <span>${scores.indexOf(score) + 1}</span>
      ${isOwn(score) ? nameField(ui, run!, score) : html`<span>${score.name || ui.t('Player', 'Joueur')}</span>`}
      <b>${ui.number(score.score)}</b>${watchButton(ui, score)}
    </li>`;
  return html`<ol class="scores" aria-label=${ui.t('High scores', 'Meilleurs scores')}>
    ${repeat(shown, (score) => score.id, row)}
  </ol>`;
}
