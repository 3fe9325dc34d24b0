import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { live } from 'lit-html/directives/live.js';
import { styled } from '../../../ui/styled';
import type { Editor } from '../editor';

/** Typing with no pause longer than this is one step to undo. */
const TYPING_PAUSE_MILLISECONDS = 900;

let typing = { at: -Infinity, target: null as EventTarget | null };

/** The same object for as long as one field is typed in without a pause. */
export function burstOf({ timeStamp, target }: Event): object {
  if (target !== typing.target || timeStamp - typing.at > TYPING_PAUSE_MILLISECONDS) typing = { at: 0, target };
  typing.at = timeStamp;
  return typing;
}

function sizeRow(editor: Editor): TemplateResult | typeof nothing {
  const { ui, draft, editing } = editor;
  const { least, most } = editing.sides;
  if (draft.sketch.textOnly) return nothing;
  const side = (which: 'width' | 'height', label: string): TemplateResult => {
    const value = draft.sketch[which];
    const resize = (wanted: number): void => {
      const { width, height } = draft.sketch;
      const size = { width, height, [which]: Math.min(most, Math.max(least, Math.round(wanted))) };
      editor.edit(Number.isNaN(wanted) ? {} : { source: editing.resize(draft.source, size) });
    };
    const typed = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      if (field.valueAsNumber !== draft.sketch[which]) resize(field.valueAsNumber);
      field.value = String(draft.sketch[which]);
    };
    return html`<div class="stepper">
      <label class="label" for="editor-${which}">${label}</label>
      <button aria-label="${label} − 1" @click=${() => resize(value - 1)}>−</button>
      <input id="editor-${which}" type="number" min=${least} max=${most} .value=${String(value)} @change=${typed} />
      <button aria-label="${label} + 1" @click=${() => resize(value + 1)}>+</button>
    </div>`;
  };
  return html`<div class="sizes">${side('width', ui.t('Width', 'Larg.'))} ${side('height', ui.t('Height', 'Haut.'))}</div>`;
}

function followScroll({ target }: Event): void {
  const area = target as HTMLTextAreaElement;
  area.parentElement!.querySelector<HTMLElement>('.gutter')!.style.translate = `0 ${-area.scrollTop}px`;
}

export function textPane(editor: Editor): TemplateResult {
  const { ui, draft, painter } = editor;
  const { problems } = draft;
  const source = draft.isLong && painter.stroke ? painter.stroke.before : draft.source;
  const count = source.split('\n').length;
  const band = (line: number, kind: string): TemplateResult =>
    html`<i class=${kind} ${styled({ '--row': line - 1 })}></i>`;
  const typed = (event: Event): void =>
    editor.edit({ source: (event.target as HTMLTextAreaElement).value }, burstOf(event));
  return html`${sizeRow(editor)}
    <div class="source" ${styled({ '--digits': String(count).length })}>
      <div class="gutter" aria-hidden="true">
        ${problems.map(({ line }) => (line === null ? nothing : band(line, 'wrong')))}
        <pre>${guard([count], () => Array.from({ length: count }, (_, index) => index + 1).join('\n'))}</pre>
      </div>
      <textarea
        aria-label=${ui.t('The level as text', 'Le texte du niveau')}
        wrap="off"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(source)}
        @input=${typed}
        @scroll=${followScroll}
      ></textarea>
    </div>`;
}
