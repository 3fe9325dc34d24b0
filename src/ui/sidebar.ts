import { html, nothing, type TemplateResult } from 'lit-html';
import type { SidebarButton, Widget } from '../sdk/game';
import type { Run } from '../hub/scenes/play-scene';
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

function hasSidebar({ visit, screen, isPlayed }: Run): boolean {
  return visit.view.sidebar !== undefined && isPlayed && (screen === 'play' || screen === 'end');
}

/** A game's own controls. */
export function sidebar(ui: Ui, run: Run): TemplateResult | typeof nothing {
  if (!hasSidebar(run)) return nothing;
  const { view, session } = run.visit;
  return html`<aside class="sidebar">${view.sidebar!(session.state).map((row) => widget(ui, row))}</aside>`;
}
