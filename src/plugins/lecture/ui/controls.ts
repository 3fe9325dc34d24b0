import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { text } from '../../../core/text';
import { PARAMETERS, type Parameter } from '../parameters';
import { choices } from '../../../ui/choices';
import type { Ui } from '../../../ui/ui';
import type { LectureTools } from '../tools';
import { PARAMETER_LABELS, wordLabel } from './labels';

export type ControlName = keyof typeof PARAMETER_LABELS;

const SWITCH = { true: text('On', 'Oui'), false: text('Off', 'Non') };

/** A dial as a control on the sheet. */
export function control(ui: Ui, lesson: LectureTools, name: ControlName): unknown {
  const dial: Parameter = PARAMETERS[name];
  const label = ui.say(PARAMETER_LABELS[name]);
  const value = String(lesson.dials[name]);
  const turn = (to: string): void => void ui.hub.set({ [name]: to });
  if (dial.kind === 'toggle') return choices(ui, label, SWITCH, value as 'true', turn);
  if (dial.kind === 'word')
    return choices(ui, label, Object.fromEntries(dial.words.map((word) => [word, wordLabel(word)])), value, turn);
  const ends: Partial<Record<ControlName, number>> = {
    drawCall: lesson.composer.calls.length,
    vertex: (lesson.report?.vertices ?? 1) - 1,
  };
  const high = ends[name] ?? dial.high;
  return html`<label class="choices">
    <span class="label">${label} · ${ui.number(Math.min(Number(value), high))}</span>
    <input type="range" min=${dial.low} max=${high} step=${dial.step} .value=${live(value)}
      @input=${({ target }: Event) => turn((target as HTMLInputElement).value)} />
  </label>`;
}
