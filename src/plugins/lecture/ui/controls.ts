import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { text } from '../../../core/text';
import { PARAMETERS } from '../parameters';
import type { Parameter } from '../../../hub/links/view';
import { choices } from '../../../ui/choices';
import type { Ui } from '../../../ui/ui';
import type { LectureTools } from '../tools';
import { PARAMETER_LABELS, wordLabel } from './labels';

export type ControlName = keyof typeof PARAMETER_LABELS;

const SWITCH = { true: text('On', 'Oui'), false: text('Off', 'Non') };

/** A parameter as a control on the sheet. */
export function control(ui: Ui, tools: LectureTools, name: ControlName): unknown {
  const parameter: Parameter = PARAMETERS[name];
  const label = ui.say(PARAMETER_LABELS[name]);
  const value = String(tools.view[name]);
  const turn = (to: string): void => void ui.hub.setView({ [name]: to });
  if (parameter.kind === 'toggle') return choices(ui, label, SWITCH, value as 'true', turn);
  if (parameter.kind === 'word')
    return choices(ui, label, Object.fromEntries(parameter.words.map((word) => [word, wordLabel(word)])), value, turn);
  if (parameter.kind !== 'range') return null;
  const ends: Partial<Record<ControlName, number>> = {
    drawCall: tools.composer.calls.length,
    vertex: (tools.report?.vertices ?? 1) - 1,
  };
  const high = ends[name] ?? parameter.high;
  return html`<label class="choices">
    <span class="label">${label} · ${ui.number(Math.min(Number(value), high))}</span>
    <input type="range" min=${parameter.low} max=${high} step=${parameter.step} .value=${live(value)}
      @input=${({ target }: Event) => turn((target as HTMLInputElement).value)} />
  </label>`;
}
