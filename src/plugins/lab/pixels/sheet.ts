import { html, nothing, svg, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { Color } from 'three';
import { clamp } from '../../../stage/easing';
import { choices } from '../../../ui/choices';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import type { Curves } from './curves';
import { luminance } from './patch';
import type { PixelTool } from './tool';
import { CURVES, ENCODINGS, LABELS, VALUES, writePin, type Curve, type PixelView } from './view';

const PLOT = { width: 260, height: 90, mostLight: 4 };
const RAMP = Array.from({ length: 11 }, (_, step) => step / 10);

const numberIn = ({ target }: Event): number => (target as HTMLInputElement).valueAsNumber;

function slider(ui: Ui, view: PixelView, name: 'exposure' | 'across'): TemplateResult | typeof nothing {
  const range = ui.hub.viewSchema.parameters[name];
  if (range?.kind !== 'range') return nothing;
  return html`<label class="slider">
    <span class="label">${ui.say(LABELS[name])}</span>
    <input type="range" min=${range.low} max=${range.high} step=${range.step} .value=${live(String(view[name]))}
      @input=${(event: Event) => (view[name] = numberIn(event))}>
    <span aria-hidden="true">${ui.number(view[name])}</span>
  </label>`;
}

/** The pinned pixel's column and row, which also move it one pixel at a time from the keyboard. */
function pinFields(ui: Ui, { view, patch, place }: PixelTool): TemplateResult[] {
  if (!view.pin || !patch) return [];
  const { width, height } = ui.hub.picture.display.picture;
  const field = (label: string, axis: 'x' | 'y', value: number, count: number): TemplateResult => {
    const move = (event: Event): void => {
      const pixel = clamp(Math.round(numberIn(event)), 0, count - 1);
      if (!Number.isNaN(pixel)) view.pin = writePin({ ...place, [axis]: (pixel + 0.5) / count });
    };
    return html`<input type="number" aria-label=${label} min="0" max=${count - 1} .value=${String(value)} @change=${move}>`;
  };
  const { column, row } = patch.chosen;
  return [field(ui.t('Column', 'Colonne'), 'x', column, width), field(ui.t('Row', 'Ligne'), 'y', row, height)];
}

function plot({ t }: Ui, { view, patch }: PixelTool, curves: Curves): TemplateResult {
  const { width, height, mostLight } = PLOT;
  const x = (light: number): number => (light / mostLight) * width;
  const line = (curve: Curve): TemplateResult => {
    const points = curves[curve].map(
      (sample) =>
        `${x(sample.light / view.exposure).toFixed(1)},${(height * (1 - sample[view.encoding] / 255)).toFixed(1)}`,
    );
    return svg`<polyline class=${curve === view.toneMapping ? 'chosen' : ''} points=${points.join(' ')} />`;
  };
  const others = (Object.keys(curves) as Curve[]).filter((curve) => curve !== view.toneMapping);
  const mark = patch && x(Math.min(luminance(patch.chosen.light), mostLight));
  const title = t('Value shown, by linear light', 'Valeur à l’écran, selon la lumière linéaire');
  return html`<svg class="plot" viewBox="-24 -6 ${width + 30} ${height + 20}" role="img" aria-label=${title}>
    <path d="M0 0V${height}H${width}M${x(1)} 0V${height}" />
    <svg y="-2" width=${width} height=${height + 4} viewBox="0 -2 ${width} ${height + 4}">
      ${[...others, view.toneMapping].map(line)}
    </svg>
    ${mark === null ? nothing : svg`<path class="mark" d="M${mark} 0V${height}" />`}
    ${[0, 1, 2, 3, 4].map((light) => svg`<text x=${x(light) + 3} y=${height + 12}>${light}</text>`)}
    <text x="-4" y="4">255</text>
    <text x=${width} y=${height - 5}>${title}</text>
  </svg>`;
}

/** Equal steps of light, as the chosen encoding sends them to the screen. */
function ramp({ t }: Ui, { encoding }: PixelView): TemplateResult {
  const greys = RAMP.map((light, step) => {
    const value = encoding === 'srgb' ? new Color(light, light, light).getHex() & 255 : Math.round(light * 255);
    return svg`<rect x=${step * 26} width="26.5" height="16" fill="rgb(${value} ${value} ${value})" />
      <text x=${step * 26 + 13} y="12" fill=${value > 118 ? 'black' : 'white'}>${value}</text>`;
  });
  const title = t(
    'Light from 0 to 1 in equal steps, once encoded',
    'La lumière de 0 à 1 par pas égaux, une fois encodée',
  );
  return html`<svg class="ramp" viewBox="0 0 286 16" role="img"><title>${title}</title>${greys}</svg>`;
}

export function sheet(ui: Ui, tool: PixelTool, curves: Curves | null): TemplateResult {
  const { say, t } = ui;
  const { view } = tool;
  const { samples } = ui.hub.picture.display.picture;
  const toggle = (name: 'magnifier' | 'antialias'): TemplateResult =>
    html`<button aria-pressed=${view[name]} @click=${() => (view[name] = !view[name])}>${say(LABELS[name])}</button>`;
  const method =
    samples > 0
      ? t(`${samples} samples a pixel`, `${samples} échantillons par pixel`)
      : t('Edge blur', 'Flou des bords');
  const magnifier = html`${slider(ui, view, 'across')}
    ${choices(ui, say(LABELS.values), VALUES, view.values, (id) => (view.values = id))}`;
  return html`<header>
      <h2>${say(LABELS.pixels)}</h2>
      ${iconButton('close', t('Close', 'Fermer'), () => Object.assign(view, { pixels: false, magnifier: false }))}
    </header>
    <div class="line">
      ${toggle('magnifier')}
      ${view.magnifier ? html`<button aria-pressed=${view.pin !== ''} @click=${() => tool.togglePin()}>${say(LABELS.pin)}</button>` : nothing}
      ${pinFields(ui, tool)}
    </div>
    ${view.magnifier ? magnifier : nothing}
    <div class="line">
      ${toggle('antialias')}
      <span class="quiet">${view.antialias ? method : t('1 sample a pixel', '1 échantillon par pixel')}</span>
    </div>
    ${choices(ui, say(LABELS.encoding), ENCODINGS, view.encoding, (id) => (view.encoding = id))} ${ramp(ui, view)}
    ${choices(ui, say(LABELS.toneMapping), CURVES, view.toneMapping, (id) => (view.toneMapping = id))}
    ${curves ? plot(ui, tool, curves) : nothing} ${slider(ui, view, 'exposure')}`;
}
