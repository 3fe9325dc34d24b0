import { html, nothing, type TemplateResult } from 'lit-html';
import { text, verbatim, type Text } from '../../../core/text';
import type { Ui } from '../../../ui/ui';
import type { CallDetails } from '../call-details';
import type { DrawCall } from '../frame-builder';
import { partLabel } from '../part-names';
import type { LectureTools } from '../tools';
import './calls.css';

const FINISHING_NAMES: Readonly<Record<string, Text>> = {
  shrink: text('bloom: shrink', 'lueur : réduire'),
  spread: text('bloom: spread', 'lueur : étaler'),
  composite: text('tone mapping', 'mappage tonal'),
  filter: text('your filter', 'votre filtre'),
  values: text('show values', 'montrer les valeurs'),
};

function callDetails({ say, t }: Ui, { vertex, fragment, uniforms, state }: CallDetails): TemplateResult {
  const table = (rows: readonly (readonly [string, string])[]): TemplateResult =>
    html`<dl>${rows.map(([name, value]) => html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
  const fold = (title: string, body: TemplateResult): TemplateResult =>
    html`<details><summary>${title}</summary>${body}</details>`;
  return html`<div class="call-details">
    ${fold(t('Vertex shader', 'Shader de sommets'), html`<pre tabindex="0">${vertex}</pre>`)}
    ${fold(t('Fragment shader', 'Shader de fragments'), html`<pre tabindex="0">${fragment}</pre>`)}
    ${fold(`${t('Uniforms', 'Variables uniformes')} (${uniforms.length})`, table(uniforms))}
    ${fold(t('State', 'État'), table(state.map(([name, value]) => [say(name), value])))}
  </div>`;
}

export function frameBuilder(ui: Ui, { composer: { calls }, view }: LectureTools): TemplateResult {
  const { say, t } = ui;
  const current = Math.min(view.drawCall, calls.length);
  const name = ({ pass, name: own }: DrawCall): string =>
    pass === 'finish'
      ? say(FINISHING_NAMES[own] ?? verbatim(own))
      : pass === 'shadow'
        ? `${t('shadow:', 'ombre :')} ${say(partLabel(own))}`
        : say(partLabel(own));
  // A window of the list, so that the current call is always in sight.
  const first = Math.max(0, Math.min(current - 4, calls.length - 7));
  const shown = view.tour || view.inspector || view.changes ? calls.slice(first, first + 7) : calls;
  const row = (call: DrawCall): TemplateResult => {
    const number = calls.indexOf(call) + 1;
    return html`<button class=${number > current ? 'ahead' : ''} aria-pressed=${number === current} @click=${() => ui.hub.setView({ drawCall: number })}>
      <span>${number}</span><span>${name(call)}</span><span>${ui.number(call.triangles)} △</span>
    </button>`;
  };
  const details = calls[current - 1]?.details;
  return html`${details ? callDetails(ui, details) : nothing}<div class="calls">${shown.map(row)}</div>`;
}
