import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { text, verbatim, type Text } from '../core/text';
import type { Hub } from '../hub/hub';
import { choices, dropDown } from './choices';
import { SHORTCUT_EFFECTS } from './shortcuts';
import type { Ui } from './ui';

const SWITCH = { true: text('On', 'Oui'), false: text('Off', 'Non') };
/** More than this make a list. A slide has little room. */
const MOST_BUTTONS = { sheet: 8, embed: 3 };
const OWN_LABELS: Readonly<Record<string, Text>> = {
  camera: text('Camera', 'Caméra'),
  lens: text('Lens', 'Vue'),
  pause: text('Pause', 'Pause'),
};

/** Of all that can be a control. */
export function controlNames({ viewSchema }: Hub): string[] {
  const settable = Object.entries(viewSchema.parameters).filter(([, { kind }]) => kind !== 'text');
  return ['pause', 'camera', ...settable.map(([name]) => name)];
}

/** A parameter's name, or one of its words, as its own plugin says it. Plugins may give one word different senses. */
export function labelOf(ui: Ui, name: string, word = name): Text | undefined {
  const labels = ui.extensions.find((each) => each.labels?.[name])?.labels ?? OWN_LABELS;
  return labels[word];
}

/** Loads the plugins that name these controls. */
export async function loadLabels({ plugins }: Hub, names: readonly string[]): Promise<void> {
  const owners = plugins.sources.filter(({ parameters = {} }) => names.some((name) => name in parameters));
  await Promise.all(owners.map((owner) => plugins.load(owner)));
}

/** A parameter of the current view, or `pause`, as buttons, a list or a slider. */
export function viewControl(ui: Ui, name: string): unknown {
  const { hub, say } = ui;
  const { scene, viewSchema } = hub;
  if (!scene) return nothing;
  const label = say(labelOf(ui, name) ?? verbatim(name));
  const value = String(scene.view[name]);
  const turn = (to: string): void => void hub.setView({ [name]: to });
  const among = (words: readonly (readonly [string, Text])[]): unknown =>
    words.length > MOST_BUTTONS[ui.embed ? 'embed' : 'sheet']
      ? dropDown(
          label,
          words.map(([word, shown]) => [word, say(shown)]),
          value,
          turn,
        )
      : choices(ui, label, Object.fromEntries(words), value, turn);

  if (name === 'pause') {
    const isPaused = scene.isRunning ? 'false' : 'true';
    return choices(ui, label, SWITCH, isPaused, (to) => to === isPaused || SHORTCUT_EFFECTS.pause(ui));
  }
  if (name === 'camera') return among(scene.cameras.map((id) => [id, scene.appearance.cameras[id]!.label]));
  const parameter = viewSchema.parameters[name];
  if (parameter?.kind === 'toggle') return choices(ui, label, SWITCH, value as 'true', turn);
  if (parameter?.kind === 'word') {
    const lenses = parameter.words.includes('wireframe') ? viewSchema.lenses : {};
    return among(parameter.words.map((word) => [word, lenses[word] ?? labelOf(ui, name, word) ?? verbatim(word)]));
  }
  if (parameter?.kind !== 'range') return nothing;
  const high = ui.extensions.flatMap((each) => each.rangeEnd?.(name) ?? [])[0] ?? parameter.high;
  return html`<label class="choices">
    <span class="label">${label} · ${ui.number(Math.min(Number(value), high))}</span>
    <input type="range" min=${parameter.low} max=${high} step=${parameter.step} .value=${live(value)}
      @input=${({ target }: Event) => turn((target as HTMLInputElement).value)} />
  </label>`;
}
