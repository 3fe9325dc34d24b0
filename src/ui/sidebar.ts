import { html, nothing, type TemplateResult } from 'lit-html';
import type { SidebarButton, Widget } from '../sdk/game';
import { padButtonName } from '../hub/input/gamepads';
import type { GameScene } from '../hub/scenes/game-scene';
import { styled } from './styled';
import type { Ui } from './ui';

/** One that cannot be pressed keeps the focus, or a pad that steps to the end of a review would lose its place. */
function button({ say }: Ui, { label, description, on, tone, press }: SidebarButton): TemplateResult {
  return html`<button class=${tone ?? ''} aria-label=${description ? say(description) : nothing} aria-pressed=${on ?? nothing}
    aria-disabled=${press ? nothing : 'true'} @click=${press}>${say(label)}</button>`;
}

function widget(ui: Ui, row: Widget): TemplateResult {
  if (row.kind !== 'buttons')
    return row.kind === 'heading'
      ? html`<h3>${ui.say(row.words)}</h3>`
      : html`<p aria-live="polite">${ui.say(row.words)}</p>`;
  return html`<div class="buttons" ${styled({ '--columns': row.columns })}>${row.buttons.map((each) => button(ui, each))}</div>`;
}

function padHint({ device, t }: Ui): TemplateResult | typeof nothing {
  if (device !== 'pad') return nothing;
  return html`<p class="pad-hint"><kbd>${padButtonName('aside')}</kbd>
    <span>${t('Use these buttons', 'Utiliser ces boutons')}</span><span>${t('Back to the game', 'Retour au jeu')}</span></p>`;
}

/** A game's own controls. */
export function sidebar(ui: Ui, { gameView, session, seats, phase }: GameScene): TemplateResult | typeof nothing {
  if (!gameView.sidebar || seats.length === 0 || phase === 'start' || phase === 'pause') return nothing;
  return html`<aside class="sidebar">${gameView.sidebar(session.state).map((row) => widget(ui, row))}${padHint(ui)}</aside>`;
}
