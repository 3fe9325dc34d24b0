import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { text, verbatim } from '../../../core/text';
import type { OpenOptions } from '../../../hub/links/option-parser';
import { choices } from '../../../ui/choices';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { PARAMETERS } from './parameters';
import './rays.css';
import type { RayTool } from './tool';

export const LABELS = {
  rays: text('Rays', 'Rayons'),
  samples: text('Samples a pixel', 'Échantillons par pixel'),
  bounces: text('Bounces', 'Rebonds'),
  boxes: text('Level of boxes', 'Niveau des boîtes'),
  path: text('A pixel’s path', 'Trajet d’un pixel'),
};

const PICTURES = {
  solid: text('Rasterised', 'Rastérisée'),
  wipe: text('Both', 'Les deux'),
  traced: text('Traced', 'Tracée'),
};
const VIEWS: Record<keyof typeof PICTURES, OpenOptions> = {
  solid: { lens: 'solid', wipe: 'none', path: false },
  wipe: { lens: 'traced', wipe: 'solid' },
  traced: { lens: 'traced', wipe: 'none' },
};
const SAMPLES = { 1: verbatim('1'), 16: verbatim('16'), 256: verbatim('256'), 0: text('No end', 'Sans fin') };
const PATHS = { off: text('Off', 'Non'), eye: text('Pick', 'Choisir'), observer: text('Observe', 'Observer') };
const BOUNCES = [
  text('direct light', 'lumière directe'),
  text('soft shadows, reflections', 'ombres douces, reflets'),
  text('colour bleeding', 'mélange des couleurs'),
];

function progress(ui: Ui, { scene, session, isTraced }: RayTool): string {
  const { t } = ui;
  if (!isTraced) return '';
  if (scene.isRunning) return t('Pause to trace the frame.', 'Mettez en pause pour tracer l’image.');
  if (!session || session.isPreparing) return t('Building the hierarchy…', 'Construction de la hiérarchie…');
  const [samples, rate, triangles] = [session.samples, session.samplesPerSecond, session.triangles].map((value) =>
    ui.number(Math.round(value)),
  );
  return t(
    `${samples} a pixel · ${rate} samples a second · ${triangles} triangles`,
    `${samples} par pixel · ${rate} échantillons par seconde · ${triangles} triangles`,
  );
}

export function sheet(ui: Ui, tool: RayTool): TemplateResult {
  const { say, t } = ui;
  const { width, left, right } = ui.hub.picture.frame;
  const { session } = tool;
  const { view } = tool.scene;
  const set = (options: OpenOptions): void => void ui.hub.setView(options);
  const slider = (name: 'bounces' | 'boxes', note: string): TemplateResult =>
    html`<label class="choices">
      <span class="label">${say(LABELS[name])} · ${view[name]}${note && ` · ${note}`}</span>
      <input type="range" min="0" max=${PARAMETERS[name].high} .value=${live(String(view[name]))}
        @input=${({ target }: Event) => set({ [name]: (target as HTMLInputElement).value })} />
    </label>`;
  const picture = !tool.isTraced ? 'solid' : view.wipe === 'none' ? 'traced' : 'wipe';
  const boxes = ui.number(session?.boxCount ?? 0);
  const isRefining = tool.isTraced && session && !session.has(Number(view.samples) || Infinity);
  const stop = html`<button @click=${() => set({ samples: session!.samples + 1 })}>${t('Stop', 'Arrêter')}</button>`;
  const legend = t(
    'Click a pixel; click again for another sample. White: from the eye. Blue: bounces. Yellow: to a lamp. Red: a lamp is hidden.',
    'Cliquez sur un pixel, puis à nouveau pour un autre échantillon. Blanc : depuis l’œil. Bleu : rebonds. Jaune : vers une lampe. Rouge : lampe cachée.',
  );
  return html`<header>
      <h2>${say(LABELS.rays)}</h2>
      ${iconButton('close', t('Close', 'Fermer'), () => set({ rays: false }))}
    </header>
    ${choices(ui, t('Picture', 'Image'), PICTURES, picture, (id) => set(id === 'wipe' ? { ...VIEWS.wipe, wipeAt: (width + left - right) / 2 / width } : VIEWS[id]))}
    ${slider('bounces', say(BOUNCES[Math.min(Number(view.bounces), 2)]!))}
    ${choices<string>(ui, say(LABELS.samples), SAMPLES, String(view.samples), (samples) => set({ samples }))}
    <div class="progress"><p>${progress(ui, tool)}</p>${isRefining ? stop : nothing}</div>
    ${slider('boxes', view.boxes ? t(`${boxes} in all`, `${boxes} en tout`) : '')}
    ${choices(ui, say(LABELS.path), PATHS, !view.path ? 'off' : view.observer ? 'observer' : 'eye', (id) =>
      set({ path: id !== 'off', observer: id === 'observer' }),
    )}
    ${view.path ? html`<p>${legend}</p>` : nothing}`;
}
