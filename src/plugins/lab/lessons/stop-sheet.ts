import { html, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { viewControl } from '../../../ui/view-controls';
import { classButton } from '../../classroom/offer';
import type { Place, Player } from './player';
import { markdown } from './words';

/** A stop's words and controls, beside its view. */
export function stopSheet(ui: Ui, player: Player, place: Place, task: unknown): TemplateResult {
  const { say, t } = ui;
  const { lesson, stop, number, controls } = place;
  const words = say(stop.words);
  return html`<header>
      <h3>${say(lesson.title)} · ${number} / ${lesson.stops.length}</h3>
      <div class="corner">${classButton(ui)} ${iconButton('close', t('Close', 'Fermer'), () => void ui.hub.setView({ tour: 0, lesson: '' }))}</div>
    </header>
    <h2>${say(stop.title)}</h2>
    <div class="words" aria-live="polite">${guard([words], () => markdown(words))}</div>
    ${task} ${controls.map((name) => viewControl(ui, name))}
    <div class="row">
      <button ?disabled=${number === 1} @click=${() => player.show(number - 1)}>${t('Back', 'Retour')} <kbd>${t('Page Up', 'Page ↑')}</kbd></button>
      <button @click=${() => player.show(number + 1)}>
        ${number === lesson.stops.length ? t('Finish', 'Terminer') : html`${t('Next', 'Suite')} <kbd>${t('Page Down', 'Page ↓')}</kbd>`}
      </button>
    </div>`;
}
