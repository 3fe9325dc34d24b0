import { html, type TemplateResult } from 'lit-html';
import { glyph } from '../../../ui/icons';

const LENS = 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5';

export const GLYPHS = {
  undo: 'M8.5 5 4.5 9l4 4M4.5 9H14a5 5 0 0 1 0 10h-4',
  redo: 'M15.5 5l4 4-4 4M19.5 9H10a5 5 0 0 0 0 10h4',
  closer: `${LENS}M10.5 8v5`,
  further: LENS,
  turn: 'M17 15.5c2.5-.8 4-2 4-3.5 0-2.5-4-4.5-9-4.5S3 9.5 3 12s4 4.5 9 4.5M9.5 13.5l3 3-3 3',
  box: 'M4 8V5h3M10.5 5h3M17 5h3v3M20 11v2M20 16v3h-3M13.5 19h-3M7 19H4v-3M4 13v-2',
  file: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  link: 'M10 14l4-4M8.5 11 6 13.5a3.2 3.2 0 0 0 4.5 4.5l2.5-2.5M15.5 13l2.5-2.5A3.2 3.2 0 0 0 13.5 6L11 8.5',
  bin: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  tick: 'M5 12.5l4.5 4.5L19 7',
};

/** A button that is not available stays focusable, so that the keyboard keeps its place. */
export function glyphButton(path: string, label: string, press: () => void, isAvailable = true): TemplateResult {
  return html`<button class="tool" title=${label} aria-label=${label} aria-disabled=${!isAvailable} @click=${press}>
    ${glyph(path)}
  </button>`;
}
