import { html, nothing, type TemplateResult } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import { UNDO } from '../core/labels';
import { MAX_NAME_LENGTH, text } from '../core/text';
import type { LiveScene } from '../hub/scenes/live-scene';
import type { Score } from '../hub/storage/scores';
import { NOT_WATCHED, watchScore } from '../hub/links/open';
import { iconButton } from './icons';
import { goBack, proceed } from './shortcuts';
import type { Ui } from './ui';

/** On the end screen of `scene`, the name is also kept for the next scores. */
function nameField(ui: Ui, score: Score, scene?: LiveScene): TemplateResult {
  const rename = ({ target }: InputEvent): void => {
    const name = (target as HTMLInputElement).value.trim();
    if (scene) ui.hub.settings.set('name', name);
    void ui.hub.scores.rename(score, name);
  };
  const keyDown = (event: KeyboardEvent): void => {
    const field = event.target as HTMLInputElement;
    // A key that is still held from play.
    if (event.repeat && field.value === '') return event.preventDefault();
    if (event.key === 'Enter') field.blur();
    // Whoever gives no name goes on as if there were no field. With two people, Enter may still be firing.
    if (!scene || field.value.trim() !== '') return;
    if (event.key === 'Escape') goBack(ui);
    if (event.key === 'Enter' && scene.seats.length === 1) proceed(ui);
  };
  const label = scene
    ? ui.t('Your name', 'Votre nom')
    : ui.t(`Name for ${score.score} points`, `Nom pour ${score.score} points`);
  return html`<input value=${score.name} maxlength=${MAX_NAME_LENGTH} placeholder=${scene ? label : ui.t('Player', 'Joueur')}
    aria-label=${label} spellcheck="false" @input=${rename} @keydown=${keyDown} />`;
}

function watchButton(ui: Ui, score: Score): TemplateResult | typeof nothing {
  const { hub } = ui;
  if (!hub.scores.hasReplay(score.id)) return nothing;
  return iconButton(
    'play',
    ui.t(`Watch the game of ${score.score} points`, `Revoir la partie à ${score.score} points`),
    () => {
      ui.show(null);
      watchScore(hub, score).catch((error: unknown) => hub.messages.addRefusal(NOT_WATCHED, error));
    },
  );
}

function deleteButton({ hub, t }: Ui, score: Score): TemplateResult {
  const points = score.score;
  const deleted = text(`The score of ${points} is deleted.`, `Le score de ${points} est supprimé.`);
  return iconButton('delete', t(`Delete the score of ${points}`, `Supprimer le score de ${points}`), async () =>
    hub.messages.offer(deleted, UNDO, await hub.scores.remove(score)),
  );
}

/**
 * The best `length` scores. With a `scene`, its entry is always among those shown, and its name is open to change;
 * without one, every score can be renamed and deleted.
 */
export function scoreTable(ui: Ui, scores: readonly Score[], length: number, scene?: LiveScene): TemplateResult {
  if (scores.length === 0) return html`<p class="quiet">${ui.t('No high scores yet.', 'Pas encore de record.')}</p>`;
  const isOwn = (score: Score): boolean => score.id === scene?.entry?.id;
  const ownRank = scores.findIndex(isOwn);
  const shown = ownRank < length ? scores.slice(0, length) : [...scores.slice(0, length - 1), scores[ownRank]!];
  const row = (score: Score): TemplateResult =>
    html`<li class=${isOwn(score) ? 'own' : ''}>
      <span>${scores.indexOf(score) + 1}</span>
      ${!scene || isOwn(score) ? nameField(ui, score, scene) : html`<span>${score.name || ui.t('Player', 'Joueur')}</span>`}
      <b>${ui.number(score.score)}</b>${watchButton(ui, score)}${scene ? nothing : deleteButton(ui, score)}
    </li>`;
  return html`<ol class="scores" aria-label=${ui.t('High scores', 'Meilleurs scores')}>
    ${repeat(shown, (score) => score.id, row)}
  </ol>`;
}
