import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { choices } from '../../../ui/choices';
import { iconButton } from '../../../ui/icons';
import type { Ui } from '../../../ui/ui';
import { partLabel } from '../../lecture/part-names';
import { LABELS, MODEL_NAMES } from './labels';
import type { Model } from './model';
import { PARAMETERS } from './parameters';
import type { ModelTool } from './tool';

export interface Shelf {
  own: Model | null;
  pick(): void;
}

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

function slider(
  name: 'modelTurn' | 'clipAt',
  label: string,
  value: number,
  slide: (to: number) => void,
): TemplateResult {
  const { low, high, step } = PARAMETERS[name];
  return html`<label class="choices">
    <span class="label">${label}</span>
    <input type="range" min=${low} max=${high} step=${step} .value=${live(String(value))}
      @input=${(event: Event) => slide(Number(valueOf(event)))} />
  </label>`;
}

function list(
  label: string,
  names: [string, string][],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<label class="choices">
    <span class="label">${label}</span>
    <select @change=${(event: Event) => choose(valueOf(event))}>
      ${names.map(([value, name]) => html`<option value=${value} .selected=${live(value === chosen)}>${name}</option>`)}
    </select>
  </label>`;
}

function animation({ say, settings }: Ui, tool: ModelTool): unknown {
  const { view, model, clip, clipAt } = tool;
  if (!model || !clip) return nothing;
  const hold = (at: number, animate: boolean): void =>
    void Object.assign(view, { clipAt: Number(at.toFixed(3)), animate });
  const seconds = (clipAt * clip.duration).toLocaleString(settings.language, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  const clips = model.clips.map(({ name }, at): [string, string] => [String(at + 1), name]);
  return html`${clips.length > 1 ? list(say(LABELS.clip), clips, String(view.clip), (to) => (view.clip = Number(to))) : nothing}
    <div class="with-switch">
      ${slider('clipAt', `${say(LABELS.clipAt)} · ${seconds} s`, clipAt, (to) => hold(to, false))}
      <button aria-pressed=${view.animate} @click=${() => hold(tool.clipAt, !view.animate)}>${say(LABELS.animate)}</button>
    </div>`;
}

function facts(ui: Ui, tool: ModelTool, own: Model | null): unknown {
  const { say } = ui;
  const { view, model } = tool;
  if (!model) return nothing;
  return html`<p>${model === own ? html`<b>${model.name}</b> · ` : nothing}${ui.number(model.triangles)} triangles</p>
    ${model.warnings.length > 0 ? html`<ul class="quiet" tabindex="0">${model.warnings.map((each) => html`<li>${say(each)}</li>`)}</ul>` : nothing}
    <div class="with-switch">
      ${slider('modelTurn', `${say(LABELS.modelTurn)} · ${view.modelTurn}°`, view.modelTurn, (to) => (view.modelTurn = to))}
      <button aria-pressed=${view.zUp} @click=${() => (view.zUp = !view.zUp)}>${say(LABELS.zUp)}</button>
    </div>
    ${animation(ui, tool)}`;
}

export function sheet(ui: Ui, tool: ModelTool, shelf: Shelf): TemplateResult {
  const { say, t } = ui;
  const { view } = tool;
  const { own, ...builtIn } = MODEL_NAMES;
  const pieces = [...new Set(tool.pieces.map(({ name }) => name))].map((name): [string, string] => [
    name,
    say(partLabel(name)),
  ]);
  const standIn = list(
    say(LABELS.standIn),
    [['', t('Nothing', 'Rien')], ...pieces],
    view.standIn,
    (name) => (view.standIn = name),
  );
  const invitation =
    view.model === 'own' && !shelf.own
      ? t(
          'A link does not hold the model’s files. Drop them here again.',
          'Un lien ne contient pas les fichiers du modèle. Déposez-les à nouveau ici.',
        )
      : t(
          'Drop a glTF, GLB, OBJ, STL or PLY file here, with its side files. It stays on your computer.',
          'Déposez ici un fichier glTF, GLB, OBJ, STL ou PLY, avec ses fichiers annexes. Il reste sur votre ordinateur.',
        );
  return html`<header>
      <h3>${say(LABELS.models)}</h3>
      ${view.models ? iconButton('close', t('Close', 'Fermer'), () => (view.models = false)) : nothing}
    </header>
    ${tool.model && tool.model === shelf.own ? nothing : html`<p>${invitation}</p>`}
    <button @click=${() => shelf.pick()}>${t('Open a model…', 'Ouvrir un modèle…')}</button>
    ${choices<string>(ui, say(LABELS.model), shelf.own ? { ...builtIn, own } : builtIn, view.model, (model) => Object.assign(view, { model, models: true, standIn: model === 'none' ? '' : tool.usualPiece }))}
    ${tool.bench ? nothing : standIn} ${facts(ui, tool, shelf.own)}`;
}
