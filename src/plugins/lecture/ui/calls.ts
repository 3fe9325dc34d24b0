import { html, type TemplateResult } from 'lit-html';
import { text, type Text } from '../../../core/text';
import type { Ui } from '../../../ui/ui';
import type { DrawCall } from '../frame-builder';
import { partLabel } from '../part-names';
import type { LectureTools } from '../tools';

const FINISHING_NAMES: Readonly<Record<string, Text>> = {
  shrink: text('bloom: shrink', 'lueur : réduire'),
  spread: text('bloom: spread', 'lueur : étaler'),
  composite: text('tone mapping', 'mappage tonal'),
  values: text('show values', 'montrer les valeurs'),
};

export function frameBuilder(ui: Ui, { composer: { calls }, view }: LectureTools): TemplateResult {
  const { say, t } = ui;
  const current = Math.min(view.drawCall, calls.length);
  const name = ({ pass, name: own }: DrawCall): string =>
    pass === 'finish'
      ? say(FINISHING_NAMES[own]!)
      : pass === 'shadow'
        ? `${t('shadow:', 'ombre :')} ${say(partLabel(own))}`
        : say(partLabel(own));
  // A window of the list, so that the current call is always in sight.
  const first = Math.max(0, Math.min(current - 4, calls.length - 7));
  const shown = view.tour > 0 || view.inspector || view.changes ? calls.slice(first, first + 7) : calls;
  const row = (call: DrawCall): TemplateResult => {
    const number = calls.indexOf(call) + 1;
    return html`<button class=${number > current ? 'ahead' : ''} aria-pressed=${number === current} @click=${() => ui.hub.setView({ drawCall: number })}>
      <span>${number}</span><span>${name(call)}</span><span>${ui.number(call.triangles)} △</span>
    </button>`;
  };
  return html`<div class="calls">${shown.map(row)}</div>`;
}
