import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { verbatim, type Text } from '../core/text';
import type { Ui } from './ui';

/** Whole numbers, as the options of `choices`. */
export function counts(from: number, to: number): Record<string, Text> {
  return Object.fromEntries(Array.from({ length: to - from + 1 }, (_, step) => [from + step, verbatim(from + step)]));
}

/** A row of buttons of which one is on. A single choice is no choice, and shows nothing. */
export function choices<Id extends string>(
  ui: Ui,
  label: string,
  options: Readonly<Record<Id, Text>>,
  chosen: Id,
  choose: (id: Id) => void,
): TemplateResult | typeof nothing {
  const ids = Object.keys(options) as Id[];
  if (ids.length < 2) return nothing;
  const button = (id: Id): TemplateResult =>
    html`<button aria-pressed=${id === chosen} @click=${() => choose(id)}>${ui.say(options[id])}</button>`;
  return html`<div class="choices" role="group" aria-label=${label}>
    <span class="label">${label}</span>
    <div>${ids.map(button)}</div>
  </div>`;
}

/** For a choice that is long, or seldom made. */
export function dropDown(
  label: string,
  options: readonly (readonly [id: string, words: string])[],
  chosen: string,
  choose: (id: string) => void,
): TemplateResult | typeof nothing {
  if (options.length < 2) return nothing;
  return html`<label class="choices">
    <span class="label">${label}</span>
    <select @change=${({ target }: Event) => choose((target as HTMLSelectElement).value)}>
      ${options.map(([id, words]) => html`<option value=${id} .selected=${live(id === chosen)}>${words}</option>`)}
    </select>
  </label>`;
}
