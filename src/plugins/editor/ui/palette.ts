import { html, nothing, type TemplateResult } from 'lit-html';
import type { Brush } from '../../../sdk/editing/contract';
import type { Editor } from '../editor';
import { styled } from '../../../ui/styled';
import { glyph } from '../../../ui/icons';

export function palette({ ui, painter }: Editor): TemplateResult {
  const swatch = (brush: Brush): TemplateResult =>
    html`<button
      class="brush"
      ${styled({ '--swatch': brush.color })}
      aria-pressed=${brush === painter.brush}
      aria-keyshortcuts=${brush.key}
      data-key=${brush.key}
      @click=${() => painter.take(brush)}
    >
      ${glyph(brush.glyph)}<span>${ui.say(brush.label)}</span>
    </button>`;
  return html`<div class="palette" role="group" aria-label=${ui.t('Brushes', 'Pinceaux')}>${painter.brushes.map(swatch)}</div>`;
}

function advice({ ui, painter, draft, isKeyed }: Editor): string {
  const { t, say } = ui;
  if (draft.sketch.textOnly) return say(draft.sketch.textOnly);
  if (painter.isStretching && isKeyed)
    return t('Move, then press again to finish.', 'Déplacez, puis appuyez à nouveau.');
  if (painter.brush.hint) return say(painter.brush.hint);
  if (ui.device === 'touch')
    return t('Drag to paint; two fingers turn the view.', 'Glissez pour peindre ; deux doigts tournent la vue.');
  return t('Drag to paint, right-drag to erase.', 'Glissez pour peindre, clic droit pour gommer.');
}

/** Where the cursor is and what is there, then how to use the brush. */
export function cursorLine(editor: Editor): TemplateResult {
  const { ui, painter, editing, draft } = editor;
  const { cursor, brushes } = painter;
  const under = cursor && editing.brushAt(draft.sketch, cursor);
  const found = brushes.find(({ id }) => id === under);
  const place = cursor ? `${cursor.x} ${cursor.y}${found ? ` · ${ui.say(found.label)}` : ''}` : '';
  return html`<div class="hints">
    <span>${advice(editor)}</span>
    ${cursor ? html`<span class="where">${place}</span>` : nothing}
    <p class="spoken" aria-live="polite">${editor.isKeyed ? `${place} (${ui.say(painter.brush.label)})` : ''}</p>
  </div>`;
}
