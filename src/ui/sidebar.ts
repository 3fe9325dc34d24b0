import { html, nothing, type TemplateResult } from 'lit-html';
import type { SidebarButton, Widget } from '../sdk/game';
import type { GameScene } from '../hub/scenes/game-scene';
import { styled } from './styled';
import type { Ui } from './ui';

function button({ say }: Ui, { label, description, on, tone, press }: SidebarButton): TemplateResult {
  return html`<button class=${tone ?? ''} aria-label=${description ? say(description) : nothing} aria-pressed=${on ?? nothing}
    ?disabled=${!press} @click=${press}>${say(label)}</button>`;
}

function widget(ui: Ui, row: Widget): TemplateResult {
  if (row.kind !== 'buttons')
    return row.kind === 'heading'
      ? html`<h3>${ui.say(row.words)}</h3>`
      : html`<p aria-live="polite">${ui.say(row.words)}</p>`;
  return html`<div class="buttons" ${styled({ '--columns': row.columns })}>${row.buttons.map((each) => button(ui, each))}</div>`;
}

/** A game's own controls. */
export function sidebar(ui: Ui, { gameView, session, seats, phase }: GameScene): TemplateResult | typeof nothing {
  if (!gameView.sidebar || seats.length === 0 || phase === 'start' || phase === 'pause') return nothing;
  return html`<aside class="sidebar">${gameView.sidebar(session.state).map((row) => widget(ui, row))}</aside>`;
}
