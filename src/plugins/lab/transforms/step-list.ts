import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Matrix4 } from 'three';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { STEP_NAMES } from './labels';
import { AXES, LETTERS, matrixOf, RANGES, rotate, rounded, vectorStep, type Axis, type Step } from './steps';
import type { Tree } from './tree';

const ROWS = [0, 1, 2, 3];
const KEY_MOVES: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

export function matrixTable(ui: Ui, label: string, { elements }: Matrix4): TemplateResult {
  const cell = (value: number): TemplateResult => html`<td class=${value === 0 ? 'zero' : ''}>${ui.number(value)}</td>`;
  return html`<table aria-label=${label}>
    ${ROWS.map((row) => html`<tr>${ROWS.map((column) => cell(rounded(elements[column * 4 + row]!)))}</tr>`)}
  </table>`;
}

/** What is being typed, such as "-" or "0.", stays as it is until the field is left. */
function numberField(label: string, value: number, kind: Step['kind'], set: (value: number) => void): TemplateResult {
  const range = kind === 'rotate' ? null : RANGES[kind];
  const take = ({ target }: Event): void => {
    const typed = (target as HTMLInputElement).valueAsNumber;
    if (Number.isFinite(typed) && (!range || (typed >= range.low && typed <= range.high))) set(typed);
  };
  const finish = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    if (Number.isFinite(field.valueAsNumber)) set(field.valueAsNumber);
  };
  const focused = document.activeElement as HTMLInputElement;
  const isTyping = focused.matches('.steps .chosen input') && focused.ariaLabel === label;
  return html`<input type="number" aria-label=${label} step=${range ? 0.1 : 5}
    .value=${live(isTyping ? focused.value : String(value))} @input=${take} @change=${finish}>`;
}

function fields({ t }: Ui, name: string, step: Step, set: (step: Step) => void): TemplateResult | TemplateResult[] {
  if (step.kind !== 'rotate') {
    const { kind, by } = step;
    return AXES.map((axis, at) =>
      numberField(`${name}, ${axis}`, by[at]!, kind, (value) => set(vectorStep(kind, by.with(at, value)))),
    );
  }
  const chooseAxis = ({ target }: Event): void =>
    set(rotate((target as HTMLSelectElement).value as Axis, step.degrees));
  return html`<select aria-label="${name}, ${t('axis', 'axe')}" @change=${chooseAxis}>
      ${AXES.map((axis) => html`<option .selected=${live(axis === step.axis)}>${axis}</option>`)}
    </select>
    ${numberField(`${name}, ${t('degrees', 'degrés')}`, step.degrees, 'rotate', (value) => set(rotate(step.axis, value)))}°`;
}

/** The selected node's steps, which a drag or the arrow keys reorder. */
export function stepList(ui: Ui, tree: Tree): TemplateResult {
  const { say, t } = ui;
  const { changed } = ui.hub;
  const steps = tree.steps(tree.selected);

  /** The rows stay where they are and take one another's contents, so the focus has to follow the step. */
  const move = (list: Element, to: number): void => {
    tree.move(tree.stepIndex, to);
    changed.notify();
    changed.flush();
    list.querySelector<HTMLElement>('.chosen .grip')?.focus();
  };
  const choose = (index: number): void => {
    tree.hold();
    tree.stepIndex = index;
    changed.notify();
  };
  const grab = (event: PointerEvent): void => {
    if (event.button === 0 && !(event.target as Element).closest('input, select, .tool'))
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const drag = ({ currentTarget, pointerId, clientY }: PointerEvent): void => {
    const list = currentTarget as Element;
    if (!list.hasPointerCapture(pointerId)) return;
    const to = Math.max(
      0,
      [...list.children].findLastIndex((row) => row.getBoundingClientRect().top <= clientY),
    );
    if (to !== tree.stepIndex) move(list, to);
  };
  const nudge = (event: KeyboardEvent): void => {
    const by = KEY_MOVES[event.code];
    if (!by) return;
    event.preventDefault();
    move((event.target as Element).closest('ol')!, tree.stepIndex + by);
  };

  const row = (step: Step, index: number): TemplateResult => {
    const name = `${index + 1}. ${say(STEP_NAMES[step.kind])}`;
    const isChosen = index === tree.stepIndex;
    const hint = t('drag, or press ↑ or ↓, to reorder', 'glissez, ou appuyez sur ↑ ou ↓, pour réordonner');
    return html`<li class=${isChosen ? 'chosen' : ''} aria-current=${isChosen || nothing}
      @pointerdown=${() => choose(index)} @focusin=${() => choose(index)}>
      <button class="grip" title=${hint} aria-label="${name}, ${hint}" @keydown=${nudge}>
        <span>↕</span><b>${LETTERS[step.kind]}</b>${say(STEP_NAMES[step.kind])}
      </button>
      ${iconButton('close', `${t('Remove', 'Retirer')} ${name}`, () => tree.splice(index, 1))}
      <div class="fields">${fields(ui, name, step, (edited) => tree.splice(index, 1, edited))}</div>
      ${matrixTable(ui, name, matrixOf(step))}
    </li>`;
  };
  return html`<ol class="steps" @pointerdown=${grab} @pointermove=${drag} @focusout=${changed.notify}>${steps.map(row)}</ol>`;
}
